/* The clock, movement, stragglers and ammunition of the Civil War Brigade series. */
#include "engine/army/supply.h"
#include "engine/kit/sequence.h"
#include "game/sequel.h"
#include "systems/cwb/cwb-field-armies.h"

#define FIELD() in_the_field("1863-07-01", NULL)

static void turns_last_half_an_hour_by_day_and_an_hour_at_night(void)
{
    g_autoptr(Table) t = FIELD();
    play(t, "set game time=19:30");
    pass_phases(t, 7);
    assert_field(t, "game", "time", "20:00");
    assert_has(said(t), "Night falls");
    pass_turns(t, 1);
    assert_field(t, "game", "time", "21:00");
    play(t, "set game time=4:00");
    pass_turns(t, 1);
    assert_has(said(t), "Day breaks");
    pass_turns(t, 1);
    g_assert_cmpint(adj_sequence_time_of(t->context, 5), ==, 5 * 60 + 30);
}

static void the_confederates_go_first_wherever_the_roster_lists_them(void)
{
    g_autoptr(Table) t = table_new("cwb", "side,name,men\nUnion,Ward,1400\nCSA,Law,1000\n", NULL);
    g_assert_true(adj_sequence_is_active(t->context, who(t, "Law")));
    g_assert_false(adj_sequence_is_active(t->context, who(t, "Ward")));
}

static void the_date_moves_on_at_midnight_and_back_with_the_turn(void)
{
    g_autoptr(Table) t = in_the_field("1863-12-31", NULL);
    play(t, "set game time=23:00");
    pass_turns(t, 1);
    assert_field(t, "game", "date", "1864-01-01");
    play(t, "set game turn=1");
    assert_field(t, "game", "date", "1863-12-31");
    assert_field(t, "game", "time", "23:00");
}

static void a_time_of_arrival_counts_night_turns_as_hours(void)
{
    g_autoptr(Table) t = FIELD();
    /* 24 turns from 8 am to 8 pm, then 2 more. */
    play(t, "set 22 arrives=22:00");
    assert_field(t, "22", "arrives", "27");
    play(t, "set game dusk=19:00; set 22 arrives=22:00");
    assert_field(t, "22", "arrives", "26");
    /* 22 turns to dusk, 10 to dawn and 8 more to 9 am on the second day. */
    play(t, "set game turn=35; set 22 arrives=9:00");
    assert_field(t, "22", "arrives", "41");
}

static void the_clock_runs_back_the_way_it_came(void)
{
    static const char *const starts[] = {"8:00", "10:15", "19:30", "23:00"};
    for (size_t i = 0; i < G_N_ELEMENTS(starts); i++) {
        g_autoptr(Table) t = FIELD();
        g_autofree char *order = g_strdup_printf("set game time=%s dusk=20:00 dawn=5:30", starts[i]);
        int times[100];
        play(t, order);
        for (int turn = 1; turn < 100; turn++)
            times[turn] = adj_sequence_time_of(t->context, turn);
        play(t, "set game turn=99");
        for (int turn = 1; turn < 100; turn++)
            g_assert_cmpint(adj_sequence_time_of(t->context, turn), ==, times[turn]);
    }
}

static void each_arm_has_its_allowance_and_the_disorganized_half(void)
{
    static const struct {
        const char *orders;
        int points;
    } cases[] = {{"move 1", 6},
                 {"move 6", 6},
                 {"set 6 formation=mounted; move 6", 12},
                 {"move 10", 6},
                 {"move 8", 13},
                 {"set 7 formation=limbered; move 7", 7},
                 {"move 6+1", 6},
                 {"set 1 morale=disorganized; move 1", 3}};
    g_autoptr(Table) t = FIELD();
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        play(t, cases[i].orders);
        g_assert_cmpint(quantity(t, "allowance"), ==, cases[i].points);
        g_assert_cmpstr(warned(t), ==, "");
    }
}

static void changing_formation_comes_out_of_the_allowance(void)
{
    g_autoptr(Table) t = FIELD();
    play(t, "form 1 column; form 1 column; move 1 2; move 1");
    g_assert_cmpint(quantity(t, "allowance"), ==, 3);
    play(t, "move 1 4");
    assert_has(warned(t), "more than the 3");
    refuse(t, "move 7", "must limber");
    play(t, "form 7 limbered; move 7");
    g_assert_cmpint(quantity(t, "allowance"), ==, 4);
    play(t, "form 6 mounted; move 6");
    g_assert_cmpint(quantity(t, "allowance"), ==, 10);
    pass_turns(t, 1);
    play(t, "move 1");
    g_assert_cmpint(quantity(t, "allowance"), ==, 6);
}

static void the_routed_do_not_move_and_the_wrong_phase_is_a_warning(void)
{
    g_autoptr(Table) t = FIELD();
    play(t, "set 1 morale=routed; move 21");
    assert_has(warned(t), "Confederate movement phase");
    refuse(t, "move 1", "routed");
    refuse(t, "form 1 column", "routed");
}

static void arrivals_are_due_in_their_movement_phase(void)
{
    g_autoptr(Table) t = FIELD();
    refuse(t, "move 22", "has not arrived");
    pass_turns(t, 1);
    assert_has(due(t), "[move 13]");
    assert_lacks(due(t), "[move 22]");
    play(t, "move 13");
    assert_lacks(due(t), "[move 13]");
    pass_phases(t, 4);
    assert_has(due(t), "[move 22]");
}

static void a_forced_march_rolls_on_the_light_half_and_then_the_heavy(void)
{
    g_autoptr(Table) t = FIELD();
    refuse(t, "march 3", "column");
    play(t, "set 3 formation=column morale=disorganized");
    refuse(t, "march 3", "Disorganized");
    play(t, "set 3 morale=shaken; march 3 roll 6");
    assert_field(t, "3", "stragglers", "1");
    assert_has(said(t), "8 movement points");
    assert_odds_are_exact(t, "march 3");
    play(t, "march 3 roll 6");
    assert_field(t, "3", "stragglers", "4");
    assert_has(said(t), "10 movement points");
    refuse(t, "march 3", "as far as it can");
}

static void every_brigade_rolls_in_an_emergency_retreat_and_guns_do_not(void)
{
    g_autoptr(Table) t = FIELD();
    play(t, "set 3 stragglers=5; set 4 stragglers=5; set Ames wreck=1; retreat First roll 6 1 3 1 4 1");
    assert_field(t, "1", "stragglers", "1");
    assert_field(t, "2", "stragglers", "0");
    assert_field(t, "5", "stragglers", "2");
    g_assert_true(has_status(t, "3", "wrecked"));
    assert_has(said(t), "The whole division, Ames, is wrecked");
}

static void recovery_follows_the_table_with_two_more_at_night(void)
{
    /* By morale from A to E, and by the die. */
    static const char *const table[] = {"011112", "001112", "000111", "000011", "000011"};
    g_autoptr(Table) t = FIELD();
    play(t, "set 1+2+3+4+5 stragglers=3; mark 1+2+3+4+5");
    for (int night = 0; night <= 2; night += 2) {
        for (int grade = 0; grade < 5; grade++)
            for (int die = 1; die <= 6; die++) {
                g_autofree char *order = g_strdup_printf("recover %d roll %d", grade + 1, die);
                preview(t, order);
                g_assert_cmpint(quantity(t, "recovered"), ==, table[grade][MIN(die + night, 6) - 1] - '0');
            }
        assert_odds_are_exact(t, "recover 2");
        play(t, "set game time=22:00");
    }
}

static void marking_has_all_its_conditions(void)
{
    g_autoptr(Table) t = FIELD();
    refuse(t, "mark 1", "no stragglers");
    play(t, "set 1+2+3 stragglers=2; set 2 morale=blood-lust; move 3");
    g_assert_cmpstr(due(t), ==, "[mark 1]");
    refuse(t, "mark 2", "normal state");
    refuse(t, "mark 3", "has moved");
    refuse(t, "mark 1 3", "4 hexes or more");
    refuse(t, "mark 1 out-of-command", "command radius");
    refuse(t, "recover 1", "not marked");
    play(t, "mark 1 4; undo; set game time=8:30");
    refuse(t, "mark 1", "whole-hour");
    g_assert_cmpstr(due(t), ==, "");
    play(t, "set game time=9:15; mark 1");
}

static void moving_or_being_joined_loses_the_attempt(void)
{
    static const char *const orders[] = {"move 1", "form 1 column", "join 2 at 1", "mark 1 off"};
    g_autoptr(Table) t = FIELD();
    play(t, "set 1 stragglers=2; mark 1");
    for (size_t i = 0; i < G_N_ELEMENTS(orders); i++) {
        play(t, orders[i]);
        refuse(t, "recover 1", "not marked");
        play(t, "undo");
    }
    pass_phases(t, 2);
    assert_has(due(t), "[recover 1]");
    pass_phases(t, 6);
    g_assert_false(has_status(t, "1", "recovering"));
}

static void recovery_makes_a_brigade_and_its_division_whole(void)
{
    g_autoptr(Table) t = FIELD();
    play(t, "set 1+2 strength=7 stragglers=1; mark 1; next; next");
    g_assert_true(has_status(t, "Union/First/Ames", "wrecked"));
    play(t, "recover 1 roll 6");
    assert_field(t, "1", "stragglers", "0");
    assert_has(said(t), "recovers 1 straggler.");
    assert_has(said(t), "The division Ames is no longer wrecked");
    g_assert_false(has_status(t, "1", "wrecked"));
    assert_lacks(due(t), "recover");
}

static void an_eliminated_brigade_with_two_stragglers_can_come_back(void)
{
    g_autoptr(Table) t = FIELD();
    play(t, "set 5 strength=2; set 4 strength=1; retreat 4+5 roll 6 6; remove 3");
    g_assert_true(has_status(t, "5", "removed"));
    pass_turns(t, 2);
    g_assert_cmpstr(due(t), ==, "[mark 5]");
    refuse(t, "mark 4", "would need 2");
    play(t, "mark 5; next; next; recover 5 roll 4");
    g_assert_true(has_status(t, "5", "removed"));
    play(t, "undo; recover 5 roll 5");
    g_assert_false(has_status(t, "5", "removed"));
    assert_field(t, "5", "stragglers", "1");
}

static void a_second_resupply_changes_nothing(void)
{
    g_autoptr(Table) t = FIELD();
    play(t, "set 1 ammo=low");
    g_assert_cmpstr(due(t), ==, "[resupply 1 from 10]");
    refuse(t, "resupply 1 from 10 3", "within 2 hexes");
    play(t, "resupply 1 from 10 2");
    g_autofree char *before = snapshot(t);
    play(t, "resupply 1 from 10");
    g_autofree char *after = snapshot(t);
    g_assert_cmpstr(before, ==, after);
    assert_field(t, "10", "supply", "4");
    g_assert_false(has_status(t, "1", "low-ammo"));
}

static void a_wagon_runs_dry_and_refills_from_the_army_train_which_does_not(void)
{
    g_autoptr(Table) t = FIELD();
    play(t, "set First ammo=low; resupply First from 10");
    assert_field(t, "10", "supply", "0");
    assert_has(warned(t), "Horse gets nothing");
    refuse(t, "resupply 6 from 10", "is empty");
    refuse(t, "resupply 10 from 10", "army train");
    play(t, "resupply 6; resupply 10");
    assert_field(t, "6", "ammo", "full");
    assert_field(t, "10", "supply", "5");
    play(t, "set 21 ammo=low");
    refuse(t, "resupply 21 from 10", "different sides");
}

static void an_army_with_no_trains_or_pool_is_given_them(void)
{
    g_autoptr(Table) t = FIELD();
    assert_field(t, "Gray wagon", "supply", "5");
    assert_field(t, "Confederate army train", "army_train", "yes");
    assert_field(t, "Union", "gun_ammo", "42");
    assert_field(t, "11", "army_train", "yes");
}

static const AdjSupplyNode *child(const AdjSupplyNode *node, guint index)
{
    g_assert_cmpuint(index, <, node->children->len);
    return node->children->pdata[index];
}

static void the_supply_tree_offers_what_would_mend_each_want(void)
{
    g_autoptr(Table) t = FIELD();
    play(t, "set 1 ammo=low stragglers=1; set 10 supply=3; supply Union cut");
    g_autoptr(AdjSupplyNode) tree = adj_supply_tree(t->context);
    const AdjSupplyNode *wagon = child(child(child(tree, 0), 1), 0);
    const AdjSupplyNode *wants[] = {child(child(tree, 0), 0), child(wagon, 0), wagon};
    g_assert_cmpstr(wagon->amount, ==, "3 of 5");
    for (size_t i = 0; i < G_N_ELEMENTS(wants); i++)
        for (guint r = 0; r < wants[i]->remedies->len; r++)
            play(t, ((const AdjRemedy *) wants[i]->remedies->pdata[r])->order);
    g_assert_false(has_status(t, "Union", "cut-off"));
    g_assert_true(has_status(t, "1", "recovering"));
    assert_field(t, "1", "ammo", "full");
    assert_field(t, "10", "supply", "5");
}

static void the_next_day_fills_wagons_and_pool_and_does_not_skip_a_date(void)
{
    g_autoptr(Table) t = FIELD();
    play(t, "set 10 supply=0; set Union gun_ammo=100; set Union gun_ammo=7; set game turn=31");
    g_autoptr(AdjSetup) setup = adj_sequel_next_day(t->context, &(AdjSequel){0}, NULL);
    Table morning = {.context = &setup->context};
    assert_field(&morning, "10", "supply", "5");
    assert_field(&morning, "Union", "gun_ammo", "100");
    assert_field(&morning, "game", "date", "1863-07-02");
    g_free(morning.text);
}

static void guns_that_limber_next_to_the_enemy_roll_for_loss(void)
{
    g_autoptr(Table) t = FIELD();
    assert_odds_are_exact(t, "form 7 limbered adjacent");
    play(t, "form 7 limbered adjacent roll 5");
    assert_field(t, "7", "strength", "10");
}

static void a_column_is_not_extended_and_a_hex_has_one_state(void)
{
    g_autoptr(Table) t = FIELD();
    play(t, "extend 1; form 1 column; set 2 morale=shaken; join 2 at 1");
    assert_field(t, "1", "extended", "0");
    assert_field(t, "1", "morale", "shaken");
}

static void a_failed_defence_puts_an_emergency_retreat_on_due(void)
{
    g_autoptr(Table) t = in_the_field("1863-07-01", "defensive-orders");
    play(t, "set Gray orders=defend; stoppage Gray continues=no");
    assert_has(due(t), "[retreat Gray]");
    play(t, "retreat Gray roll 1");
    assert_lacks(due(t), "retreat");
}

static void being_fired_on_loses_the_attempt_to_recover(void)
{
    g_autoptr(Table) t = FIELD();
    play(t, "set 1 stragglers=2; mark 1; next; fire 21 at 1 2 roll 2; next");
    refuse(t, "recover 1", "not marked");
}

static void a_brigade_that_has_stirred_this_turn_cannot_be_marked(void)
{
    g_autoptr(Table) t = in_the_field("1863-07-01", NULL);
    play(t, "set 1+2+3+4 stragglers=2; move 1; form 2 column; charge 3 at 21 winner=Union morale.3=good");
    assert_field(t, "2", "formed", "yes");
    assert_field(t, "2", "moved", "no");
    play(t, "next; fire 21 at 4 1 result=- roll 2");
    refuse(t, "mark 1", "has moved");
    refuse(t, "mark 2", "has moved");
    refuse(t, "mark 3", "has moved");
    refuse(t, "mark 4", "fired on");
}

/* Morale C recovers nothing on a 2 by day, and one point at night's 4. */
static void a_recovery_roll_that_waits_keeps_the_light_of_its_turn(void)
{
    g_autoptr(Table) t = in_the_field("1863-07-01", NULL);
    play(t, "set game dusk=8:30; set 3 stragglers=2; mark 3");
    pass_phases(t, 7);
    play(t, "recover 3 roll 2");
    assert_field(t, "3", "stragglers", "2");
}

static void a_wagon_that_runs_dry_serves_by_the_roster_whoever_is_named_first(void)
{
    g_autoptr(Table) t = in_the_field("1863-07-01", NULL);
    play(t, "set 1+2 ammo=low; set 10 supply=1; resupply 2+1 from 10");
    assert_field(t, "1", "ammo", "full");
    assert_field(t, "1", "refilled", "yes");
    assert_field(t, "2", "ammo", "low");
    assert_field(t, "2", "refilled", "no");
}

/* An unwrecked corps under a leader rated 3 needs 3, and night would take 3 from the roll. */
static void a_stoppage_check_that_waits_keeps_the_light_of_its_turn(void)
{
    g_autoptr(Table) t = in_the_field("1863-07-01", NULL);
    play(t, "set game dusk=9:00; set First orders=attack; next; fire 21 at 1 1 result=- roll 2");
    pass_phases(t, 6 + 8);
    preview(t, "stoppage First");
    g_assert_cmpfloat_with_epsilon(chance(t, "continues", "1"), 35.0 / 36, 1e-9);
}

static void a_failed_defence_is_owed_until_the_whole_command_has_retreated(void)
{
    g_autoptr(Table) t = in_the_field("1863-07-01", NULL);
    play(t, "set Ames must_retreat=yes; retreat 1 roll 6");
    assert_has(due(t), "[retreat Ames]");
    play(t, "retreat Ames roll 6 6");
    assert_lacks(due(t), "retreat");
    assert_field(t, "1", "stragglers", "1");
    assert_field(t, "3", "stragglers", "1");
    assert_field(t, "Ames", "must_retreat", "no");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    ADD_TEST("cwb-field", the_confederates_go_first_wherever_the_roster_lists_them);
    ADD_TEST("cwb-field", turns_last_half_an_hour_by_day_and_an_hour_at_night);
    ADD_TEST("cwb-field", the_date_moves_on_at_midnight_and_back_with_the_turn);
    ADD_TEST("cwb-field", a_time_of_arrival_counts_night_turns_as_hours);
    ADD_TEST("cwb-field", the_clock_runs_back_the_way_it_came);
    ADD_TEST("cwb-field", each_arm_has_its_allowance_and_the_disorganized_half);
    ADD_TEST("cwb-field", changing_formation_comes_out_of_the_allowance);
    ADD_TEST("cwb-field", the_routed_do_not_move_and_the_wrong_phase_is_a_warning);
    ADD_TEST("cwb-field", arrivals_are_due_in_their_movement_phase);
    ADD_TEST("cwb-field", a_forced_march_rolls_on_the_light_half_and_then_the_heavy);
    ADD_TEST("cwb-field", every_brigade_rolls_in_an_emergency_retreat_and_guns_do_not);
    ADD_TEST("cwb-field", recovery_follows_the_table_with_two_more_at_night);
    ADD_TEST("cwb-field", marking_has_all_its_conditions);
    ADD_TEST("cwb-field", moving_or_being_joined_loses_the_attempt);
    ADD_TEST("cwb-field", recovery_makes_a_brigade_and_its_division_whole);
    ADD_TEST("cwb-field", an_eliminated_brigade_with_two_stragglers_can_come_back);
    ADD_TEST("cwb-field", a_second_resupply_changes_nothing);
    ADD_TEST("cwb-field", a_wagon_runs_dry_and_refills_from_the_army_train_which_does_not);
    ADD_TEST("cwb-field", an_army_with_no_trains_or_pool_is_given_them);
    ADD_TEST("cwb-field", the_supply_tree_offers_what_would_mend_each_want);
    ADD_TEST("cwb-field", the_next_day_fills_wagons_and_pool_and_does_not_skip_a_date);
    ADD_TEST("cwb-field", guns_that_limber_next_to_the_enemy_roll_for_loss);
    ADD_TEST("cwb-field", a_column_is_not_extended_and_a_hex_has_one_state);
    ADD_TEST("cwb-field", a_failed_defence_puts_an_emergency_retreat_on_due);
    ADD_TEST("cwb-field", being_fired_on_loses_the_attempt_to_recover);
    ADD_TEST("cwb-field", a_brigade_that_has_stirred_this_turn_cannot_be_marked);
    ADD_TEST("cwb-field", a_recovery_roll_that_waits_keeps_the_light_of_its_turn);
    ADD_TEST("cwb-field", a_wagon_that_runs_dry_serves_by_the_roster_whoever_is_named_first);
    ADD_TEST("cwb-field", a_stoppage_check_that_waits_keeps_the_light_of_its_turn);
    ADD_TEST("cwb-field", a_failed_defence_is_owed_until_the_whole_command_has_retreated);
    return g_test_run();
}
