/* What ten times the units, or ten times the entries, costs. Each sample is a process of its own. */
#include <glib/gstdio.h>
#include <stdio.h>
#include <unistd.h>

#include "benchmarks/battle.h"
#include "benchmarks/figures.h"
#include "benchmarks/targets.h"
#include "session/table/due-list.h"
#include "systems/registry.h"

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
    g_autoptr(AdjDueList) due = adj_due_list_new(adj_game_context(game));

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

static void sample_making(const char *path, const char *rules, const char *roster, double *figures)
{
    double mib_before = peak_mib(getpid());
    double start = now_ms();
    g_autoptr(AdjGame) game = battle_new(path, rules, roster);

    figures[MAKE_MS] = now_ms() - start;
    figures[MAKE_MIB] = peak_mib(getpid()) - mib_before;
}

void sample_growth(const char *game, const char *rules, const char *roster)
{
    double figures[N_FIGURES] = {0};

    if (roster)
        sample_making(game, rules, roster, figures);
    else
        sample_play(game, figures);
    for (Figure figure = 0; figure < N_FIGURES; figure++)
        printf("%f ", figures[figure]);
}

typedef struct {
    const char *rules;
    guint n_units;
    guint n_entries;
    double samples[N_FIGURES][SAMPLES];
} Size;

/* Adds what another run of this program finds to a sample. */
static void run_sample(Size *size, guint index, const char *game, const char *roster)
{
    const char *clock = clock_is_processor() ? "--processor" : "--";
    const char *argv[] = {"/proc/self/exe", "--sample", clock, game, size->rules, roster, NULL};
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
    g_autofree char *game = battle_copy(folder, size->rules, size->n_units, size->n_entries);

    run_sample(size, index, game, NULL);
    if (with_making) {
        g_autofree char *roster = battle_write_roster(folder, size->n_units);

        run_sample(size, index, game, roster);
    }
}

typedef struct {
    const char *rules;
    double more;
    double less;
    double ratio;
} Growth;

/* Prints each figure for the system in which it grows most. */
static void compare(const char *folder, const Size *little, const Size *much)
{
    gboolean with_making = little->n_units != much->n_units;
    Figure n_figures = with_making ? N_FIGURES : MAKE_MS;
    Growth worst[N_FIGURES] = {0};

    for (const AdjSystem *const *system = adj_systems(); *system; system++) {
        Size small = *little;
        Size large = *much;

        small.rules = large.rules = (*system)->id;
        for (guint i = 0; i < SAMPLES; i++) {
            sample(folder, &small, i, with_making);
            sample(folder, &large, i, with_making);
        }
        for (Figure figure = 0; figure < n_figures; figure++) {
            double more = median(large.samples[figure], SAMPLES);
            double less = median(small.samples[figure], SAMPLES);

            if (more / less > worst[figure].ratio)
                worst[figure] = (Growth){small.rules, more, less, more / less};
        }
    }
    for (Figure i = 0; i < n_figures; i++)
        table_row(worst[i].ratio, TARGET, "%s | %s | %.2f | %.2f | %.1f | %d", names[i], worst[i].rules,
                  worst[i].more, worst[i].less, worst[i].ratio, TARGET);
}

void measure_growth(const char *folder)
{
    table_begin("Ten times the units", "200 entries | worst in | 9,000 units | 900 units | ratio | target");
    compare(folder, &(Size){.n_units = HUGE_BATTLE / 10, .n_entries = SHORT_DAY},
            &(Size){.n_units = HUGE_BATTLE, .n_entries = SHORT_DAY});
    table_begin("Ten times the entries",
                "587 units | worst in | 20,000 entries | 2,000 entries | ratio | target");
    compare(folder, &(Size){.n_units = GETTYSBURG, .n_entries = LONG_DAY},
            &(Size){.n_units = GETTYSBURG, .n_entries = 10 * LONG_DAY});
}
