/* The Supply page and brigade columns, in the real window. */
#include "app/playing.h"
#include "game/recipe.h"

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

static void test_those_in_need_can_be_shown_alone(Playing *playing, gconstpointer unused)
{
    Driver *driver = playing->driver;

    driver_type(driver, "set 201 ammo=low\n");
    driver_key(driver, "ctrl+u");
    driver_wait_for(driver, "Supply Page > 9th Louisiana");
    driver_key(driver, "alt+n");
    driver_wait_until_gone(driver, "Supply Page > 9th Louisiana");
    driver_wait_for(driver, "Supply Page > Confederate > 5th Louisiana");
    driver_key(driver, "alt+e");
    driver_wait_for(driver, "Supply Page > 9th Louisiana");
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

/* The keys may outrun the window, so each step waits for what it says. */
static void next_phase(Driver *driver, const char *clock)
{
    driver_key(driver, "F8");
    driver_wait_for(driver, clock);
}

static void assert_board_order(Driver *driver, const char *pattern)
{
    g_autofree char *board = driver_read(driver, "Board");

    if (!g_pattern_match_simple(pattern, board))
        g_error("The board does not match %s:\n%s", pattern, board);
}

static void form_a_column(Playing *playing)
{
    Driver *driver = playing->driver;

    driver_key(driver, "ctrl+f");
    driver_type(driver, "Archer\n");
    driver_click(driver, "Form Brigade Column");
    driver_key(driver, "Return");
    driver_wait_for(driver, "Board > Archer*Forming column*");

    driver_key(driver, "ctrl+f");
    driver_type(driver, "Archer\n");
    driver_click(driver, "Column > Move 1st Tennessee forward");
    assert_last_order(playing, 4, "column Archer 201+203+202+204+205");
    driver_click(driver, "Column > Move 13th Alabama back");
    assert_last_order(playing, 5, "column Archer 203+201+202+204+205");
    assert_board_order(driver,
                       "*\n203 1st Tennessee, Rank 1 of*\n201 13th Alabama, Rank 2 of*\n202 *, Rank 3 of*");
    driver_key(driver, "Escape");
}

static void run_low_and_charge(Playing *playing)
{
    Driver *driver = playing->driver;

    driver_type(driver, "results app\nfire Davis at 104 3 roll 97\n");
    driver_wait_for(driver, "Board > Davis*Low ammo: fire ×0.5*");
    next_phase(driver, "*Second impulse");

    driver_type(driver, "charge Archer at 101");
    driver_wait_for(driver, "4 regiments after the first*");
    driver_wait_for(driver, "1st Tennessee against 76th New York*");
    driver_type(driver, "\n");
    driver_wait_for(driver, "Archer charges 76th New York*");
    driver_type(driver, "results table\n");
    playing_wait_for_entries(playing, 10);
}

static void exhaust_the_train(Driver *driver)
{
    driver_key(driver, "ctrl+u");
    driver_wait_for(driver, "Supply Page > Confederate > Davis > Half");
    driver_click(driver, "Mark Line Cut: Heth's train");
    driver_wait_for(driver, "Supply Page > Heth's train > Cut off");
    next_phase(driver, "*Third impulse");
    next_phase(driver, "*Rally");
    next_phase(driver, "*End of the hour");

    /* Archer and Davis were engaged, at +5 each, so 86 makes the 96 that exhausts it. */
    driver_key(driver, "ctrl+u");
    driver_click(driver, "Supply Page > Roll: Heth's train");
    driver_wait_for_focus(driver, "Order line");
    driver_type(driver, "86\n");
    driver_wait_for(driver, "Board > 220 *Exhausted*");
}

static void reopen_and_refill(Playing *playing)
{
    Driver *driver = playing->driver;

    next_phase(driver, "Turn 2 · 11:15*Orders");
    next_phase(driver, "Turn 2 · 11:15*Grand tactical");
    driver_type(driver, "resupply Davis from 220 5\n");
    driver_wait_for(driver, "Ammunition trains: *exhausted*");
    driver_key(driver, "Escape");

    driver_key(driver, "ctrl+u");
    driver_click(driver, "Reopen Line: Heth's train");
    driver_wait_for(driver, "Supply Page > Davis > *within 10 inches of Heth's train.");
    driver_click(driver, "Refill: Davis");
    assert_last_order(playing, 19, "resupply Davis from 220");
    driver_wait_for(driver, "Supply Page > All Is Well");
    driver_key(driver, "ctrl+t");
    driver_wait_until_gone(driver, "Board > Davis*Low ammo: fire ×0.5*");
}

static void test_an_hour_of_mcphersons_ridge(Playing *playing, gconstpointer recipe)
{
    next_phase(playing->driver, "Turn 1 · 10:15*Grand tactical");
    next_phase(playing->driver, "*First impulse");
    form_a_column(playing);
    run_low_and_charge(playing);
    exhaust_the_train(playing->driver);
    reopen_and_refill(playing);
}

int main(int argc, char **argv)
{
    static const AdjRecipe ridge = {.rules = "snb3", .scenario = "mcphersons-ridge"};

    g_test_init(&argc, &argv, NULL);
    g_test_add("/supply/an-hour-of-mcphersons-ridge", Playing, &ridge, playing_start,
               test_an_hour_of_mcphersons_ridge, playing_finish);
    g_test_add("/supply/a-remedy-is-one-click", Playing, NULL, playing_start, test_a_remedy_is_one_click,
               playing_finish);
    g_test_add("/supply/those-in-need-can-be-shown-alone", Playing, NULL, playing_start,
               test_those_in_need_can_be_shown_alone, playing_finish);
    g_test_add("/supply/a-remedy-that-needs-a-roll-asks-for-it", Playing, NULL, playing_start,
               test_a_remedy_that_needs_a_roll_asks_for_it, playing_finish);
    g_test_add("/supply/an-empty-page-says-why", Playing, NULL, playing_start, test_an_empty_page_says_why,
               playing_finish);
    return g_test_run();
}
