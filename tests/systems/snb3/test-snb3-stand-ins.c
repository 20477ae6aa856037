/* The published base values, and what a gamer expects of our own. */
#include "systems/snb3/snb3-armies.h"

static void green_troops_run_on_twelve_and_on_twenty_two_at_half_strength(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    play(t, "set 1 grade=green full_strength=100 strength=100");
    preview(t, "morale 1");
    assert_near(chance(t, "morale", "broken"), 0.12);
    play(t, "lose 1 49");
    preview(t, "morale 1");
    assert_near(chance(t, "morale", "broken"), 0.22);
    g_assert_cmpint(adj_charts_find_cell(t->context->charts, "grades.green.fail")->source, ==, ADJ_SOURCED);
    g_assert_cmpint(adj_charts_find_cell(t->context->charts, "arms.infantry.men")->source, ==, ADJ_SOURCED);
}

static void a_repeating_carbine_has_a_carbines_bands(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    play(t, "set 8 weapon=\"repeating carbine\"");
    assert_quantity(t, "fire 8 21 3.1", "band", "medium");
    assert_quantity(t, "fire 8 21 6.1", "band", "long");
    refuse(t, "fire 8 21 10.1", "Out of range");
}

static double wins(Table *t, const char *charge, const char *side)
{
    preview(t, charge);
    return chance(t, "winner", side);
}

static void horsemen_do_worse_than_foot_against_a_steady_front(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    play(t, "form 8 mounted");
    double foot = wins(t, "charge 1 21", "Union");
    g_assert_cmpfloat(wins(t, "charge 8 21", "Union"), <, foot / 2);
    g_assert_cmpfloat(wins(t, "charge 8 21 sabre", "Union"), <, foot / 2);
    g_assert_cmpfloat(wins(t, "charge 8 21 sabre flank", "Union"), >, 0.5);
}

static void six_napoleons_are_harder_to_charge_than_infantry_except_in_flank(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    play(t, "set 6 guns=\"6 Napoleon\"");
    g_assert_cmpfloat(wins(t, "charge 21 6", "Confederate"), <, wins(t, "charge 21 1", "Confederate") - 0.1);
    g_assert_cmpfloat(wins(t, "charge 21 6 flank", "Confederate"), >,
                      wins(t, "charge 21 1 flank", "Confederate"));
}

static void four_teamsters_cannot_stop_a_regiment_or_maul_it(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    g_assert_cmpfloat(wins(t, "charge 21 11", "Confederate"), >, 0.95);
    play(t, "charge 21 11 winner=Union severity=100 roll 100 90");
    assert_field(t, "21", "strength", "9");
}

static void a_spatter_of_fire_suppresses_nobody(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    play(t, "chart suppression.least.value=10; fire 21 1+2 3 percent=0.04 roll 50");
    g_assert_false(has_status(t, "1", "suppressed"));
    refuse(t, "fire 21 1 3 percent=19 suppress=1+2", "only 1 unit");
    play(t, "fire 21 1+2 3 percent=20 roll 50");
    g_assert_true(has_status(t, "2", "suppressed"));
}

static void one_high_roll_empties_one_battery(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    play(t, "add Ames name=B id=31 arm=artillery guns=6; add Ames name=C id=32 arm=artillery guns=4;"
            "fire 6+32+31 21 20 losses=0 roll 97");
    g_assert_true(has_status(t, "31", "out-of-ammo"));
    g_assert_false(has_status(t, "6", "out-of-ammo"));
    g_assert_false(has_status(t, "32", "out-of-ammo"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("snb3-stand-ins", green_troops_run_on_twelve_and_on_twenty_two_at_half_strength);
    ADD_TEST("snb3-stand-ins", a_repeating_carbine_has_a_carbines_bands);
    ADD_TEST("snb3-stand-ins", horsemen_do_worse_than_foot_against_a_steady_front);
    ADD_TEST("snb3-stand-ins", six_napoleons_are_harder_to_charge_than_infantry_except_in_flank);
    ADD_TEST("snb3-stand-ins", four_teamsters_cannot_stop_a_regiment_or_maul_it);
    ADD_TEST("snb3-stand-ins", a_spatter_of_fire_suppresses_nobody);
    ADD_TEST("snb3-stand-ins", one_high_roll_empties_one_battery);
    return g_test_run();
}
