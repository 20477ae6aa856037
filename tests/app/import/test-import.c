/* From a spreadsheet to the table, in the real window. */
#include "app/playing.h"
#include "engine/order/who.h"

#define UNTIDY                                                      \
    "Skirmish at the ford\r\n\r\n"                                  \
    "No.\tArmy\tBde.\tRegiment\tEngaged\tQuality\tNotes\r\n"        \
    "1\tUnion \tIron\t 2nd Wisconsin\t42O\tVeteran\tblack hats\r\n" \
    "\t\t\t\t\t\t\r\n"                                              \
    "2\tConfederate\tArcher\t1st Tennessee\t1,200\tGREEN\t\r\n"

static void test_an_untidy_roster_is_mended_and_played(void)
{
    Driver *driver = driver_start(playing_program(), NULL);

    driver_wait_for(driver, "Import*");
    driver_copy(UNTIDY);
    driver_key(driver, "ctrl+v");
    driver_wait_for(driver, "1 Thing to Put Right");
    driver_wait_for(driver, "Problems > “42O” is not a whole number.");
    driver_wait_for(driver, "1 unit · 1 brigade*");
    driver_wait_for_focus(driver, "Line 4, Engaged");
    driver_type(driver, "420\n");
    driver_wait_for(driver, "2 units · 2 brigades · 1*620 men listed");

    driver_key(driver, "ctrl+Return");
    driver_wait_for_focus(driver, "Order line");
    driver_type(driver, "f 1 2 1.5 losses=1 morale=good roll 11\n");
    driver_wait_for(driver, "*1st Tennessee · −1 · Holds*");
    driver_quit(driver);
}

static void test_pasted_reinforcements_join_the_game(Playing *playing, gconstpointer unused)
{
    Driver *driver = playing->driver;

    driver_key(driver, "ctrl+shift+o");
    driver_focus_window(driver, "Reinforcements");
    driver_copy("name\tmen\n82nd Ohio\t300\n");
    driver_key(driver, "ctrl+v");
    driver_wait_for_focus(driver, "The side of every unit");
    driver_type(driver, "Union\n");
    driver_wait_for(driver, "1 unit · 300 men listed");
    driver_key(driver, "ctrl+Return");
    playing_wait_for_entries(playing, 1);

    g_autoptr(AdjGame) game = playing_read(playing);
    const AdjState *state = adj_game_context(game)->state;
    const AdjRecord *unit = adj_who_find(state, "82nd Ohio", ADJ_WHO_UNIT, NULL);
    g_assert_true(adj_army_side(state, unit) == adj_army_side(state, playing_unit(game, "101")));
    driver_focus_window(driver, "Brickyard");
}

static void test_a_pasted_outline_is_played(void)
{
    Driver *driver = driver_start(playing_program(), NULL);

    driver_wait_for(driver, "Import*");
    driver_copy("Union\n  Larch's Brigade\n    12th Maine (420)\n    15th Maine (380)\n\n"
                "Confederate\n  Rowan's Brigade\n    8th Florida (510)\n");
    driver_key(driver, "ctrl+v");
    driver_wait_for(driver, "3 units · 2 brigades · 1*310 men listed");

    driver_key(driver, "ctrl+Return");
    driver_wait_for_focus(driver, "Order line");
    driver_type(driver, "f 101 201 1.5 losses=1 morale=good roll 11\n");
    driver_wait_for(driver, "*8th Florida · −1 · Holds*");
    driver_quit(driver);
}

static void test_enter_gives_the_likely_answer(void)
{
    Driver *driver = driver_start(playing_program(), NULL);

    driver_wait_for(driver, "Import*");
    driver_copy("Side\tName\tStrength\nUnion\t12th Maine\t420\nConfederate\t8th Florida\t510\n");
    driver_key(driver, "ctrl+v");
    driver_wait_for(driver, "The Armies So Far");
    driver_wait_for_focus(driver, "Real men");
    driver_key(driver, "Return");
    driver_wait_until_gone(driver, "The Armies So Far");
    driver_wait_for(driver, "2 units · 930 men listed");
    driver_key(driver, "ctrl+Return");
    driver_wait_for_focus(driver, "Order line");
    driver_quit(driver);
}

static void test_the_armies_page_takes_a_pasted_block(Playing *playing, gconstpointer unused)
{
    Driver *driver = playing->driver;

    driver_key(driver, "ctrl+shift+a");
    driver_wait_for_focus(driver, "* of Union");
    driver_copy("name\tmen\n12th Maine\t420\n15th Maine\t380\n");
    driver_key(driver, "ctrl+v");
    driver_focus_window(driver, "Reinforcements");
    driver_wait_for_focus(driver, "The side of every unit");
    driver_wait_for_text(driver, "The side of every unit", "Union");
    driver_key(driver, "Return");
    driver_wait_for(driver, "2 units · 800 men listed");
    driver_key(driver, "ctrl+Return");
    playing_wait_for_entries(playing, 1);

    g_autoptr(AdjGame) game = playing_read(playing);
    const AdjState *state = adj_game_context(game)->state;
    const AdjRecord *unit = adj_who_find(state, "15th Maine", ADJ_WHO_UNIT, NULL);
    g_assert_cmpstr(adj_record_name(adj_army_side(state, unit)), ==, "Union");
    driver_focus_window(driver, "Brickyard");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/import/an-untidy-roster-is-mended-and-played",
                    test_an_untidy_roster_is_mended_and_played);
    g_test_add("/import/pasted-reinforcements-join-the-game", Playing, NULL, playing_start,
               test_pasted_reinforcements_join_the_game, playing_finish);
    g_test_add("/import/the-armies-page-takes-a-pasted-block", Playing, NULL, playing_start,
               test_the_armies_page_takes_a_pasted_block, playing_finish);
    g_test_add_func("/import/enter-gives-the-likely-answer", test_enter_gives_the_likely_answer);
    g_test_add_func("/import/a-pasted-outline-is-played", test_a_pasted_outline_is_played);
    return g_test_run();
}
