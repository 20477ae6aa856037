/* The installed program plays the Brickyard from the keyboard, is killed, and takes up where it was. */
#include "app/playing.h"
#include "session/order/account.h"

/* More than any one order of this battle asks for. */
enum { MOST_ROLLS = 24 };

typedef enum { TYPED, BY_APP } Dice;

static char *install(void)
{
    g_autofree char *destination = g_build_filename(g_get_home_dir(), "installed", NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(GSubprocess) meson =
        g_subprocess_new(G_SUBPROCESS_FLAGS_STDOUT_SILENCE, &error, "meson", "install", "--no-rebuild", "-C",
                         g_getenv("BUILD_ROOT"), "--destdir", destination, NULL);

    g_assert_no_error(error);
    g_subprocess_wait_check(meson, NULL, &error);
    g_assert_no_error(error);
    return g_build_filename(destination, g_getenv("BINDIR"), "adjutant", NULL);
}

static void wait_for_result(const Playing *playing, guint n_entries)
{
    playing_wait_for_entries(playing, n_entries);

    g_autoptr(AdjGame) game = playing_read(playing);
    g_autoptr(AdjAccount) account = adj_account_new(adj_game_context(game), playing_last_entry(game));
    /* The Supply page goes on with the rest of the sentences. */
    g_autofree char *start = g_strconcat(account->headline, "*", NULL);
    driver_wait_for(playing->driver, start);
}

/* Types the order and then an answer at each prompt: average rolls, or Enter alone for the app's. The
 * engine, given the same rolls, says what each prompt will ask. Returns the number of rolls. */
static guint give(const Playing *playing, const char *order, Dice dice)
{
    g_autoptr(AdjGame) game = playing_read(playing);
    g_autoptr(GString) line = g_string_new(order);
    g_autoptr(GString) keys = g_string_append_c(g_string_new(order), '\n');
    guint n_rolls = 0;
    guint asked_up_to = 0;

    for (;; n_rolls++) {
        g_autoptr(AdjRuling) ruling = adj_game_resolve(game, line->str, ADJ_DICE_ASK);
        g_assert_cmpstr(ruling->problem, ==, NULL);
        g_assert_cmpuint(n_rolls, <, MOST_ROLLS);
        if (ruling->status == ADJ_RULING_READY)
            break;

        int average =
            (adj_dice_lowest(ruling->prompt->dice) + adj_dice_highest(ruling->prompt->dice) + 1) / 2;
        g_autofree char *roll = g_strdup_printf("%d", average);
        g_string_append_printf(line, "%s %s", n_rolls == 0 ? " roll" : "", dice == TYPED ? roll : "?");
        if (n_rolls == asked_up_to)
            asked_up_to += ruling->asked->len;
        g_string_append_printf(keys, "%s%s", dice == TYPED ? roll : "",
                               n_rolls + 1 == asked_up_to ? "\n" : " ");
    }
    driver_type(playing->driver, keys->str);
    wait_for_result(playing, adj_history_cursor(adj_game_context(game)->history) + 1);

    g_autoptr(AdjGame) after = playing_read(playing);
    const GArray *rolls = playing_last_entry(after)->rolls;
    g_assert_cmpuint(rolls->len, ==, n_rolls);
    for (guint i = 0; i < rolls->len; i++)
        g_assert_cmpint(g_array_index(rolls, AdjRoll, i).by_app, ==, dice == BY_APP);
    return n_rolls;
}

static void press(const Playing *playing, const char *key, int more_entries)
{
    g_autoptr(AdjGame) game = playing_read(playing);

    driver_key(playing->driver, key);
    wait_for_result(playing, adj_history_cursor(adj_game_context(game)->history) + more_entries);
}

/* The page between turns covers the result until the umpire goes on. */
static void end_turn(const Playing *playing, int turn)
{
    g_autoptr(AdjGame) game = playing_read(playing);
    g_autofree char *title = g_strdup_printf("Between Turns > End of Turn %d", turn);

    driver_key(playing->driver, "F8");
    driver_wait_for(playing->driver, title);
    driver_key(playing->driver, "alt+Return");
    driver_wait_until_gone(playing->driver, title);
    wait_for_result(playing, adj_history_cursor(adj_game_context(game)->history) + 1);
}

static int number_of(const Playing *playing, const char *label, guint field)
{
    g_autoptr(AdjGame) game = playing_read(playing);
    return adj_record_int(playing_unit(game, label), field);
}

static void play_first_turn(const Playing *playing)
{
    give(playing, "move Hays", TYPED);
    give(playing, "move Avery", TYPED);
    give(playing, "switch stragglers on", TYPED);
    g_assert_cmpuint(give(playing, "straggle 205", TYPED), ==, 1);
    /* A veteran regiment has as many stragglers as its die shows. */
    g_assert_cmpint(number_of(playing, "205", ADJ_UNIT_STRAGGLERS), ==, 4);
    driver_wait_for(playing->driver, "Board > 205 *4 straggling*");

    press(playing, "F8", 1);
    g_assert_cmpuint(give(playing, "f 103 206 1.5", TYPED), >, 0);
    g_assert_cmpuint(give(playing, "f 104 207 3", BY_APP), >, 0);
    end_turn(playing, 1);
    driver_wait_for(playing->driver, "Turn 2 · 4:00*");
}

static void undo_a_loss(const Playing *playing)
{
    g_autoptr(AdjGame) before = playing_read(playing);

    give(playing, "lose 101 2", TYPED);
    g_assert_cmpint(number_of(playing, "101", ADJ_UNIT_STRENGTH), ==,
                    adj_record_int(playing_unit(before, "101"), ADJ_UNIT_STRENGTH) - 2);
    press(playing, "ctrl+z", -1);

    g_autoptr(AdjGame) after = playing_read(playing);
    g_assert_true(adj_state_equal(adj_game_context(before)->state, adj_game_context(after)->state));
}

static void play_on(const Playing *playing)
{
    give(playing, "reform 205", TYPED);
    g_assert_cmpint(number_of(playing, "205", ADJ_UNIT_STRAGGLERS), ==, 0);
    undo_a_loss(playing);
    g_assert_cmpuint(give(playing, "c 201+202 at 101", TYPED), >, 0);

    press(playing, "F8", 1);
    give(playing, "set 102 morale=shaken", TYPED);
    g_assert_cmpuint(give(playing, "r 102", TYPED), >, 0);
    end_turn(playing, 2);
    driver_wait_for(playing->driver, "Turn 3 · 4:30*");
    g_assert_cmpuint(give(playing, "f 204 103 2", BY_APP), >, 0);
}

static void test_a_battle_survives_a_kill(Playing *playing, gconstpointer unused)
{
    g_autofree char *program = install();

    playing->driver = driver_start(program, playing->path);
    driver_wait_for_focus(playing->driver, "Order line");
    play_first_turn(playing);
    play_on(playing);

    g_autoptr(AdjGame) before = playing_read(playing);
    g_autofree char *board_before = driver_read(playing->driver, "Board");
    driver_kill(playing->driver);

    /* The game that was open is the first thing offered, so Enter takes it up. */
    playing->driver = driver_start(program, NULL);
    driver_wait_for(playing->driver, "Carry On > Turn 3 · *");
    driver_key(playing->driver, "Return");
    driver_wait_for(playing->driver, "Turn 3 · 4:30*");

    g_autoptr(AdjGame) after = playing_read(playing);
    g_autofree char *board_after = driver_read(playing->driver, "Board");
    g_assert_true(adj_state_equal(adj_game_context(before)->state, adj_game_context(after)->state));
    g_assert_cmpstr(board_after, ==, board_before);
    press(playing, "ctrl+z", -1);
}

static void test_a_shot_set_aside_moves_no_row(Playing *playing, gconstpointer unused)
{
    Driver *driver = playing->driver;
    Extents before = driver_place(driver, "Board > 208 57th*");

    driver_type(driver, "f 103 206 1.5");
    driver_key(driver, "ctrl+d");
    driver_place(driver, "Go back to *");
    g_assert_cmpint(driver_place(driver, "Board > 208 57th*").y, ==, before.y);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add("/battle/a-battle-survives-a-kill", Playing, NULL, playing_prepare,
               test_a_battle_survives_a_kill, playing_finish);
    g_test_add("/battle/a-shot-set-aside-moves-no-row", Playing, NULL, playing_start,
               test_a_shot_set_aside_moves_no_row, playing_finish);
    return g_test_run();
}
