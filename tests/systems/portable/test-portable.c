/* The Portable Wargame variant, rule by rule. */
#include "engine/army/tally.h"
#include "engine/army/view.h"
#include "engine/order/fields.h"
#include "support/table.h"

static const char armies[] = "id,side,name,arm,grade\n"
                             "1,Union,Adams,infantry,regular\n"
                             "2,Union,Baker,infantry,poor\n"
                             "3,Union,Clark,infantry,elite\n"
                             "4,Union,Davis,cavalry,regular\n"
                             "5,Union,Eaton,artillery,regular\n"
                             "6,Union,General Ford,leader,\n"
                             "21,Confederate,Gist,infantry,regular\n"
                             "22,Confederate,Hoke,cavalry,regular\n"
                             "23,Confederate,Ives,artillery,regular\n"
                             "24,Confederate,General Jones,leader,\n";

static Table *battle(const char *settings)
{
    return table_new("portable", armies, settings);
}

static void assert_chance(Table *t, const char *order, const char *quantity, const char *outcome,
                          double expected)
{
    preview(t, order);
    g_assert_cmpfloat_with_epsilon(chance(t, quantity, outcome), expected, 1e-9);
}

static int modifier(Table *t, const char *order, const char *name)
{
    preview(t, order);
    return quantity(t, name);
}

static void a_poor_unit_next_to_an_enemy_routs_on_a_two(void)
{
    g_autoptr(Table) t = battle(NULL);
    play(t, "lose 2 1; rally 2 enemy roll 2");
    g_assert_true(has_status(t, "2", "removed"));
    assert_has(said(t), "Union has lost 1 unit");
}

static void a_regular_unit_on_a_four_stays_disordered_and_may_fall_back(void)
{
    g_autoptr(Table) t = battle(NULL);
    play(t, "lose 1 1; rally 1 roll 4");
    assert_field(t, "1", "morale", "disordered");
    assert_has(said(t), "may fall back 1 square");
    g_assert_cmpstr(due(t), ==, "[retreat 1]");
    play(t, "retreat 1");
    g_assert_true(has_status(t, "1", "fell-back"));
    refuse(t, "retreat 1", "no rally result");
}

static void a_poor_unit_with_commander_and_support_rallies_on_a_four(void)
{
    g_autoptr(Table) t = battle(NULL);
    play(t, "lose 2 1; rally 2 commander support roll 4");
    assert_field(t, "2", "morale", "good");
    refuse(t, "rally 2", "good order");
}

static void every_total_of_the_rally_chart(void)
{
    static const char *const results[] = {
        "routs", "must fall back", "must fall back", "may fall back", "may fall back", "rallies", "rallies"};
    g_autoptr(Table) t = battle(NULL);
    play(t, "lose 1+2+3 1");
    for (int total = 0; total <= 6; total++) {
        g_autofree char *order = g_strdup_printf("rally 1 %+d roll 1", total - 1);
        play(t, total == 1 ? "rally 1 roll 1" : order);
        assert_has(said(t), results[total]);
        play(t, "undo");
    }
    g_assert_cmpint(modifier(t, "rally 3", "drm"), ==, 1);
    assert_chance(t, "rally 2 enemy", "morale", "routed", 2.0 / 6);
    assert_chance(t, "rally 1", "morale", "good", 2.0 / 6);
    play(t, "attach 6 1");
    g_assert_cmpint(modifier(t, "rally 1 commander", "drm"), ==, 1);
}

static void support_counts_only_when_switched_on(void)
{
    g_autoptr(Table) t = battle(NULL);
    play(t, "lose 1 1");
    g_assert_cmpint(modifier(t, "rally 1 support", "drm"), ==, 1);
    play(t, "switch support off");
    refuse(t, "rally 1 support", "switched off");
    g_assert_cmpint(modifier(t, "rally 1 support anyway", "drm"), ==, 0);
}

static void a_unit_that_fell_back_moves_only_when_switched_on(void)
{
    g_autoptr(Table) t = battle(NULL);
    play(t, "lose 1+3 1; next; next; rally 1 roll 1; rally 3 roll 3; next; move 1; undo");
    play(t, "switch move-after-retreat off");
    refuse(t, "move 1", "may not move");
    play(t, "move 3; next; next; next; next; move 1");
}

static void a_limited_commander_helps_only_his_own_unit_to_fight(void)
{
    g_autoptr(Table) t = battle(NULL);
    play(t, "lose 3 1");
    g_assert_cmpint(modifier(t, "charge 1 21 commander", "drm.1"), ==, 1);
    g_assert_cmpint(modifier(t, "charge 1 21 21:commander", "drm.21"), ==, 1);
    g_assert_cmpint(modifier(t, "charge 1 21 their-commander", "drm.21"), ==, 1);
    g_assert_cmpint(quantity(t, "drm.1"), ==, 0);
    play(t, "switch limited-commanders on");
    g_assert_cmpint(modifier(t, "charge 1 21 commander", "drm.1"), ==, 0);
    assert_has(warned(t), "Limited commanders");
    g_assert_cmpint(modifier(t, "fire 1 21 moved commander", "drm.1"), ==, 0);
    g_assert_cmpint(modifier(t, "rally 3 commander", "drm"), ==, 2);
    play(t, "attach 6 1");
    g_assert_cmpint(modifier(t, "charge 1 21", "drm.1"), ==, 1);
}

static void a_hit_disorders_and_in_close_combat_pushes_back(void)
{
    g_autoptr(Table) t = battle(NULL);
    play(t, "set 21 cover=woods; fire 1 21 3 roll 5");
    assert_field(t, "21", "morale", "disordered");
    g_assert_null(strstr(said(t), "back"));
    play(t, "undo; charge 1 21 roll 4 6");
    assert_field(t, "21", "morale", "disordered");
    assert_has(said(t), "Move it back 1 square");
    g_assert_false(adj_record_has(who(t, "21"), ADJ_UNIT_COVER));
}

static void what_a_second_hit_does_is_the_umpires_to_set(void)
{
    g_autoptr(Table) t = battle(NULL);
    play(t, "lose 21 2");
    assert_field(t, "21", "morale", "disordered");
    play(t, "chart hits.fire-again.morale=routed; fire 1 21 roll 6");
    g_assert_true(has_status(t, "21", "removed"));
}

/* Each needs a 5 or a 6, and whoever is hit first does not strike. */
static void close_combat_goes_in_its_order_of_striking(void)
{
    g_autoptr(Table) t = battle(NULL);
    play(t, "chart attack-modifiers.flank.value=0");
    assert_chance(t, "charge 1 21", "losses", "1", 2.0 / 3 / 3);
    assert_chance(t, "charge 1 23", "losses", "1", 2.0 / 3 / 3);
    assert_chance(t, "charge 1 21 flank", "losses", "1", 1.0 / 3);
    assert_chance(t, "charge 1 21 21:rear", "losses", "1", 1.0 / 3);
    assert_chance(t, "charge 4 22", "losses", "1", 1.0 / 3);
    assert_chance(t, "charge 4 22", "winner", "Confederate", 2.0 / 3);

    play(t, "charge 1+2+3 21 3:flank roll 4 5 5");
    assert_field(t, "3", "morale", "good");
    assert_field(t, "1", "morale", "disordered");
    assert_field(t, "21", "morale", "disordered");
    play(t, "charge 4 22 roll 4 5");
    assert_field(t, "4", "morale", "disordered");
}

static void cover_uphill_and_works_cost_the_attacker_one(void)
{
    static const char *const orders[] = {"charge 1 21 woods", "charge 1 21 cover", "charge 1 21 uphill",
                                         "charge 1 21 works", "charge 1 21 works uphill"};
    g_autoptr(Table) t = battle(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(orders); i++) {
        g_assert_cmpint(modifier(t, orders[i], "drm.1"), ==, -1);
        g_assert_cmpint(quantity(t, "drm.21"), ==, 0);
    }
}

static void who_may_not_attack(void)
{
    g_autoptr(Table) t = battle(NULL);
    refuse(t, "charge 5 21", "cannot attack");
    refuse(t, "charge 6 21", "cannot attack");
    refuse(t, "charge 1 22", "mounted cavalry");
    play(t, "form 4 dismounted");
    refuse(t, "charge 4 22", "mounted cavalry");
    play(t, "form 22 dismounted; charge 1 22 roll 5");
    assert_field(t, "1", "morale", "disordered");
}

static void a_lone_commander_is_hit_without_a_roll(void)
{
    g_autoptr(Table) t = battle(NULL);
    assert_chance(t, "charge 1 24", "losses", "1", 1);
    play(t, "charge 1 24 fate=killed");
    g_assert_true(has_status(t, "24", "removed"));
    play(t, "undo; attach 24 21");
    refuse(t, "charge 1 24", "is with");
    play(t, "fire 1 21 roll 6 12");
    g_assert_true(has_status(t, "24", "removed"));
}

static void each_arm_has_its_reach_and_pace_in_whole_squares(void)
{
    g_autoptr(Table) t = battle(NULL);
    play(t, "fire 1 21 3 roll 1; fire 4 21 2 roll 1; fire 5 21 6 roll 1");
    refuse(t, "fire 1 21 4", "Out of range");
    refuse(t, "fire 4 21 3", "Out of range");
    refuse(t, "fire 5 21 7", "Out of range");
    refuse(t, "fire 1 21 1.5", "whole");
    g_assert_cmpint(modifier(t, "move 1", "allowance"), ==, 2);
    g_assert_cmpint(modifier(t, "move 4", "allowance"), ==, 3);
    g_assert_cmpint(modifier(t, "move 4+1", "allowance"), ==, 2);
}

static void a_better_placed_firer_never_does_worse(void)
{
    g_autoptr(Table) t = battle(NULL);
    assert_chance(t, "fire 1 21 commander", "losses", "1", 4.0 / 6);
    assert_chance(t, "fire 1 21", "losses", "1", 3.0 / 6);
    play(t, "move 1");
    assert_chance(t, "fire 1 21", "losses", "1", 2.0 / 6);
    assert_chance(t, "fire 1 21 woods", "losses", "1", 1.0 / 6);
    assert_chance(t, "fire 1 21 works", "losses", "1", 1.0 / 6);
    play(t, "lose 1 1");
    assert_chance(t, "fire 1 21", "losses", "1", 1.0 / 6);
    assert_chance(t, "charge 1 21", "losses", "1", 2.0 / 3 / 6);
}

static void odds_are_exact(void)
{
    g_autoptr(Table) t = battle(NULL);
    play(t, "attach 24 21; lose 2 1");
    assert_odds_are_exact(t, "fire 1+5 21 2");
    assert_odds_are_exact(t, "charge 1+2 21 2:flank");
    assert_odds_are_exact(t, "rally 2 enemy");
    assert_odds_are_exact(t, "initiative");
}

static void results_may_be_read_from_the_book(void)
{
    g_autoptr(Table) t = battle(NULL);
    play(t, "results book; fire 1 21 losses=1; charge 1 23 losses=0 losses.1=1; rally 21 morale=routed");
    g_assert_cmpuint(t->last->entry->rolls->len, ==, 0);
    assert_field(t, "1", "morale", "disordered");
    assert_field(t, "23", "morale", "good");
    g_assert_true(has_status(t, "21", "removed"));
    play(t, "charge 3 23 winner=Union");
    assert_field(t, "23", "morale", "disordered");
}

static void every_disordered_unit_is_due_in_its_sides_rally_phase(void)
{
    g_autoptr(Table) t = battle(NULL);
    play(t, "lose 1+2+21 1; next");
    g_assert_cmpstr(due(t), ==, "[initiative]");
    play(t, "initiative roll 6 1; next");
    g_assert_cmpstr(due(t), ==, "[rally 1][rally 2]");
    play(t, "rally 1 roll 1; next");
    g_assert_cmpstr(due(t), ==, "[rally 2]");
    play(t, "rally 2 roll 6; lose 3 1; next");
    g_assert_cmpstr(due(t), ==, "[rally 21]");
}

static void the_side_with_the_initiative_goes_first(void)
{
    static const char *const phases[] = {"Confederate rally", "Confederate moves", "Union rally",
                                         "Union moves",       "Exhaustion",        "Turn 2"};
    g_autoptr(Table) t = battle(NULL);
    assert_chance(t, "initiative", "winner", "Union", 21.0 / 36);
    play(t, "next; initiative roll 2 3");
    for (size_t i = 0; i < G_N_ELEMENTS(phases); i++) {
        play(t, "next");
        assert_has(said(t), phases[i]);
    }
    play(t, "next; initiative roll 4 4");
    assert_has(said(t), "Confederate has the initiative");
}

static void a_side_that_has_lost_half_its_units_may_not_attack(void)
{
    g_autoptr(Table) t = battle(NULL);
    play(t, "set 2+3 morale=routed; remove 6");
    g_assert_false(has_status(t, "Union", "exhausted"));
    play(t, "remove 5");
    g_assert_true(has_status(t, "Union", "exhausted"));
    g_assert_cmpstr(due(t), ==, "[add Union arm=leader][end Confederate]");
    refuse(t, "charge 1 21", "Exhaustion");
    play(t, "fire 1 21 roll 1; charge 21 1 roll 5; set Union exhaustion=4; charge 1 21 roll 1 1");
    play(t, "set 2 removed=no; end");
    assert_field(t, "2", "morale", "disordered");
    assert_has(said(t), "Union lost 2 units of 5.");
}

static void first_bull_run_has_its_armies_and_reinforcements(void)
{
    g_autoptr(Table) t = table_new("portable", "first-bull-run", NULL);
    g_assert_cmpint(adj_tally(t->context, who(t, "Union")).units, ==, 9);
    g_assert_cmpint(adj_tally(t->context, who(t, "Confederate")).units, ==, 11);
    assert_field(t, "Union", "exhaustion", "5");
    assert_field(t, "Confederate", "exhaustion", "6");
    for (const AdjRecord *unit = NULL; (unit = adj_state_next(t->context->state, unit, ADJ_WHO_TROOPS));)
        g_assert_cmpint(adj_record_is(unit, ADJ_UNIT_GRADE, "regular"), ==,
                        strstr("Jackson Sherman Stuart", adj_record_name(unit)) != NULL);
    g_assert_true(adj_charts_is_on(t->context->charts, "limited-commanders"));
    refuse(t, "move Franklin", "has not arrived");
    play(t, "set game turn=2 phase=first-action");
    g_assert_cmpstr(due(t), ==, "[move 103][move 109][move 110]");
}

static void a_roster_for_other_rules_is_read_for_what_it_has(void)
{
    g_autoptr(Table) t = table_new("portable",
                                   "id,side,name,men,grade,weapon,guns,rating\n"
                                   "1,Union,1st Maine,400,veteran,rifled musket,,\n"
                                   "2,Union,Battery A,90,elite,,2 Napoleon + 2 Blakely,\n"
                                   "3,Confederate,1st Texas,350,green,flintlock,0,\n",
                                   NULL);
    assert_field(t, "1", "grade", "regular");
    assert_field(t, "1", "men", "400");
    assert_field(t, "2", "arm", "artillery");
    g_autoptr(AdjView) battery = adj_view_new(t->context, who(t, "2"));
    g_assert_cmpint(battery->guns, ==, 4);
    g_assert_false(adj_field_is_shown(t->context, who(t, "2"), ADJ_UNIT_GUNS));
    assert_field(t, "3", "arm", "infantry");
    assert_field(t, "3", "grade", "poor");
    for (guint each = ADJ_UNIT_WEAPON; each <= ADJ_UNIT_RATING; each++)
        g_assert_cmpint(adj_field_is_shown(t->context, who(t, "1"), each), ==,
                        each == ADJ_UNIT_MORALE || each == ADJ_UNIT_COVER);
}

static void works_face_the_front_unless_the_order_names_them(void)
{
    g_autoptr(Table) t = battle(NULL);
    play(t, "set 21 cover=works; set 23 cover=woods");
    g_assert_cmpint(modifier(t, "charge 1+3 21 3:flank", "drm.1"), ==, -1);
    g_assert_cmpint(quantity(t, "drm.3"), ==, 1);
    g_assert_cmpint(modifier(t, "charge 1 21 21:rear", "drm.1"), ==, 1);
    g_assert_cmpint(modifier(t, "charge 1 21 flank works", "drm.1"), ==, 0);
    g_assert_cmpint(modifier(t, "charge 1 23 flank", "drm.1"), ==, 0);
}

static void a_unit_that_left_its_square_this_turn_has_not_stood_still(void)
{
    g_autoptr(Table) t = battle(NULL);
    play(t, "move 1; lose 3 1; next; next; rally 3 -1 roll 1");
    g_assert_cmpint(modifier(t, "fire 1 21", "drm.1"), ==, 0);
    g_assert_cmpint(modifier(t, "fire 3 21", "drm.3"), ==, -1);
}

static void an_attack_from_a_distance_is_a_move(void)
{
    g_autoptr(Table) t = battle("-move-after-retreat");
    play(t, "set 1+2 cover=woods; charge 1 21 2 roll 1 1; charge 2 21 1 roll 1 1");
    assert_field(t, "1", "moved", "yes");
    assert_field(t, "1", "cover", "none");
    assert_field(t, "2", "cover", "woods");
    play(t, "lose 3 1; rally 3 roll 1");
    refuse(t, "charge 3 21 2", "may not move");
    play(t, "charge 3 21 1 roll 1 1");
}

static void what_disorder_brought_ends_with_it_or_when_passed_up(void)
{
    g_autoptr(Table) t = battle(NULL);
    play(t, "lose 1+2 1; next; initiative roll 6 1; next; rally 1 roll 4; next");
    g_assert_cmpstr(due(t), ==, "[rally 2][retreat 1]");
    play(t, "fire 1 21 roll 1; set 2 morale=good; lose 2 1");
    g_assert_cmpstr(due(t), ==, "");
    assert_field(t, "21", "shot_at", "yes");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("portable", a_poor_unit_next_to_an_enemy_routs_on_a_two);
    ADD_TEST("portable", a_regular_unit_on_a_four_stays_disordered_and_may_fall_back);
    ADD_TEST("portable", a_poor_unit_with_commander_and_support_rallies_on_a_four);
    ADD_TEST("portable", every_total_of_the_rally_chart);
    ADD_TEST("portable", support_counts_only_when_switched_on);
    ADD_TEST("portable", a_unit_that_fell_back_moves_only_when_switched_on);
    ADD_TEST("portable", a_limited_commander_helps_only_his_own_unit_to_fight);
    ADD_TEST("portable", a_hit_disorders_and_in_close_combat_pushes_back);
    ADD_TEST("portable", what_a_second_hit_does_is_the_umpires_to_set);
    ADD_TEST("portable", close_combat_goes_in_its_order_of_striking);
    ADD_TEST("portable", cover_uphill_and_works_cost_the_attacker_one);
    ADD_TEST("portable", who_may_not_attack);
    ADD_TEST("portable", a_lone_commander_is_hit_without_a_roll);
    ADD_TEST("portable", each_arm_has_its_reach_and_pace_in_whole_squares);
    ADD_TEST("portable", a_better_placed_firer_never_does_worse);
    ADD_TEST("portable", odds_are_exact);
    ADD_TEST("portable", results_may_be_read_from_the_book);
    ADD_TEST("portable", every_disordered_unit_is_due_in_its_sides_rally_phase);
    ADD_TEST("portable", the_side_with_the_initiative_goes_first);
    ADD_TEST("portable", a_side_that_has_lost_half_its_units_may_not_attack);
    ADD_TEST("portable", first_bull_run_has_its_armies_and_reinforcements);
    ADD_TEST("portable", a_roster_for_other_rules_is_read_for_what_it_has);
    ADD_TEST("portable", works_face_the_front_unless_the_order_names_them);
    ADD_TEST("portable", a_unit_that_left_its_square_this_turn_has_not_stood_still);
    ADD_TEST("portable", an_attack_from_a_distance_is_a_move);
    ADD_TEST("portable", what_disorder_brought_ends_with_it_or_when_passed_up);
    return g_test_run();
}
