/* What If, in the real window. */
#include "app/playing.h"

static void open_what_if(Driver *driver)
{
    driver_key(driver, "ctrl+k");
    driver_wait_for(driver, "Parts of Lookup");
    driver_key(driver, "ctrl+2");
    driver_wait_for(driver, "Range ruler");
}

static void a_shot_is_described_and_plotted_with_no_game(void)
{
    Driver *driver = driver_start(playing_program(), NULL);
    open_what_if(driver);
    driver_wait_for(driver, "Expected losses against distance*up to*");
    driver_click(driver, "Strength, Firer");
    driver_key(driver, "ctrl+a");
    driver_type(driver, "x");
    driver_wait_for(driver, "*“x”*");
    driver_key(driver, "ctrl+a");
    driver_type(driver, "13");
    driver_wait_until_gone(driver, "*“x”*");

    driver_key(driver, "alt+k");
    driver_wait_for(driver, "Strength, Unit");
    driver_wait_for(driver, "*%");
    driver_key(driver, "Return");
    driver_wait_for(driver, "Unit *.");
    driver_key(driver, "alt+s");
    driver_wait_for_text(driver, "Strength, Firer", "13");
    driver_quit(driver);
}

static void a_try_leaves_the_open_game_alone(Playing *playing, gconstpointer unused)
{
    open_what_if(playing->driver);
    driver_key(playing->driver, "alt+k");
    driver_wait_for(playing->driver, "Strength, Unit");
    driver_type(playing->driver, "99\n");
    driver_wait_for(playing->driver, "*99*2 to 12*");
    driver_type(playing->driver, "7\n");
    driver_wait_for(playing->driver, "Unit *.");

    g_autoptr(AdjGame) game = playing_read(playing);
    g_assert_cmpuint(adj_history_written(adj_game_context(game)->history), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/what-if/a-shot-is-described-and-plotted-with-no-game",
                    a_shot_is_described_and_plotted_with_no_game);
    g_test_add("/what-if/a-try-leaves-the-open-game-alone", Playing, NULL, playing_start,
               a_try_leaves_the_open_game_alone, playing_finish);
    return g_test_run();
}
