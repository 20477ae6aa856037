/* The rules follow the umpire's charts, whatever their values and dice. */
#include "systems/adf/adf-armies.h"

static void a_straggler_costs_what_the_chart_says(void)
{
    g_autoptr(Table) t = ADF(NULL);
    play(t, "straggle 1 roll 3; chart stragglers.firepower.value=2");
    preview(t, "fire 1 21 2");
    g_assert_cmpint(quantity(t, "fire_points"), ==, 8 - 3 * 2);
    play(t, "chart stragglers.firepower.value=4");
    preview(t, "fire 1+2 21 2");
    g_assert_cmpint(quantity(t, "fire_points"), ==, 8);
}

static void an_order_costs_what_the_chart_says(void)
{
    g_autoptr(Table) t = ADF("count-actions");
    play(t, "chart actions.ordinary.value=2; move 1");
    g_assert_cmpstr(warned(t), ==, "");
    play(t, "move 1");
    assert_has(warned(t), "action");
}

static void other_dice_are_thrown_and_counted(void)
{
    g_autoptr(Table) t = ADF(NULL);
    play(t, "chart dice.fire.value=d10 dice.morale.value=3d6 dice.impact.value=d4 dice.stragglers.value=d10");
    preview(t, "fire 1 21 2 dice=3");
    g_assert_cmpint(adj_dice_highest(t->last->prompt->dice), ==, 30);
    /* Four of the 216 throws of three dice do not beat 4. */
    preview(t, "morale 1 mmp=4");
    g_assert_cmpfloat_with_epsilon(chance(t, "morale", "good"), 212.0 / 216, 1e-9);
    assert_odds_are_exact(t, "fire 1 21 2");
    assert_odds_are_exact(t, "charge 1 21 flank");
    play(t, "straggle 1 roll 10");
    assert_field(t, "1", "stragglers", "8");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("adf-corrections", a_straggler_costs_what_the_chart_says);
    ADD_TEST("adf-corrections", an_order_costs_what_the_chart_says);
    ADD_TEST("adf-corrections", other_dice_are_thrown_and_counted);
    return g_test_run();
}
