/* Mending an earlier result, in the real window. */
#include "app/playing.h"

static void assert_last_order(const Playing *playing, guint n_entries, const char *expected)
{
    playing_wait_for_entries(playing, n_entries);

    g_autoptr(AdjGame) game = playing_read(playing);
    g_assert_cmpstr(playing_last_entry(game)->order, ==, expected);
}

static void test_an_earlier_shot_is_put_into_woods(Playing *playing, gconstpointer unused)
{
    Driver *driver = playing->driver;

    driver_type(driver, "f 103 206 2 dice=3 check=no roll 11\nlose 206 1\nlose 101 1\n");
    playing_wait_for_entries(playing, 3);

    driver_click(driver, "Mend entry 3");
    driver_wait_for_text(driver, "Order line", "again 3 lose 101 1 ");
    driver_key(driver, "ctrl+z");
    driver_wait_for_text(driver, "Order line", "");

    driver_key(driver, "ctrl+l");
    driver_wait_for_focus(driver, "Search the log");
    driver_type(driver, "fire");
    driver_wait_for(driver, "Entry 1 · *");
    driver_key(driver, "ctrl+m");
    driver_focus_window(driver, "Mend Entry 1");
    driver_wait_for(driver, "Entry 2");
    driver_key(driver, "Return");
    playing_wait_for_entries(playing, 4);
    driver_focus_window(driver, "Brickyard");
    driver_wait_for_focus(driver, "Order line");
    driver_type(driver, "woods\n");
    assert_last_order(playing, 5, "fire 103 at 206 2 woods dice=3 check=no roll 11");

    driver_wait_for(driver, "1 order to give again");
    driver_key(driver, "ctrl+g");
    assert_last_order(playing, 6, "lose 206 1");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add("/mend/an-earlier-shot-is-put-into-woods", Playing, NULL, playing_start,
               test_an_earlier_shot_is_put_into_woods, playing_finish);
    return g_test_run();
}
