/* A child does one kind of writing over and over, and is killed at a random moment. The delays are seeded;
 * where they land is up to the machine. */
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "files/charts/own-charts.h"
#include "files/games.h"
#include "support/random-order.h"
#include "support/table.h"
#include "systems/registry.h"

#define CELL "small-arms.rifled-musket.long"
#define ORDERS "fire 103 206 1.5 roll 11\nnext\nlose 101 1"

enum { N_ORDERS = 3, FIRST_RANGE = 7 };

/* In memory that outlives the child. */
typedef struct {
    gint confirmed; /* the steps that have returned */
} Progress;

typedef struct {
    guint quick_kills;
    guint long_kills;
    void (*prepare)(guint round);
    void (*step)(guint number);
    void (*check)(guint confirmed);
} Work;

static AdjGame *game;
static GRand *chance_source;
static char *game_text;

static char *numbered_path(guint number)
{
    g_autofree char *name = g_strdup_printf("game-%u", number);
    return scratch_path(name);
}

static gboolean exists(const char *path)
{
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

static void assert_whole(const char *path, guint n_entries)
{
    g_autoptr(AdjGame) opened = reopen(path, ADJ_OPEN_WRITE);

    g_assert_cmpstr(adj_game_repair(opened), ==, NULL);
    g_assert_cmpuint(entries_written(opened), ==, n_entries);
}

static AdjGame *new_example(const char *name, guint round)
{
    const guint64 seed = round;
    const AdjSystem *const *systems = adj_systems();
    const char *rules = systems[round % g_strv_length((char **) systems)]->id;
    g_autoptr(AdjSetup) setup =
        adj_recipe_prepare(&(AdjRecipe){rules, .scenario = example_for(rules, 0)}, NULL);
    g_autofree char *path = scratch_path(name);

    return adj_game_create(path, setup, &seed, NULL);
}

static guint playing_round;

static void prepare_to_play(guint round)
{
    playing_round = round;
    g_rand_set_seed(chance_source, round);
    game = new_example("game", round);
}

static void play_an_order(guint number)
{
    for (guint before = entries_written(game); entries_written(game) == before;) {
        g_autofree char *line =
            pick(chance_source, 8) ? any_order(adj_game_context(game), chance_source) : g_strdup("undo");
        g_autoptr(AdjRuling) ruling = adj_game_do(game, line, NULL);
    }
}

/* One more may have reached the disk than was confirmed. A twin that is given as many must come out equal. */
static void check_play(guint confirmed)
{
    g_autofree char *path = scratch_path("game");
    g_autoptr(AdjGame) opened = reopen(path, ADJ_OPEN_WRITE);
    guint saved = entries_written(opened);

    g_assert_cmpuint(saved, >=, confirmed);
    g_assert_cmpuint(saved, <=, confirmed + 1);
    game = new_example("twin", playing_round);
    for (guint i = 0; i < saved; i++)
        play_an_order(i);
    g_assert_true(adj_state_equal(adj_game_context(opened)->state, adj_game_context(game)->state));
    give(opened, "note carried on");
}

static void prepare_a_game(guint round)
{
    g_autofree char *path = scratch_path("game");

    game = new_brickyard(path);
    give(game, ORDERS);
    g_free(game_text);
    game_text = read_file(path);
}

static void create_a_game(guint number)
{
    static AdjSetup *setup;
    g_autofree char *path = numbered_path(number);

    if (!setup)
        setup = brickyard_setup();
    g_assert_true(adj_game_file_create(path, setup, 1863, NULL));
}

/* The last that was confirmed is whole, and the next is whole or not there at all. */
static void check_files(guint confirmed, guint n_entries)
{
    g_autofree char *last = numbered_path(confirmed - 1);
    g_autofree char *next = numbered_path(confirmed);

    assert_whole(last, n_entries);
    if (exists(next))
        assert_whole(next, n_entries);
}

static void check_creation(guint confirmed)
{
    check_files(confirmed, 0);
}

static void move_the_game(guint number)
{
    g_autofree char *path = numbered_path(number);
    g_assert_true(adj_game_move_to(game, path, NULL));
}

static void check_move(guint confirmed)
{
    g_autofree char *first = scratch_path("game");

    check_files(confirmed, N_ORDERS);
    assert_file_holds(first, game_text);
}

static void prepare_a_torn_game(guint round)
{
    prepare_a_game(round);
    *g_strrstr(game_text, "</entry>") = '\0';
}

static void repair_a_game(guint number)
{
    g_autofree char *path = numbered_path(number);

    g_assert_true(g_file_set_contents_full(path, game_text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL));
    adj_game_close(reopen(path, ADJ_OPEN_WRITE));
}

static void check_repair(guint confirmed)
{
    for (guint number = confirmed - 1; number <= confirmed; number++) {
        g_autofree char *path = numbered_path(number);
        g_autofree char *kept = g_strconcat(path, ".damaged", NULL);
        if (number == confirmed && !exists(path))
            return;

        adj_game_close(reopen(path, ADJ_OPEN_WRITE));
        assert_whole(path, N_ORDERS - 1);
        assert_file_holds(kept, game_text);
    }
}

/* Every other time, a spoilt file has to be put aside first. */
static void correct_the_charts(guint number)
{
    g_autofree char *line = g_strdup_printf("chart " CELL "=%u", FIRST_RANGE + number);
    g_autofree char *path = scratch_path("adjutant/charts.xml");

    if (number % 2 == 1)
        write_file(path, "<spoilt", -1);
    adj_game_keep_charts(game);
    give(game, line);
    g_assert_null(adj_game_chart_notice(game));
}

static void check_charts(guint confirmed)
{
    g_autoptr(AdjOwnCharts) own_charts = adj_own_charts_current();
    g_autoptr(AdjSetup) setup = adj_own_charts_setup(own_charts, adj_systems_find("adf", NULL), NULL, NULL);
    g_autofree char *range = adj_cell_to_text(adj_charts_find_cell(setup->charts, CELL));
    guint kept = (guint) g_ascii_strtoull(range, NULL, 10) - FIRST_RANGE + 1;

    g_assert_cmpuint(kept, >=, confirmed);
    g_assert_cmpuint(kept, <=, confirmed + 1);
}

static void empty_folder(const char *folder)
{
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);

    for (const char *name = NULL; dir && (name = g_dir_read_name(dir));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);

        empty_folder(path);
        g_assert_no_errno(g_remove(path));
    }
}

/* The delay is up to four times what the first step took, so that it suits any disk. */
static guint work_until_killed(const Work *work, Progress *progress, double share)
{
    gint64 start = g_get_monotonic_time();
    int status = 0;

    g_atomic_int_set(&progress->confirmed, 0);
    pid_t child = fork();
    g_assert_no_errno(child);
    if (child == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        for (guint number = 0;; number++) {
            work->step(number);
            g_atomic_int_inc(&progress->confirmed);
        }
    }

    g_clear_pointer(&game, adj_game_close);
    while (g_atomic_int_get(&progress->confirmed) == 0) {
        g_assert_cmpint(waitpid(child, &status, WNOHANG), ==, 0);
        g_usleep(100);
    }
    g_usleep((gulong) (4 * share * (double) (g_get_monotonic_time() - start)));
    g_assert_no_errno(kill(child, SIGKILL));
    g_assert_no_errno(waitpid(child, &status, 0));
    g_assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    return (guint) g_atomic_int_get(&progress->confirmed);
}

static void test_kills(gconstpointer data)
{
    const Work *work = data;
    guint n_kills = g_test_slow() ? work->long_kills : work->quick_kills;
    g_autoptr(GRand) delays = g_rand_new_with_seed(1863);
    Progress *progress =
        mmap(NULL, sizeof *progress, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    guint n_steps = 0;

    g_assert_true(progress != MAP_FAILED);
    for (guint round = 0; round < n_kills; round++) {
        work->prepare(round);
        guint confirmed = work_until_killed(work, progress, g_rand_double(delays));
        work->check(confirmed);
        n_steps += confirmed;
        g_clear_pointer(&game, adj_game_close);
        empty_folder(g_get_user_data_dir());
    }
    munmap(progress, sizeof *progress);
    g_test_message("%u kills were made, after %u confirmed writes", n_kills, n_steps);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_autoptr(GRand) rand = g_rand_new_with_seed(0);

    chance_source = rand;
    g_test_add_data_func("/kills/no-confirmed-order-is-lost",
                         &(const Work){12, 1000, prepare_to_play, play_an_order, check_play}, test_kills);
    g_test_add_data_func("/kills/a-new-game-is-whole-or-absent",
                         &(const Work){8, 250, prepare_a_game, create_a_game, check_creation}, test_kills);
    g_test_add_data_func("/kills/a-moved-game-is-whole-or-absent",
                         &(const Work){8, 250, prepare_a_game, move_the_game, check_move}, test_kills);
    g_test_add_data_func("/kills/a-repair-is-finished-later-and-keeps-the-original",
                         &(const Work){4, 250, prepare_a_torn_game, repair_a_game, check_repair}, test_kills);
    g_test_add_data_func("/kills/no-correction-to-the-charts-is-lost",
                         &(const Work){4, 250, prepare_a_game, correct_the_charts, check_charts}, test_kills);
    return g_test_run();
}
