/* The rules follow the umpire's charts, whatever their values and dice. */
#include "systems/snb3/snb3-armies.h"

static void a_demolition_lasts_as_long_as_the_chart_says(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    play(t, "chart morale.demolition.value=3; demolish 1 roll 1 100");
    assert_field(t, "1", "disordered_until", "4");
}

static void a_percentage_is_the_same_chance_on_a_d20(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    play(t,
         "chart dice.fire.value=d20 dice.morale.value=d20 dice.action.value=d20 morale.collapse.value=1/3");
    preview(t, "fire 1 21 3 percent=140");
    assert_near(chance(t, "losses", "2"), 0.4);
    preview(t, "morale 1 fail=30");
    assert_near(chance(t, "morale", "good"), 0.7);
    assert_near(chance(t, "morale", "broken"), 0.1);
    preview(t, "firefight 1 21 percent=65 defenders_fire=0 attackers_fire=0");
    assert_near(chance(t, "winner", "Union"), 0.65);
    assert_odds_are_exact(t, "fire 1 21 3");
}

static void a_percentage_rounds_down_to_what_the_dice_can_do(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    play(t, "chart dice.morale.value=2d6 dice.fire.value=d66");
    /* Five or less is 10 throws in 36, and six or less 15. */
    preview(t, "morale 1 fail=40");
    assert_near(chance(t, "morale", "good"), 26.0 / 36);
    preview(t, "fire 1 21 3 percent=50");
    assert_near(chance(t, "losses", "1"), 0.5);
}

static void any_class_of_gun_may_range_in_or_go_by_bore(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    double plain = percent_of(t, "fire 6 21 15");
    play(t, "set 6 bore=8; chart gun-classes.medium-smoothbore.by-bore=yes");
    assert_near(percent_of(t, "fire 6 21 15"), 2 * plain);
    play(t, "chart gun-classes.medium-smoothbore.ranges-in=yes ranging.first.value=1/2");
    assert_near(percent_of(t, "fire 6 21 15"), plain);
}

static void a_last_canister_fires_in_the_canister_band_nearest_its_range(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    play(t, "chart gun-classes.medium-smoothbore.canister=4 gun-classes.medium-smoothbore.short=8 "
            "gun-bands.short.last-shot=yes; fire 6 21 3 losses=0 roll 100");
    assert_quantity(t, "fire 6 21 3", "band", "canister");
    assert_quantity(t, "fire 6 21 6", "band", "short");
    assert_quantity(t, "fire 6 21 12", "band", "short");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("snb3-corrections", a_demolition_lasts_as_long_as_the_chart_says);
    ADD_TEST("snb3-corrections", a_percentage_is_the_same_chance_on_a_d20);
    ADD_TEST("snb3-corrections", a_percentage_rounds_down_to_what_the_dice_can_do);
    ADD_TEST("snb3-corrections", any_class_of_gun_may_range_in_or_go_by_bore);
    ADD_TEST("snb3-corrections", a_last_canister_fires_in_the_canister_band_nearest_its_range);
    return g_test_run();
}
