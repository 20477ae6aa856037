/* The page between turns, in the real window. */
#include "app/playing.h"

static void assert_last_order(const Playing *playing, guint n_entries, const char *expected)
{
    playing_wait_for_entries(playing, n_entries);

    g_autoptr(AdjGame) game = playing_read(playing);
    g_assert_cmpstr(playing_last_entry(game)->order, ==, expected);
}

static void test_it_comes_up_and_gives_way_to_an_order(Playing *playing, gconstpointer unused)
{
    Driver *driver = playing->driver;

    driver_type(driver, "lose 101 2\nnext\nnext\n");
    driver_wait_for(driver, "Between Turns > End of Turn 1");
    driver_wait_for(driver, "Between Turns > Union > Lost 2 figures this turn.");
    driver_type(driver, "lose 102 1\n");
    assert_last_order(playing, 4, "lose 102 1");
    driver_wait_until_gone(driver, "Between Turns");

    driver_key(driver, "F12");
    driver_wait_for(driver, "Between Turns > Union > Lost 1 figure this turn; 3 figures in all.");
    driver_key(driver, "alt+Left");
    driver_wait_for(driver, "Between Turns > Union > Lost 2 figures this turn.");
    driver_key(driver, "Escape");
    driver_wait_until_gone(driver, "Between Turns");
}

static void test_its_buttons_give_orders_and_it_comes_back(Playing *playing, gconstpointer unused)
{
    Driver *driver = playing->driver;

    driver_type(driver, "set 201 ammo=low\nset 205 stragglers=2 morale=shaken\nnext\nnext\n");
    driver_click(driver, "For the Umpire > Resupply: 5th Louisiana");
    assert_last_order(playing, 5, "resupply 201");
    driver_wait_for(driver, "For the Umpire > 5th Louisiana has full ammunition again.*");

    driver_key(driver, "alt+1");
    driver_wait_until_gone(driver, "Between Turns");
    driver_type(driver, "12\n");
    assert_last_order(playing, 6, "rally 205 roll 12");
    driver_wait_for(driver, "Between Turns > End of Turn 1");

    driver_key(driver, "ctrl+z");
    driver_key(driver, "ctrl+z");
    driver_wait_for(driver, "For the Umpire > Resupply: 5th Louisiana");
    driver_key(driver, "ctrl+z");
    driver_wait_until_gone(driver, "Between Turns");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add("/between/comes-up", Playing, NULL, playing_start, test_it_comes_up_and_gives_way_to_an_order,
               playing_finish);
    g_test_add("/between/buttons", Playing, NULL, playing_start,
               test_its_buttons_give_orders_and_it_comes_back, playing_finish);
    return g_test_run();
}
