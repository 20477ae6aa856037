/* The Supply page and brigade columns, in the real window. */
#include "app/playing.h"

static void assert_last_order(const Playing *playing, guint n_entries, const char *expected)
{
    playing_wait_for_entries(playing, n_entries);

    g_autoptr(AdjGame) game = playing_read(playing);
    g_assert_cmpstr(playing_last_entry(game)->order, ==, expected);
}

static void test_a_remedy_is_one_click(Playing *playing, gconstpointer unused)
{
    Driver *driver = playing->driver;

    driver_type(driver, "set 201 ammo=low\n");
    driver_key(driver, "ctrl+u");
    driver_wait_for(driver, "Supply Page > Confederate > 5th Louisiana > Low on ammunition");
    driver_click(driver, "Resupply: 5th Louisiana");
    assert_last_order(playing, 2, "resupply 201");
    driver_wait_for(driver, "Supply Page > All Is Well");

    driver_key(driver, "ctrl+z");
    driver_wait_for(driver, "Supply Page > 5th Louisiana: Low on ammunition");
}

static void test_a_remedy_that_needs_a_roll_asks_for_it(Playing *playing, gconstpointer unused)
{
    Driver *driver = playing->driver;

    driver_type(driver, "set 205 stragglers=2 morale=shaken\n");
    driver_key(driver, "ctrl+u");
    driver_click(driver, "Rally: 9th Louisiana");
    driver_wait_for_focus(driver, "Order line");
    driver_type(driver, "12\n");
    assert_last_order(playing, 2, "rally 205 roll 12");
}

static void test_an_empty_page_says_why(Playing *playing, gconstpointer unused)
{
    driver_type(playing->driver, "switch ammunition off\n");
    driver_key(playing->driver, "ctrl+u");
    driver_wait_for(playing->driver, "Supply Page > Nothing to Supply");
    driver_key(playing->driver, "ctrl+z");
    driver_wait_for(playing->driver, "Supply Page > Union > 27th Pennsylvania > Full");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add("/supply/a-remedy-is-one-click", Playing, NULL, playing_start, test_a_remedy_is_one_click,
               playing_finish);
    g_test_add("/supply/a-remedy-that-needs-a-roll-asks-for-it", Playing, NULL, playing_start,
               test_a_remedy_that_needs_a_roll_asks_for_it, playing_finish);
    g_test_add("/supply/an-empty-page-says-why", Playing, NULL, playing_start, test_an_empty_page_says_why,
               playing_finish);
    return g_test_run();
}
