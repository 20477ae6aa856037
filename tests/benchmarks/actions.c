/* An order given in the real window, until it is saved and all that it changes is shown. */
#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "benchmarks/battle.h"
#include "benchmarks/figures.h"
#include "benchmarks/stage.h"
#include "benchmarks/targets.h"

enum { SAMPLES = 21 };

#define FRAME_MS (1000.0 / 60)

typedef struct {
    double laid_out[SAMPLES];
    double painted[SAMPLES];
    double bare[SAMPLES];
} Samples;

static goffset size_of(const char *path)
{
    GStatBuf status;

    g_assert_no_errno(g_stat(path, &status));
    return status.st_size;
}

static double time_append(const char *game, gsize size)
{
    g_autofree char *path = g_strconcat(game, ".bare", NULL);
    g_autofree char *bytes = g_strnfill(size, 'x');
    int fd = open(path, O_WRONLY | O_CREAT | O_APPEND, 0600);
    g_assert(fd >= 0);
    double start = now_ms();

    g_assert_no_errno((int) write(fd, bytes, size));
    g_assert_no_errno(fdatasync(fd));

    double time = now_ms() - start;
    close(fd);
    return time;
}

/* Gives the line, and beside it appends to another file as many bytes as the game grew by. */
static void sample(Samples *samples, guint index, const AdjGame *game, const char *line)
{
    const char *path = adj_game_path(game);
    guint written = adj_history_written(adj_game_context(game)->history);
    goffset size = size_of(path);

    stage_type(line);
    Cost cost = stage_enter();
    g_assert_cmpuint(adj_history_written(adj_game_context(game)->history), ==, written + 1);
    samples->laid_out[index] = cost.laid_out;
    samples->painted[index] = cost.painted;
    samples->bare[index] = time_append(path, (gsize) (size_of(path) - size));
}

static void report(const char *name, guint n_units, Samples *samples)
{
    double figure = median(samples->laid_out, SAMPLES);
    double bare = median(samples->bare, SAMPLES);
    double target = 2 * bare + FRAME_MS;

    table_row(figure, target, "%s | %u | %.1f | %.1f | %.2f | %.2f | %.1f", name, n_units, figure,
              median(samples->painted, SAMPLES), bare, figure / target, target);
}

static void measure(const char *folder, guint n_units, guint n_entries)
{
    g_autofree char *path = battle_copy(folder, "adf", n_units, n_entries);
    const AdjGame *game = stage_open(path);
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    Samples volleys;
    Samples nexts;
    Samples undos;

    stage_type("results app");
    stage_enter();
    for (guint i = 0; i < SAMPLES; i++) {
        g_autofree char *volley = battle_volley(game, rand);

        sample(&volleys, i, game, volley);
        sample(&nexts, i, game, "next anyway");
        sample(&undos, i, game, "undo");
    }
    stage_close();
    report("A volley", n_units, &volleys);
    report("`next`", n_units, &nexts);
    report("Undo", n_units, &undos);
}

void measure_actions(const char *folder)
{
    table_begin("An action", "action | units | ms | painted | bare append and sync, ms | ratio | target, ms");
    measure(folder, GETTYSBURG, LONG_DAY);
    measure(folder, HUGE_BATTLE, SHORT_DAY);
}
