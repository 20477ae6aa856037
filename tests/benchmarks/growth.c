/* What ten times the units, or ten times the entries, costs. Each sample is a process of its own. */
#include <glib/gstdio.h>
#include <stdio.h>
#include <unistd.h>

#include "benchmarks/battle.h"
#include "benchmarks/figures.h"
#include "benchmarks/targets.h"
#include "engine/due.h"

enum { SAMPLES = 7, ACTIONS = 15, TARGET = 11 };

typedef enum {
    OPEN_MS,
    OPEN_MIB,
    ACTION_MS,
    UNDO_MS,
    NEXT_MS,
    ADD_MS,
    PLAY_MIB,
    MAKE_MS,
    MAKE_MIB,
    N_FIGURES
} Figure;

static const char *const names[N_FIGURES] = {
    [OPEN_MS] = "Opening, ms",
    [OPEN_MIB] = "Opening, MiB",
    [ACTION_MS] = "A volley, ms",
    [UNDO_MS] = "Undo, ms",
    [ADD_MS] = "`add`, ms",
    [NEXT_MS] = "`next`, ms",
    [PLAY_MIB] = "After all those, MiB",
    [MAKE_MS] = "Making the game, ms",
    [MAKE_MIB] = "Making the game, MiB",
};

/* With the list of what is then due, which the window always asks for. */
static double time_order(AdjGame *game, const char *line)
{
    double start = now_ms();
    g_autoptr(GError) error = NULL;
    g_autoptr(AdjRuling) ruling = adj_game_do(game, line, &error);
    g_autoptr(GPtrArray) due = adj_due_list(adj_game_context(game));

    g_assert_no_error(error);
    return now_ms() - start;
}

static void sample_play(const char *path, double *figures)
{
    double mib_before = peak_mib(getpid());
    double start = now_ms();
    g_autoptr(AdjGame) game = adj_game_open(path, ADJ_OPEN_WRITE, NULL);
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    double volleys[ACTIONS];
    double undos[ACTIONS];
    double nexts[ACTIONS];
    double adds[ACTIONS];

    figures[OPEN_MS] = now_ms() - start;
    figures[OPEN_MIB] = peak_mib(getpid()) - mib_before;
    g_assert_nonnull(game);
    for (guint i = 0; i < ACTIONS; i++) {
        g_autofree char *volley = battle_volley(game, rand);

        volleys[i] = time_order(game, volley);
        undos[i] = time_order(game, "undo");
        nexts[i] = time_order(game, "next anyway");
        time_order(game, "undo");
        adds[i] = time_order(game, "add Ashby like=1002");
    }
    figures[ACTION_MS] = median(volleys, ACTIONS);
    figures[UNDO_MS] = median(undos, ACTIONS);
    figures[NEXT_MS] = median(nexts, ACTIONS);
    figures[ADD_MS] = median(adds, ACTIONS);
    figures[PLAY_MIB] = peak_mib(getpid()) - mib_before;
}

static void sample_making(const char *path, const char *roster, double *figures)
{
    double mib_before = peak_mib(getpid());
    double start = now_ms();
    g_autoptr(AdjGame) game = battle_new(path, "adf", roster);

    figures[MAKE_MS] = now_ms() - start;
    figures[MAKE_MIB] = peak_mib(getpid()) - mib_before;
}

void sample_growth(const char *game, const char *roster)
{
    double figures[N_FIGURES] = {0};

    if (roster)
        sample_making(game, roster, figures);
    else
        sample_play(game, figures);
    for (Figure figure = 0; figure < N_FIGURES; figure++)
        printf("%f ", figures[figure]);
}

typedef struct {
    guint n_units;
    guint n_entries;
    double samples[N_FIGURES][SAMPLES];
} Size;

/* Adds what another run of this program finds to a sample. */
static void run_sample(Size *size, guint index, const char *game, const char *roster)
{
    const char *clock = clock_is_processor() ? "--processor" : "--";
    const char *argv[] = {"/proc/self/exe", "--sample", clock, game, roster, NULL};
    g_autoptr(GError) error = NULL;
    g_autoptr(GSubprocess) process = g_subprocess_newv(argv, G_SUBPROCESS_FLAGS_STDOUT_PIPE, &error);
    g_autofree char *output = NULL;

    g_assert_no_error(error);
    g_subprocess_communicate_utf8(process, NULL, NULL, &output, NULL, NULL);
    g_assert_true(g_subprocess_get_successful(process));

    char *rest = output;
    for (Figure figure = 0; figure < N_FIGURES; figure++)
        size->samples[figure][index] += g_ascii_strtod(rest, &rest);
    g_remove(game);
}

static void sample(const char *folder, Size *size, guint index, gboolean with_making)
{
    g_autofree char *game = battle_copy(folder, "adf", size->n_units, size->n_entries);

    run_sample(size, index, game, NULL);
    if (with_making) {
        g_autofree char *roster = battle_write_roster(folder, size->n_units);

        run_sample(size, index, game, roster);
    }
}

static void compare(const char *folder, Size *small, Size *large)
{
    gboolean with_making = small->n_units != large->n_units;

    for (guint i = 0; i < SAMPLES; i++) {
        sample(folder, small, i, with_making);
        sample(folder, large, i, with_making);
    }
    for (Figure figure = 0; figure < (with_making ? N_FIGURES : MAKE_MS); figure++) {
        double more = median(large->samples[figure], SAMPLES);
        double less = median(small->samples[figure], SAMPLES);

        table_row(more / less, TARGET, "%s | %.2f | %.2f | %.1f | %d", names[figure], more, less, more / less,
                  TARGET);
    }
}

void measure_growth(const char *folder)
{
    table_begin("Ten times the units", "200 entries | 9,000 units | 900 units | ratio | target");
    compare(folder, &(Size){.n_units = HUGE_BATTLE / 10, .n_entries = SHORT_DAY},
            &(Size){.n_units = HUGE_BATTLE, .n_entries = SHORT_DAY});
    table_begin("Ten times the entries", "587 units | 20,000 entries | 2,000 entries | ratio | target");
    compare(folder, &(Size){.n_units = GETTYSBURG, .n_entries = LONG_DAY},
            &(Size){.n_units = GETTYSBURG, .n_entries = 10 * LONG_DAY});
}
