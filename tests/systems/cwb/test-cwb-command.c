/* The command rules of the Civil War Brigade series. In the example Lee is rated 4, Reynolds 3, Doubleday 2,
 * and Hill and Heth 1. Hill's corps has no orders, and Heth's division is attacking. */
#include "engine/army/view.h"
#include "support/table.h"

#define RIDGE(settings) table_new("cwb", "mcphersons-ridge", settings)
#define HALF_TURN "next; next; next; next"
#define TURN HALF_TURN "; " HALF_TURN

static const char corps_of_three[] = "id,side,corps,division,name,arm,strength,rating,wreck\n"
                                     "1,Confederate,Ewell,Early,Hays,infantry,10,,4\n"
                                     "2,Confederate,Ewell,Rodes,Doles,infantry,10,,4\n"
                                     "3,Confederate,Ewell,Johnson,Steuart,infantry,10,,4\n"
                                     "4,Confederate,Ewell,,Richard Ewell,leader,,3,\n"
                                     "5,Confederate,Ewell,Early,Jubal Early,leader,,2,\n"
                                     "6,Confederate,Ewell,Rodes,Robert Rodes,leader,,1,\n"
                                     "20,Union,,,Coster,infantry,10,,\n";

static void assert_quantity(Table *t, const char *order, const char *name, int expected)
{
    preview(t, order);
    g_assert_cmpint(quantity(t, name), ==, expected);
}

static void assert_in_36(Table *t, const char *name, const char *outcome, int ways)
{
    g_assert_cmpfloat_with_epsilon(chance(t, name, outcome), ways / 36.0, 1e-9);
}

static gboolean is_due(Table *t, const char *order)
{
    return strstr(due(t), order) != NULL;
}

static void an_order_costs_its_method_and_its_type(void)
{
    g_autoptr(Table) t = RIDGE(NULL);
    assert_quantity(t, "order Hill move 5 oral", "command_points", 3 + 1);
    assert_quantity(t, "order Hill move in-person", "command_points", 3 + 1);
    assert_quantity(t, "order Hill defend 5", "command_points", 5 + 1);
    assert_quantity(t, "order Hill defend 5 complex oral", "command_points", 3 + 3);
    assert_quantity(t, "order Hill attack 5", "command_points", 5 + 3);
    refuse(t, "order Hill attack 5 simple", "cannot be for an attack");
}

static void points_go_by_the_commanders_rating_and_do_not_carry_over(void)
{
    static const int points[] = {8, 12, 12, 16, 16};
    for (int rating = 0; rating <= 4; rating++) {
        g_autoptr(Table) t = RIDGE(NULL);
        g_autofree char *set = g_strdup_printf("set 213 rating=%d; order Union move 5 oral; " TURN, rating);
        play(t, set);
        for (int spent = 0; spent < points[rating]; spent += 4)
            play(t, "order Hill move 5 oral");
        assert_has(said(t), "has 0 command points left");
        refuse(t, "order Hill move 5 oral", "costs 4 command points");
        play(t, "order Buford move 5 oral");
        assert_has(warned(t), "not the command phase of Union");
    }
}

static void delivery_takes_a_turn_for_each_ten_points_or_part(void)
{
    g_autoptr(Table) t = RIDGE(NULL);
    assert_quantity(t, "order Hill move 1", "delivery", 2);
    assert_quantity(t, "order Hill move 10", "delivery", 2);
    assert_quantity(t, "order Hill move 10.5", "delivery", 3);
    assert_quantity(t, "order Hill move 30 in-person", "delivery", 1);
    refuse(t, "order Hill move", "Leader MP away");
    play(t, "order Hill move 11; " TURN);
    g_assert_false(is_due(t, "accept"));
    refuse(t, "accept Hill", "not delivered until turn 3");
    play(t, TURN);
    g_assert_true(is_due(t, "[accept Hill]"));
}

static void the_second_sides_rolls_wait_for_its_own_command_phase(void)
{
    g_autoptr(Table) t = RIDGE(NULL);
    play(t, HALF_TURN "; order Buford move 3; " HALF_TURN);
    g_assert_false(is_due(t, "accept"));
    play(t, HALF_TURN);
    g_assert_true(is_due(t, "[accept Buford]"));
    play(t, HALF_TURN);
    g_assert_true(is_due(t, "[accept Buford]"));
}

static void the_acceptance_value_adds_ratings_method_and_type(void)
{
    static const struct {
        const char *order;
        const char *accept;
        int value;
    } cases[] = {{"order Hill move 5", "accept Hill anyway", 4 + 1},
                 {"order Hill attack 5 oral", "accept Hill anyway", 4 + 1 - 1 - 2},
                 {"order Hill move in-person", "accept Hill", 4 + 1 + 2},
                 {"order Heth move 5 sender=212", "accept Heth anyway", 1 + 1},
                 {"order Confederate move 5", "accept Confederate anyway", 4 + 2},
                 {"order 203 move 5", "accept 203 anyway", 4 + 2},
                 {"order 103 move 5", "accept 103 anyway", 3 + 2}};
    g_autoptr(Table) t = RIDGE(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        play(t, cases[i].order);
        assert_quantity(t, cases[i].accept, "acceptance_value", cases[i].value);
        play(t, "undo");
    }
}

static void orders_already_held_move_the_column_left(void)
{
    g_autoptr(Table) t = RIDGE(NULL);
    play(t, "order Hill move in-person");
    preview(t, "accept Hill"); /* 6,7: accepted on 4, 5, 9 and 10 */
    assert_in_36(t, "acceptance", "A", 3 + 4 + 4 + 3);
    play(t, "set Hill orders=defend");
    preview(t, "accept Hill"); /* 4,5: on 5 and 9 */
    assert_in_36(t, "acceptance", "A", 4 + 4);
    assert_odds_are_exact(t, "accept Hill");
    preview(t, "accept Hill -20"); /* the first column takes anything less */
    assert_in_36(t, "acceptance", "Dt", 1 + 2 + 3 + 2 + 1);
}

static void delays_clear_from_the_next_turn_on_two_or_on_one(void)
{
    g_autoptr(Table) t = RIDGE(NULL);
    play(t, "order Hill attack in-person; accept Hill acceptance=D1");
    refuse(t, "delay Hill", "has had its roll");
    play(t, TURN);
    g_assert_true(is_due(t, "[delay Hill]"));
    play(t, "delay Hill roll 3");
    g_assert_false(is_due(t, "delay"));
    assert_field(t, "Hill", "orders", "none");
    play(t, "undo; delay Hill roll 2");
    assert_field(t, "Hill", "orders", "attack");

    play(t, "order Hill move in-person; accept Hill acceptance=D2; " TURN "; delay Hill roll 2");
    assert_field(t, "Hill", "orders", "attack");
    play(t, "undo; delay Hill roll 1");
    assert_field(t, "Hill", "orders", "move");
}

static void a_delayed_order_is_cancelled_by_any_but_a_distorted_one(void)
{
    g_autoptr(Table) t = RIDGE("-lasting-distortion");
    play(t, "order Hill attack in-person; accept Hill acceptance=D1; order Hill defend in-person");
    play(t, "accept Hill acceptance=Dt");
    g_assert_true(has_status(t, "Hill", "delayed"));
    play(t, "undo; accept Hill acceptance=A");
    g_assert_false(has_status(t, "Hill", "delayed"));
    play(t, "undo; initiative Hill move roll 12");
    g_assert_false(has_status(t, "Hill", "delayed"));
    play(t, "undo; accept Hill acceptance=D2");
    assert_has(said(t), "delayed order of turn 1 is cancelled");
    play(t, TURN "; delay Hill roll 1");
    assert_field(t, "Hill", "orders", "defend");
    refuse(t, "delay Hill", "no order that is delayed");
}

static void a_distortion_lasts_until_a_six_only_under_the_option(void)
{
    g_autoptr(Table) plain = RIDGE("-lasting-distortion");
    g_autoptr(Table) t = RIDGE("lasting-distortion");
    const char *orders = "order Hill move in-person; accept Hill roll 2; order Hill move in-person";
    play(plain, orders);
    g_assert_true(is_due(plain, "[accept Hill]"));
    play(t, orders);
    refuse(t, "accept Hill", "takes no new orders");
    refuse(t, "initiative Hill", "takes no new orders");
    play(t, TURN "; delay Hill roll 5");
    g_assert_cmpstr(due(t), ==, "[note Meredith's brigade enters this turn.]");
    play(t, TURN "; delay Hill roll 6");
    g_assert_true(is_due(t, "[accept Hill]"));
}

static void initiative_goes_by_rating_and_superiors(void)
{
    static const int needed[] = {12, 11, 11, 10, 9};
    g_autoptr(Table) t = RIDGE(NULL);
    for (int rating = 0; rating <= 4; rating++) {
        g_autofree char *set = g_strdup_printf("set 211 rating=%d", rating);
        play(t, set);
        assert_quantity(t, "initiative Heth", "needed", needed[rating]);
    }
    play(t, "set 211+212+213 anti_initiative=-1");
    assert_quantity(t, "initiative 211", "initiative_points", 4 - 1 - 1);
    assert_in_36(t, "initiative", "succeeds", 3);
    assert_in_36(t, "initiative", "loose-cannon", 1);
    refuse(t, "initiative 213", "Only the leader of a corps or division");
}

static void initiative_is_free_at_once_and_tried_once_a_turn(void)
{
    g_autoptr(Table) t = RIDGE(NULL);
    play(t, "initiative Hill attack \"Go in at once\" roll 10");
    assert_field(t, "Hill", "orders", "none");
    refuse(t, "initiative Hill", "has had its try");
    refuse(t, "initiative Heth", "has had its try");
    play(t, TURN "; initiative Hill attack \"Go in at once\" roll 11");
    assert_field(t, "Hill", "goal", "\"Go in at once\"");
    play(t, "order Heth attack 1; order Pegram attack 1");
}

static void a_loose_cannon_runs_for_a_turn_and_then_has_no_orders(void)
{
    g_autoptr(Table) t = RIDGE(NULL);
    play(t, "initiative Heth defend roll 2; " HALF_TURN);
    g_assert_true(has_status(t, "Heth", "loose-cannon"));
    play(t, HALF_TURN);
    assert_field(t, "Heth", "orders", "none");
}

static void stoppage_goes_by_wrecked_divisions_and_the_leader(void)
{
    g_autoptr(Table) t = table_new("cwb", corps_of_three, NULL);
    refuse(t, "stoppage Ewell", "no orders to attack");
    play(t, "set Ewell orders=attack");
    assert_quantity(t, "stoppage Ewell", "needed", 3); /* the book's worked case */
    play(t, "set 1 strength=6");
    assert_quantity(t, "stoppage Ewell", "needed", 5);
    play(t, "set 2 stragglers=4; set Ewell leader_lost=yes");
    assert_quantity(t, "stoppage Ewell", "stoppage_value", 3);
    assert_in_36(t, "continues", "1", 15); /* 8 or more */
    play(t, "set game time=21:00");
    preview(t, "stoppage Ewell");
    assert_in_36(t, "continues", "1", 3); /* 11 or more */
    play(t, "stoppage Ewell roll 10");
    assert_field(t, "Ewell", "orders", "none");
}

static void a_division_on_its_own_goal_is_a_corps_of_one(void)
{
    g_autoptr(Table) t = table_new("cwb", corps_of_three, NULL);
    play(t, "set Ewell+Early orders=attack; set 1 strength=6 under_fire=1; " TURN);
    g_assert_true(is_due(t, "[stoppage Early]"));
    g_assert_false(is_due(t, "[stoppage Ewell]"));
    assert_quantity(t, "stoppage Early", "needed", 9);
    assert_quantity(t, "stoppage Ewell", "stoppage_value", 1);
}

static void stoppage_is_due_only_after_a_turn_under_small_arms_fire(void)
{
    g_autoptr(Table) t = RIDGE(NULL);
    play(t, TURN);
    g_assert_false(is_due(t, "stoppage"));
    play(t, "set 201 under_fire=2; " TURN);
    g_assert_true(is_due(t, "[stoppage Heth]"));
    play(t, "stoppage Heth roll 3; " TURN);
    g_assert_false(is_due(t, "stoppage"));
    assert_field(t, "Heth", "orders", "attack");
}

static void a_defence_checks_at_plus_one_by_night_too_only_under_the_option(void)
{
    const char *orders = "set 103 under_fire=1; " TURN "; set 103 under_fire=2; " HALF_TURN;
    g_autoptr(Table) plain = RIDGE("-defensive-orders");
    play(plain, orders);
    g_assert_false(is_due(plain, "stoppage"));
    refuse(plain, "stoppage Buford", "switched off");

    g_autoptr(Table) t = RIDGE("defensive-orders");
    play(t, orders);
    g_assert_true(is_due(t, "[stoppage Buford]"));
    play(t, "set game time=21:00; set Buford leader_lost=yes; stoppage Buford roll 7");
    assert_has(said(t), "holds its ground");
    play(t, "undo; stoppage Buford roll 6");
    assert_has(said(t), "emergency retreat of at least 12 MP");
    play(t, "next");
    g_assert_true(is_due(t, "[retreat Buford]"));
    play(t, "retreat Buford");
    g_assert_false(is_due(t, "retreat"));
}

static void due_follows_the_order_of_the_rules(void)
{
    g_autoptr(Table) t = RIDGE(NULL);
    play(t, "order Hill move 5 oral; order Pegram move in-person; accept Pegram acceptance=D1");
    play(t, "set 201 under_fire=1; " TURN);
    g_assert_cmpstr(due(t), ==,
                    "[stoppage Heth][delay Pegram][accept Hill][initiative Hill][note Meredith's brigade "
                    "enters this turn.]");
}

static void the_log_keeps_the_wording_as_it_was_typed(void)
{
    g_autoptr(Table) t = RIDGE(NULL);
    refuse(t, "order Hill attack 5 take the ridge", "goes in quotes");
    play(t, "order Hill attack \"Roll on at 5, anyway <b>%s\" in-person; accept Hill roll 5");
    play(t, "order Hill move 12 oral \"Fall back\"");
    table_reopen(t);
    g_autoptr(AdjView) view = adj_view_new(t->context, who(t, "Hill"));
    g_assert_cmpuint(view->notes->len, ==, 2);
    g_assert_cmpstr(g_array_index(view->notes, AdjNote, 0).text, ==, "Roll on at 5, anyway <b>%s");
    g_assert_cmpstr(g_array_index(view->notes, AdjNote, 0).state, ==, "In force");
    g_assert_cmpstr(g_array_index(view->notes, AdjNote, 1).detail, ==,
                    "From Robert E. Lee · Oral, by an aide · Simple · Sent on turn 1, delivery on turn 3");
    g_autoptr(AdjView) army = adj_view_new(t->context, who(t, "Confederate"));
    g_assert_cmpuint(army->notes->len, ==, 3);
}

static void assert_leads(Table *t, const char *leader, const char *formation)
{
    g_assert_true(adj_unit_is_present(t->context->state, who(t, leader)));
    g_assert_true(adj_army_parent(t->context->state, who(t, leader)) == who(t, formation));
}

static void a_division_gets_a_new_leader_with_a_new_label(void)
{
    g_autoptr(Table) t = table_new("cwb", corps_of_three, NULL);
    g_autofree char *start = snapshot(t);
    play(t, "attach 5 1; fire 20 1 1 result=1 fate=wounded");
    /* The army's trains have 7 and 8. */
    assert_has(said(t), "A replacement, 9, rated 0, takes command of Early");
    g_assert_true(has_status(t, "5", "removed"));
    assert_leads(t, "9", "Early");
    assert_field(t, "Early", "leader_lost", "yes");
    assert_field(t, "Ewell", "leader_lost", "no");
    play(t, "undo 2");
    g_autofree char *undone = snapshot(t);
    g_assert_cmpstr(undone, ==, start);
}

static void the_senior_division_commander_takes_over_a_corps(void)
{
    g_autoptr(Table) t = table_new("cwb", corps_of_three, NULL);
    play(t, "set Ewell orders=attack; attach 4 1; fire 20 1 1 result=1 fate=killed");
    assert_leads(t, "5", "Ewell");
    assert_leads(t, "9", "Early");
    assert_field(t, "Early", "leader_lost", "yes");
    assert_quantity(t, "stoppage Ewell wrecked=1", "needed", 6); /* rated 2 now */
    assert_field(t, "Ewell", "leader_lost", "yes");
}

static void a_fallen_army_commander_moves_everyone_up(void)
{
    g_autoptr(Table) t = RIDGE(NULL);
    play(t, "attach 213 201; fire 101 201 1 result=1 fate=killed");
    assert_leads(t, "212", "Confederate");
    assert_leads(t, "211", "Hill");
    assert_leads(t, "Replacement", "Heth");
    play(t, "order Hill attack 5");
    assert_has(said(t), "has 4 command points left");
}

static void fire_from_small_arms_calls_for_a_check_and_fire_from_guns_does_not(void)
{
    g_autoptr(Table) t = RIDGE(NULL);
    play(t, "fire 104 201 3; " TURN);
    g_assert_false(is_due(t, "stoppage"));
    play(t, "fire 101 202 2 roll 2; " TURN);
    g_assert_true(is_due(t, "[stoppage Heth]"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("cwb-command", an_order_costs_its_method_and_its_type);
    ADD_TEST("cwb-command", points_go_by_the_commanders_rating_and_do_not_carry_over);
    ADD_TEST("cwb-command", delivery_takes_a_turn_for_each_ten_points_or_part);
    ADD_TEST("cwb-command", the_second_sides_rolls_wait_for_its_own_command_phase);
    ADD_TEST("cwb-command", the_acceptance_value_adds_ratings_method_and_type);
    ADD_TEST("cwb-command", orders_already_held_move_the_column_left);
    ADD_TEST("cwb-command", delays_clear_from_the_next_turn_on_two_or_on_one);
    ADD_TEST("cwb-command", a_delayed_order_is_cancelled_by_any_but_a_distorted_one);
    ADD_TEST("cwb-command", a_distortion_lasts_until_a_six_only_under_the_option);
    ADD_TEST("cwb-command", initiative_goes_by_rating_and_superiors);
    ADD_TEST("cwb-command", initiative_is_free_at_once_and_tried_once_a_turn);
    ADD_TEST("cwb-command", a_loose_cannon_runs_for_a_turn_and_then_has_no_orders);
    ADD_TEST("cwb-command", stoppage_goes_by_wrecked_divisions_and_the_leader);
    ADD_TEST("cwb-command", a_division_on_its_own_goal_is_a_corps_of_one);
    ADD_TEST("cwb-command", stoppage_is_due_only_after_a_turn_under_small_arms_fire);
    ADD_TEST("cwb-command", a_defence_checks_at_plus_one_by_night_too_only_under_the_option);
    ADD_TEST("cwb-command", due_follows_the_order_of_the_rules);
    ADD_TEST("cwb-command", the_log_keeps_the_wording_as_it_was_typed);
    ADD_TEST("cwb-command", a_division_gets_a_new_leader_with_a_new_label);
    ADD_TEST("cwb-command", the_senior_division_commander_takes_over_a_corps);
    ADD_TEST("cwb-command", a_fallen_army_commander_moves_everyone_up);
    ADD_TEST("cwb-command", fire_from_small_arms_calls_for_a_check_and_fire_from_guns_does_not);
    return g_test_run();
}
