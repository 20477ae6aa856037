/* Rules that rest on what a unit has already done in the phase, or had done to it. */
#include "systems/adf/adf-armies.h"

static Table *marching_table(void)
{
    Table *t = ADF("-ammunition");
    play(t, "chart movement.infantry-line.value=6 grades.veteran.bmp=3 grades.veteran.depleted=5 "
            "morale.loss.value=1 morale-modifiers.disordered.value=1");
    return t;
}

static void any_check_costs_the_third_move(void)
{
    static const char *const checks[] = {
        "fire 21 1 losses=1 morale=good",
        "fire 21 2+1 losses=0 losses.1=1",
        "morale 1 morale=good",
        "morale 2 morale=routed; nearby 2 1",
        "fire 6 21 4 band=canister over=1 height=1 clearance=2 losses=0",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(checks); i++) {
        g_autoptr(Table) t = marching_table();
        play(t, checks[i]);
        preview(t, "move 1 continuous");
        g_assert_cmpint(quantity(t, "allowance"), ==, 2 * 6);
        play(t, "next; next");
        preview(t, "move 1 continuous");
        g_assert_cmpint(quantity(t, "allowance"), ==, 3 * 6);
    }
}

static void fire_with_no_effect_leaves_the_third_move(void)
{
    g_autoptr(Table) t = marching_table();
    play(t, "fire 21 1 losses=0; move 1 continuous roll 1");
    g_assert_cmpint(quantity(t, "allowance"), ==, 3 * 6);
}

static void continuous_movement_is_declared_before_anything_else(void)
{
    static const char *const deeds[] = {
        "fire 1 21 losses=0",
        "form 1 extended",
        "move 1",
        "set 1 morale=disordered; reform 1",
        "charge 1 at 21 winner=Union losses=0 morale=good losses.1=0 morale.1=good",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(deeds); i++) {
        g_autoptr(Table) t = marching_table();
        play(t, deeds[i]);
        refuse(t, "move 1 continuous", "has acted already");
        refuse(t, "move 3+1 continuous", "has acted already");
        play(t, "next; next; move 1 continuous");
    }
}

static void a_unit_caught_on_the_way_checks_as_it_was_then(void)
{
    g_autoptr(Table) t = marching_table();
    play(t, "move 1 continuous roll 4");
    preview(t, "fire 21 1 losses=1");
    g_assert_cmpint(quantity(t, "mmp"), ==, 5 + 1 + 1);
    play(t, "fire 21 1 on-the-way losses=1 roll 12");
    g_assert_cmpint(quantity(t, "mmp"), ==, 3 + 1);
    assert_has(said(t), "stops 6 inches short");
    assert_field(t, "1", "morale", "disordered");
    assert_field(t, "1", "stragglers", "4");

    play(t, "morale 1 on-the-way morale=disordered");
    g_assert_cmpint(quantity(t, "mmp"), ==, 3);
    g_assert_null(strstr(said(t), "short"));
    preview(t, "morale 1 on-the-way");
    g_assert_cmpint(quantity(t, "mmp"), ==, 3 + 1);
}

static void a_check_owed_from_the_way_is_taken_as_it_was_then(void)
{
    g_autoptr(Table) t = marching_table();
    play(t, "move 1+3 continuous roll 4 1; fire 21 3+1 on-the-way losses=0 losses.1=1");
    assert_has(said(t), "stops 6 inches short");
    play(t, "morale 1 roll 12");
    g_assert_cmpint(quantity(t, "mmp"), ==, 3 + 1);
    assert_field(t, "1", "stragglers", "4");
}

static void stragglers_still_to_fall_out_are_not_lost_on_the_way(void)
{
    g_autoptr(Table) t = marching_table();
    play(t, "move 1 continuous roll 6; fire 21 1 on-the-way losses=3 morale=good");
    assert_field(t, "1", "strength", "5");
    assert_field(t, "1", "stragglers", "5");
    play(t, "undo; fire 21 1 on-the-way losses=1 morale=routed");
    assert_field(t, "1", "strength", "7");
}

static void only_a_unit_that_has_marched_is_on_the_way(void)
{
    g_autoptr(Table) t = marching_table();
    play(t, "set 1 morale=disordered; morale 1 on-the-way roll 12");
    g_assert_cmpint(quantity(t, "mmp"), ==, 3 + 1);
    assert_has(warned(t), "has not moved continuously");
}

static void withdrawal_is_declared_before_anything_else(void)
{
    g_autoptr(Table) t = ADF("-ammunition");
    play(t, "fire 6 21 losses=0");
    refuse(t, "withdraw 6", "has acted already");
    play(t, "undo; move 6");
    refuse(t, "withdraw 6 at 21 3", "has acted already");
    play(t, "next; next; withdraw 6");
}

static void a_leader_speeds_a_withdrawal_and_a_disengagement(void)
{
    g_autoptr(Table) t = ADF(NULL);
    play(t, "chart movement.artillery-limbered.value=9 movement.infantry-disorder.value=4");
    play(t, "attach Gunner 6; withdraw 6");
    g_assert_cmpint(quantity(t, "allowance"), ==, (9 + 1) / 2);
    play(t, "attach Bell 1; disengage 1");
    g_assert_cmpint(quantity(t, "allowance"), ==, 2 * (4 + 2));
}

static void actions_that_are_always_entered_are_always_counted(void)
{
    static const char *const twice[] = {
        "fire 1 21 losses=0; fire 1 21 losses=0",
        "set 1 morale=shaken; rally 1 morale=shaken; rally 1 morale=shaken",
        "move 1 continuous roll 1",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(twice); i++) {
        g_autoptr(Table) t = ADF("-ammunition");
        play(t, twice[i]);
        g_assert_cmpstr(warned(t), ==, "");
        play(t, "fire 1 21 losses=0");
        assert_has(warned(t), "not enough actions");
        play(t, "next; fire 1 21 losses=0");
        g_assert_cmpstr(warned(t), ==, "");
    }
}

static void a_halted_column_can_only_form_a_line(void)
{
    g_autoptr(Table) t = ADF("-ammunition");
    play(t, "form 10 road-column; fire 21 10 losses=0 morale=shaken");
    refuse(t, "form 10 dismounted", "Road column under fire");
    refuse(t, "rally 10", "Road column under fire");
    g_assert_cmpstr(due(t), ==, "[form 10 line]");
    play(t, "form 10 extended; rally 10");
}

static void defensive_fire_halts_a_charging_column(void)
{
    g_autoptr(Table) t = ADF(NULL);
    play(t, "form 1 road-column; charge 1 at 21 hits=1 mmp=0 mmp.1=0 roll 12 12");
    assert_has(said(t), "falters");
    g_assert_true(has_status(t, "1", "must-deploy"));
    play(t, "undo; charge 1 at 21 hits=0 mmp=0 mmp.1=0 attack=1 defence=0 roll 12 12 7 7");
    assert_has(said(t), "carries");
    g_assert_false(has_status(t, "1", "must-deploy"));
}

static Table *table_after_a_breakthrough(void)
{
    Table *t = ADF("count-actions -ammunition");
    play(t, "chart impact-results.crushing.breakthrough=3 impact-results.crushing.disorder=no "
            "movement.infantry-line.value=6");
    play(t, "charge 1+2 at 21 hits=0 attack=99 defence=0 mmp.2=99 roll 12 12 2 7 7; nearby 21; nearby 2");
    return t;
}

static void a_breakthrough_goes_only_as_far_as_was_earned(void)
{
    g_autoptr(Table) t = table_after_a_breakthrough();
    assert_has(due(t), "[move 1 breakthrough]");
    refuse(t, "move 1 3.5 breakthrough", "3 inches");
    refuse(t, "charge 1 at 22 4 breakthrough", "3 inches");
    play(t, "move 1 2 breakthrough");
    g_assert_null(strstr(due(t), "breakthrough"));
    refuse(t, "charge 1 at 22 2 breakthrough", "1 inch");
    play(t, "charge 1 at 22 1 breakthrough winner=Union losses=0 morale=shaken losses.1=0 morale.1=good");
    refuse(t, "move 1 breakthrough", "has not earned");
    play(t, "move 1 6");
    g_assert_cmpstr(warned(t), ==, "");
}

static void a_breakthrough_must_be_earned_and_used_at_once(void)
{
    static const char *const endings[] = {
        "next", "fire 1 22 losses=0", "move 1 6", "morale 1 morale=shaken",
        "charge 22 at 1 winner=Confederate losses=0 morale=disordered losses.22=0 morale.22=good"};
    g_autoptr(Table) t = table_after_a_breakthrough();
    refuse(t, "move 2 breakthrough", "has not earned");
    refuse(t, "charge 1+3 at 22 breakthrough", "has not earned");
    for (size_t i = 0; i < G_N_ELEMENTS(endings); i++) {
        play(t, endings[i]);
        g_assert_null(strstr(due(t), "breakthrough"));
        refuse(t, "move 1 breakthrough", "has not earned");
        play(t, "undo");
    }
}

static void a_breakthrough_can_be_read_from_the_book(void)
{
    g_autoptr(Table) t = ADF(NULL);
    play(t, "charge 1 at 21 winner=Union losses=2 morale=shaken losses.1=1 morale.1=good breakthrough=5");
    play(t, "move 1 breakthrough");
    g_assert_cmpint(quantity(t, "allowance"), ==, 5);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("adf-memory", any_check_costs_the_third_move);
    ADD_TEST("adf-memory", fire_with_no_effect_leaves_the_third_move);
    ADD_TEST("adf-memory", continuous_movement_is_declared_before_anything_else);
    ADD_TEST("adf-memory", a_unit_caught_on_the_way_checks_as_it_was_then);
    ADD_TEST("adf-memory", a_check_owed_from_the_way_is_taken_as_it_was_then);
    ADD_TEST("adf-memory", stragglers_still_to_fall_out_are_not_lost_on_the_way);
    ADD_TEST("adf-memory", only_a_unit_that_has_marched_is_on_the_way);
    ADD_TEST("adf-memory", withdrawal_is_declared_before_anything_else);
    ADD_TEST("adf-memory", a_leader_speeds_a_withdrawal_and_a_disengagement);
    ADD_TEST("adf-memory", actions_that_are_always_entered_are_always_counted);
    ADD_TEST("adf-memory", a_halted_column_can_only_form_a_line);
    ADD_TEST("adf-memory", defensive_fire_halts_a_charging_column);
    ADD_TEST("adf-memory", a_breakthrough_goes_only_as_far_as_was_earned);
    ADD_TEST("adf-memory", a_breakthrough_must_be_earned_and_used_at_once);
    ADD_TEST("adf-memory", a_breakthrough_can_be_read_from_the_book);
    return g_test_run();
}
