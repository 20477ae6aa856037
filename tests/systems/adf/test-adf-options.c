/* The worked cases, and each optional rule switched on and off. */
#include "systems/adf/adf-armies.h"

static void unequal_stands_follow_the_men(void)
{
    g_autoptr(Table) t = ADF(NULL);
    assert_field(t, "4", "strength", "7");
    g_assert_cmpstr(stands(t, "4"), ==, "4 3");
}

static void veterans_lose_from_the_larger_stand(void)
{
    g_autoptr(Table) t = ADF(NULL);
    play(t, "lose 4 3");
    g_assert_cmpstr(stands(t, "4"), ==, "1 3");
    g_assert_false(has_status(t, "4", "depleted"));
    play(t, "lose 4 1");
    g_assert_true(has_status(t, "4", "depleted"));
}

static void green_troops_lose_from_the_smaller_stand(void)
{
    g_autoptr(Table) t = ADF(NULL);
    play(t, "lose 5 3");
    g_assert_cmpstr(stands(t, "5"), ==, "4");
    g_assert_true(has_status(t, "5", "depleted"));
}

static void equal_stands_round_halves_up(void)
{
    g_autoptr(Table) t = ADF("-unequal-stands");
    g_assert_cmpstr(stands(t, "5"), ==, "4 4");
    g_assert_cmpstr(stands(t, "11"), ==, "3 3");
    play(t, "lose 5 3");
    g_assert_false(has_status(t, "5", "depleted"));
}

static void arrival_shifts_a_whole_sequence(void)
{
    static const char *const expected[][3] = {
        {"1", "2", "3"}, {"2", "3", "4"}, {"4", "3", "4"}, {"5", "4", "5"}, {"6", "4", "5"}};
    g_autoptr(Table) t = ADF(NULL);
    g_assert_cmpstr(due(t), ==, "");
    play(t, "next; next");
    g_assert_cmpstr(due(t), ==, "[arrive Late]");
    refuse(t, "move 11", "has not arrived");
    for (size_t i = 0; i < G_N_ELEMENTS(expected); i++) {
        g_autofree char *order = g_strconcat("arrive Late roll ", expected[i][0], NULL);
        play(t, order);
        assert_field(t, "11", "arrives", expected[i][1]);
        assert_field(t, "12", "arrives", expected[i][2]);
        refuse(t, "arrive 12", "has had its roll");
        play(t, "undo");
    }
    play(t, "arrive Late roll 1; move 11");
}

static void without_variable_arrival_units_come_on_time(void)
{
    g_autoptr(Table) t = ADF("-variable-arrival");
    play(t, "next; next");
    g_assert_cmpstr(due(t), ==, "");
    refuse(t, "arrive 11", "variable-arrival");
    play(t, "next; next");
    g_assert_cmpstr(due(t), ==, "[move 11]");
    play(t, "move 11");
    g_assert_cmpstr(due(t), ==, "");
}

static void extreme_disengagement_drops_two_states(void)
{
    g_autoptr(Table) t = ADF(NULL);
    play(t, "chart movement.infantry-disorder.value=4; disengage 1 extreme");
    g_assert_cmpint(quantity(t, "allowance"), ==, 3 * 4);
    assert_field(t, "1", "morale", "shaken");
    play(t, "set 2 morale=shaken; disengage 2 extreme; disengage 6 extreme");
    assert_field(t, "2", "morale", "routed");
    g_assert_true(has_status(t, "6", "removed"));
}

static void plain_disengagement_drops_one_state_and_costs_the_enemy_a_die(void)
{
    g_autoptr(Table) t = ADF("-extreme-disengagement");
    refuse(t, "disengage 1 extreme", "extreme-disengagement");
    play(t, "chart movement.infantry-disorder.value=4 small-arms-bands.normal.dice=3; disengage 1");
    g_assert_cmpint(quantity(t, "allowance"), ==, 2 * 4);
    assert_field(t, "1", "morale", "disordered");
    preview(t, "fire 21 1 2");
    g_assert_cmpint(quantity(t, "dice"), ==, 2);
    play(t, "next");
    preview(t, "fire 21 1 2");
    g_assert_cmpint(quantity(t, "dice"), ==, 3);
}

static void a_road_column_that_checks_must_deploy(void)
{
    g_autoptr(Table) t = ADF("-ammunition");
    play(t, "form 1 road-column; fire 21 1 losses=0");
    g_assert_cmpstr(due(t), ==, "");
    play(t, "fire 21 1 losses=0 morale=good");
    g_assert_cmpstr(due(t), ==, "[form 1 line]");
    refuse(t, "move 1", "Road column under fire");
    play(t, "next; form 1 extended");
    g_assert_cmpstr(warned(t), ==, "");
    g_assert_cmpstr(due(t), ==, "");
}

static void without_the_rule_a_road_column_marches_on(void)
{
    g_autoptr(Table) t = ADF("-road-column-under-fire -ammunition");
    play(t, "form 1 road-column; fire 21 1 losses=0 morale=good");
    g_assert_cmpstr(due(t), ==, "");
    play(t, "move 1");
}

static void continuous_movement_costs_order_and_stragglers(void)
{
    g_autoptr(Table) t = ADF(NULL);
    play(t, "chart movement.infantry-line.value=6; move 1 continuous roll 3");
    g_assert_cmpint(quantity(t, "allowance"), ==, 3 * 6);
    assert_field(t, "1", "morale", "disordered");
    assert_field(t, "1", "stragglers", "3");
    assert_field(t, "1", "strength", "8");
    preview(t, "fire 1 21 1");
    g_assert_cmpint(quantity(t, "fire_points"), ==, 5);
    refuse(t, "move 1 continuous", "good order");

    play(t, "reform 1");
    assert_field(t, "1", "morale", "good");
    assert_field(t, "1", "stragglers", "0");
    preview(t, "fire 1 21 1");
    g_assert_cmpint(quantity(t, "fire_points"), ==, 8);
}

static void a_check_on_the_way_forfeits_only_the_third_move(void)
{
    g_autoptr(Table) t = ADF(NULL);
    play(t, "chart movement.infantry-line.value=6; move 1 continuous checked roll 2");
    g_assert_cmpint(quantity(t, "allowance"), ==, 2 * 6);
    assert_field(t, "1", "stragglers", "2");
    play(t, "morale 4 morale=shaken; move 4 continuous checked roll 1");
    assert_field(t, "4", "morale", "shaken");
    assert_field(t, "4", "stragglers", "1");
}

static void only_seasoned_troops_move_continuously(void)
{
    g_autoptr(Table) t = ADF(NULL);
    refuse(t, "move 2 continuous", "Continuous movement");
    play(t, "move Bell continuous roll 1 1");
    assert_field(t, "2", "morale", "good");
    assert_field(t, "3", "morale", "disordered");
    play(t, "move 2 continuous anyway roll 1");
    assert_has(warned(t), "let it stand");
    g_autoptr(Table) off = ADF("-continuous-movement");
    refuse(off, "move 1 continuous", "continuous-movement");
}

static void the_straggler_roll_goes_by_grade_and_adds_up(void)
{
    g_autoptr(Table) t = ADF(NULL);
    play(t, "straggle 3 roll 1; straggle 5 roll 1");
    assert_field(t, "3", "stragglers", "0");
    assert_field(t, "3", "morale", "disordered");
    assert_field(t, "5", "stragglers", "2");
    play(t, "straggle 5 roll 2");
    assert_field(t, "5", "stragglers", "5");
    play(t, "straggle 5 roll 6");
    assert_field(t, "5", "stragglers", "7");
    refuse(t, "fire 5 21 1", "no shot");
}

static void stragglers_that_would_cost_a_stand_count_as_depleted(void)
{
    g_autoptr(Table) t = ADF(NULL);
    play(t, "chart grades.veteran.bmp=3 grades.veteran.depleted=9; set 1 stragglers=3");
    preview(t, "morale 1");
    g_assert_cmpint(quantity(t, "mmp"), ==, 3);
    play(t, "set 1 stragglers=4");
    preview(t, "morale 1");
    g_assert_cmpint(quantity(t, "mmp"), ==, 9);
    g_assert_false(has_status(t, "1", "depleted"));
}

static void losses_that_reach_the_stragglers_disintegrate_a_unit(void)
{
    g_autoptr(Table) t = ADF(NULL);
    play(t, "lose 1 2; straggle 1 roll 4; lose 1 1");
    g_assert_false(has_status(t, "1", "removed"));
    play(t, "undo; lose 1 2");
    g_assert_true(has_status(t, "1", "removed"));
    refuse(t, "morale 1 anyway", "removed");
}

static void a_rout_makes_stragglers_losses_and_a_rally_does_not_return_them(void)
{
    g_autoptr(Table) t = ADF(NULL);
    play(t, "straggle 1 roll 3; morale 1 morale=routed");
    assert_field(t, "1", "strength", "5");
    assert_field(t, "1", "stragglers", "0");

    play(t, "straggle 4 roll 2; morale 4 morale=shaken");
    refuse(t, "reform 4", "must rally first");
    play(t, "rally 4 roll 12");
    assert_field(t, "4", "stragglers", "2");
    play(t, "reform 4");
    assert_field(t, "4", "stragglers", "0");
}

static void only_reforming_or_rallying_to_good_order_brings_stragglers_in(void)
{
    g_autoptr(Table) t = ADF(NULL);
    play(t, "straggle 1 roll 3; fire 21 1 losses=1 morale=good");
    assert_has(said(t), "is in good order");
    assert_field(t, "1", "stragglers", "3");
    play(t, "morale 1 morale=shaken; rally 1 morale=good");
    assert_field(t, "1", "stragglers", "0");
}

static void without_stragglers_a_hard_march_only_disorders(void)
{
    g_autoptr(Table) t = ADF("-stragglers");
    refuse(t, "straggle 1", "stragglers");
    play(t, "move 1 continuous");
    g_assert_cmpuint(t->last->entry->rolls->len, ==, 0);
    assert_field(t, "1", "morale", "disordered");
    assert_field(t, "1", "stragglers", "0");
}

static void a_withdrawing_battery_is_a_dead_even_target(void)
{
    g_autoptr(Table) t = ADF(NULL);
    preview(t, "fire 21 6 2");
    g_assert_cmpint(quantity(t, "drm"), ==, -3);
    play(t, "chart movement.artillery-limbered.value=8; withdraw 6 at 21 3 losses=0");
    g_assert_cmpint(quantity(t, "allowance"), ==, 4);
    assert_field(t, "6", "formation", "limbered");
    preview(t, "fire 21 6 2 +1");
    g_assert_cmpint(quantity(t, "drm"), ==, 1);
    play(t, "next");
    preview(t, "fire 21 6 2");
    g_assert_cmpint(quantity(t, "drm"), >, 0);
}

static void a_withdrawing_battery_loses_horses_first(void)
{
    static const char *const expected[][2] = {{"1", "3"}, {"2", "2"}, {"3", "1"}};
    g_autoptr(Table) t = ADF(NULL);
    play(t, "withdraw 6");
    for (size_t i = 0; i < G_N_ELEMENTS(expected); i++) {
        g_autofree char *order = g_strconcat("fire 21 6 morale=good losses=", expected[i][0], NULL);
        play(t, order);
        assert_field(t, "6", "horse_hits", "1");
        assert_field(t, "6", "strength", expected[i][1]);
        play(t, "undo");
    }
    play(t, "lose 6 1; lose 6 1");
    assert_field(t, "6", "horse_hits", "1");
    assert_field(t, "6", "strength", "2");
}

static void only_seasoned_batteries_withdraw(void)
{
    g_autoptr(Table) t = ADF(NULL);
    refuse(t, "withdraw 7", "Battery withdrawal");
    g_autoptr(Table) off = ADF("-battery-withdrawal");
    refuse(off, "withdraw 6", "battery-withdrawal");
}

static void confederate_guns_need_more_height_and_room(void)
{
    g_autoptr(Table) t = ADF(NULL);
    refuse(t, "fire 24 1 8 over=21 height=1 clearance=4", "2 elevations");
    refuse(t, "fire 24 1 8 over=21 height=2 clearance=2.9", "3 inches");
    play(t, "fire 24 1 8 over=21 height=2 clearance=3 losses=0");
    refuse(t, "fire 6 21 8 over=1 height=0 clearance=4", "1 elevation");
    refuse(t, "fire 6 21 8 over=1 height=1 clearance=1.9", "2 inches");
    play(t, "fire 6 21 8 over=1 height=1 clearance=2 target-high losses=0");
    g_assert_false(has_status(t, "1", "owes-check"));
    refuse(t, "fire 2 21 4 over=1 height=1 clearance=2", "only artillery");
    refuse(t, "fire 6 21 8 over=1", "all three");
    g_autoptr(Table) off = ADF("-fire-over-friends");
    refuse(off, "fire 6 21 8 over=1 height=1 clearance=2", "fire-over-friends");
}

static void friends_under_canister_check_at_plus_four_each_time(void)
{
    g_autoptr(Table) t = ADF("-ammunition");
    preview(t, "morale 1");
    int usual = quantity(t, "mmp");
    refuse(t, "fire 6 21 1 over=1 height=1 clearance=2", "point blank");
    refuse(t, "fire 6 21 4 over=1 height=1 clearance=2 target-high", "battery’s own");
    refuse(t, "fire 6 21 4 over=10 height=1 clearance=2", "only over infantry");
    play(
        t,
        "fire 6 21 4 over=1 height=1 clearance=2 losses=0; fire 6 21 4 over=1 height=1 clearance=2 losses=0");
    for (int owed = 2; owed > 0; owed--) {
        g_assert_cmpstr(due(t), ==, "[morale 1]");
        play(t, "morale 1 roll 12");
        g_assert_cmpint(quantity(t, "mmp"), ==, usual + 4);
    }
    g_assert_cmpstr(due(t), ==, "");
    g_autoptr(Table) off = ADF("-canister-over-friends");
    refuse(off, "fire 6 21 4 over=1 height=1 clearance=2", "canister-over-friends");
    play(off, "fire 6 21 8 over=1 height=1 clearance=2");
}

static void only_an_attached_leader_helps_fire(void)
{
    for (int on = 0; on <= 1; on++) {
        g_autoptr(Table) t = ADF(on ? NULL : "-leader-benefits");
        preview(t, "morale 1");
        int alone = quantity(t, "mmp");
        preview(t, "morale 1 leader");
        g_assert_cmpint(quantity(t, "mmp"), ==, alone - 2);
        preview(t, "fire 1 21 2 1:leader");
        g_assert_cmpint(quantity(t, "drm"), ==, 0);
        play(t, "attach Bell 1");
        preview(t, "fire 1+2 21 2");
        g_assert_cmpint(quantity(t, "drm"), ==, 2);
        preview(t, "morale 1 leader");
        g_assert_cmpint(quantity(t, "mmp"), ==, alone - 2);
    }
}

static void leader_benefits_reach_two_regiments_or_a_whole_brigade(void)
{
    for (int on = 0; on <= 1; on++) {
        g_autoptr(Table) t = ADF(on ? NULL : "-leader-benefits");
        play(t, "chart movement.infantry-line.value=6 grades.elite.bmp=2");
        preview(t, "morale Bell leader");
        g_assert_cmpint(quantity(t, "mmp.3"), ==, on ? 2 : 0);
        preview(t, "move Bell leader");
        g_assert_cmpint(quantity(t, "allowance"), ==, on ? 8 : 6);
        preview(t, "move 1 leader");
        g_assert_cmpint(quantity(t, "allowance"), ==, 8);
    }
}

static void an_artillery_leader_needs_a_separate_benefit_for_fire(void)
{
    for (int on = 0; on <= 1; on++) {
        g_autoptr(Table) t = ADF(on ? NULL : "-leader-benefits");
        play(t, "chart movement.artillery-unlimbered.value=1 movement.artillery-limbered.value=8; attach "
                "Gunner 6");
        preview(t, "fire 6 21 8");
        g_assert_cmpint(quantity(t, "drm"), ==, on ? 0 : 1);
        preview(t, "move 6");
        g_assert_cmpint(quantity(t, "allowance"), ==, on ? 1 : 2);
        play(t, "set Gunner artillery_rating=2");
        preview(t, "fire 6 21 8");
        g_assert_cmpint(quantity(t, "drm"), ==, on ? 2 : 1);
        play(t, "form 6 limbered; move 6");
        g_assert_cmpint(quantity(t, "allowance"), ==, 9);
    }
}

static void an_artillery_leader_speeds_no_regiment(void)
{
    for (int on = 0; on <= 1; on++) {
        g_autoptr(Table) t = ADF(on ? NULL : "-leader-benefits");
        play(t, "chart movement.infantry-line.value=6");
        preview(t, "move 1 leader=Gunner");
        g_assert_cmpint(quantity(t, "allowance"), ==, on ? 6 : 7);
        play(t, "attach Gunner 1");
        preview(t, "move 1");
        g_assert_cmpint(quantity(t, "allowance"), ==, on ? 6 : 7);
        preview(t, "move 1 leader=Bell");
        g_assert_cmpint(quantity(t, "allowance"), ==, 8);
    }
}

static void a_leader_reaction_needs_a_good_leader_attached(void)
{
    g_autoptr(Table) t = ADF(NULL);
    refuse(t, "move 21 reaction", "Leader reaction");
    refuse(t, "charge 21 1 reaction", "Leader reaction");
    play(t, "attach Gist 21; set Gist rating=0");
    refuse(t, "move 21 reaction", "Leader reaction");
    play(t, "set Gist rating=1; move Gist reaction");
    g_assert_cmpstr(warned(t), ==, "");
    assert_field(t, "22", "morale", "disordered");
    play(t, "undo; charge 21 1 reaction");
    g_autoptr(Table) off = ADF("-leader-reaction");
    play(off, "attach Gist 21");
    refuse(off, "move 21 reaction", "leader-reaction");
}

static void area_fire_loses_a_die(void)
{
    g_autoptr(Table) t = ADF(NULL);
    play(t, "chart small-arms-bands.long.dice=2");
    preview(t, "fire 1 21 5 area");
    g_assert_cmpint(quantity(t, "dice"), ==, 1);
    refuse(t, "fire 1 21 5 area disengaging", "no shot");
    g_autoptr(Table) off = ADF("-area-fire");
    refuse(off, "fire 1 21 5 area", "area-fire");
}

static void a_top_roll_runs_ammunition_down(void)
{
    g_autoptr(Table) t = ADF(NULL);
    play(t, "fire 1 21 dice=2 losses=0 roll 11");
    g_assert_false(has_status(t, "1", "low-ammo"));
    play(t, "fire 1 21 dice=2 losses=0 roll 12");
    g_assert_true(has_status(t, "1", "low-ammo"));
    play(t, "fire 1 21 dice=2 losses=0 roll 12");
    g_assert_true(has_status(t, "1", "out-of-ammo"));
    g_assert_cmpstr(due(t), ==, "[resupply 1]");
    refuse(t, "fire 1 21 2", "Ammunition");
    play(t, "resupply Bell; fire 1 21 2");

    g_autoptr(Table) off = ADF("-ammunition");
    play(off, "fire 1 21 dice=2 roll 12");
    g_assert_false(has_status(off, "1", "low-ammo"));
}

static void counted_actions_only_warn(void)
{
    g_autoptr(Table) t = ADF("count-actions");
    play(t, "move 1; form 1 extended; form 1 line");
    g_assert_cmpstr(warned(t), ==, "");
    play(t, "move 1");
    assert_has(warned(t), "not enough actions");
    play(t, "move 2; form 2 extended; form 2 line");
    assert_has(warned(t), "not enough actions");
    play(t, "fire 21 1 losses=0");
    g_assert_cmpstr(warned(t), ==, "");
    play(t, "fire 21 1 losses=0");
    assert_has(warned(t), "already reacted");
    play(t, "next; next; move 1");
    g_assert_cmpstr(warned(t), ==, "");

    g_autoptr(Table) off = ADF(NULL);
    play(off, "move 1; move 1; move 1");
    g_assert_cmpstr(warned(off), ==, "");
    play(off, "move 21");
    assert_has(warned(off), "not the active side");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("adf-options", unequal_stands_follow_the_men);
    ADD_TEST("adf-options", veterans_lose_from_the_larger_stand);
    ADD_TEST("adf-options", green_troops_lose_from_the_smaller_stand);
    ADD_TEST("adf-options", equal_stands_round_halves_up);
    ADD_TEST("adf-options", arrival_shifts_a_whole_sequence);
    ADD_TEST("adf-options", without_variable_arrival_units_come_on_time);
    ADD_TEST("adf-options", extreme_disengagement_drops_two_states);
    ADD_TEST("adf-options", plain_disengagement_drops_one_state_and_costs_the_enemy_a_die);
    ADD_TEST("adf-options", a_road_column_that_checks_must_deploy);
    ADD_TEST("adf-options", without_the_rule_a_road_column_marches_on);
    ADD_TEST("adf-options", continuous_movement_costs_order_and_stragglers);
    ADD_TEST("adf-options", a_check_on_the_way_forfeits_only_the_third_move);
    ADD_TEST("adf-options", only_seasoned_troops_move_continuously);
    ADD_TEST("adf-options", the_straggler_roll_goes_by_grade_and_adds_up);
    ADD_TEST("adf-options", stragglers_that_would_cost_a_stand_count_as_depleted);
    ADD_TEST("adf-options", losses_that_reach_the_stragglers_disintegrate_a_unit);
    ADD_TEST("adf-options", a_rout_makes_stragglers_losses_and_a_rally_does_not_return_them);
    ADD_TEST("adf-options", only_reforming_or_rallying_to_good_order_brings_stragglers_in);
    ADD_TEST("adf-options", without_stragglers_a_hard_march_only_disorders);
    ADD_TEST("adf-options", a_withdrawing_battery_is_a_dead_even_target);
    ADD_TEST("adf-options", a_withdrawing_battery_loses_horses_first);
    ADD_TEST("adf-options", only_seasoned_batteries_withdraw);
    ADD_TEST("adf-options", confederate_guns_need_more_height_and_room);
    ADD_TEST("adf-options", friends_under_canister_check_at_plus_four_each_time);
    ADD_TEST("adf-options", only_an_attached_leader_helps_fire);
    ADD_TEST("adf-options", leader_benefits_reach_two_regiments_or_a_whole_brigade);
    ADD_TEST("adf-options", an_artillery_leader_needs_a_separate_benefit_for_fire);
    ADD_TEST("adf-options", an_artillery_leader_speeds_no_regiment);
    ADD_TEST("adf-options", a_leader_reaction_needs_a_good_leader_attached);
    ADD_TEST("adf-options", area_fire_loses_a_die);
    ADD_TEST("adf-options", a_top_roll_runs_ammunition_down);
    ADD_TEST("adf-options", counted_actions_only_warn);
    return g_test_run();
}
