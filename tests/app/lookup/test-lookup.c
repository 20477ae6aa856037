/* Lookup, in the real window. */
#include "app/playing.h"
#include "game/recipe.h"

static void test_a_pending_order_outlasts_a_lookup(Playing *playing, gconstpointer unused)
{
    Driver *driver = playing->driver;

    driver_type(driver, "f 103 206");
    driver_key(driver, "ctrl+k");
    driver_wait_for_focus(driver, "Search the charts");
    driver_type(driver, "enfield 99");
    driver_wait_for(driver, "Rifled musket at 99″: Out of range");
    driver_key(driver, "Escape");
    driver_wait_for_focus(driver, "Order line");
    driver_type(driver, " 1");
    driver_wait_for_text(driver, "Order line", "f 103 206 1");
}

static void test_it_follows_the_games_charts(Playing *playing, gconstpointer unused)
{
    Driver *driver = playing->driver;

    driver_type(driver, "chart small-arms.carbine.long=50\n");
    playing_wait_for_entries(playing, 1);
    driver_key(driver, "ctrl+k");
    driver_wait_for_focus(driver, "Search the charts");
    driver_type(driver, "carbine 50");
    driver_wait_for(driver, "*carbine at 50″: Long*");
    driver_key(driver, "ctrl+z");
    driver_wait_for(driver, "*carbine at 50″: Out of range");
    driver_key(driver, "ctrl+i");
    driver_wait_for(driver, "*carbine at 50 cm: Out of range");

    /* The choice holds at the table too. */
    driver_key(driver, "Escape");
    driver_wait_for_focus(driver, "Order line");
    driver_type(driver, "f 103 206 4");
    driver_wait_for(driver, "*Rifled musket, to 5 cm*");
}

static void test_new_game_is_as_it_was_left(Playing *playing, gconstpointer unused)
{
    Driver *driver = playing->driver;

    driver_key(driver, "ctrl+n");
    driver_wait_for(driver, "Start Game");
    driver_key(driver, "ctrl+k");
    driver_wait_for_focus(driver, "Search the charts");
    driver_key(driver, "Escape");
    driver_click(driver, "Start Game");
    driver_wait_for_focus(driver, "Order line");
}

/* Stars 'N' Bars has the most weapons. */
static void test_it_opens_on_ranges_and_modifiers(Playing *playing, gconstpointer unused)
{
    Driver *driver = playing->driver;
    Extents last_line = driver_place(driver, "Order line");

    driver_key(driver, "ctrl+k");
    driver_wait_for_focus(driver, "Search the charts");
    g_assert_cmpint(driver_place(driver, "Ranges > Rifled musket*").y, <, last_line.y);
    g_assert_cmpint(driver_place(driver, "Morale modifiers* > Taken in flank").y, <, last_line.y);
}

int main(int argc, char **argv)
{
    static const AdjRecipe snb3 = {.rules = "snb3", .scenario = "brickyard"};

    g_test_init(&argc, &argv, NULL);
    g_test_add("/lookup/it-opens-on-ranges-and-modifiers", Playing, &snb3, playing_start,
               test_it_opens_on_ranges_and_modifiers, playing_finish);
    g_test_add("/lookup/a-pending-order-outlasts-a-lookup", Playing, NULL, playing_start,
               test_a_pending_order_outlasts_a_lookup, playing_finish);
    g_test_add("/lookup/it-follows-the-games-charts", Playing, NULL, playing_start,
               test_it_follows_the_games_charts, playing_finish);
    g_test_add("/lookup/new-game-is-as-it-was-left", Playing, NULL, playing_start,
               test_new_game_is_as_it_was_left, playing_finish);
    return g_test_run();
}
