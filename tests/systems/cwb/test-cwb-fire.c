/* The brigade series' fire, from fire levels to the morale check that it causes. */
#include "systems/cwb/cwb-armies.h"

static void two_a_brigades_at_two_hexes_rolling_6_give_a_half(void)
{
    g_autoptr(Table) table = cwb_table(NULL);
    preview(table, "fire 101+102 at 201 2 roll 6");
    assert_quantity(table, "fire_points", "4");
    assert_quantity(table, "column", "3-4");
    assert_quantity(table, "result", "0.5");
}

static void shifts_are_summed_and_11_leaves_all_small_arms_low(void)
{
    g_autoptr(Table) table = cwb_table("set 101 ammo=low");
    play(table, "fire 101@1+102@1+104@2 at 201 flank roll 11 1 1 13");
    assert_quantity(table, "fire_points", "8.5");
    assert_quantity(table, "column", "9-11");
    assert_quantity(table, "result", "2.5");
    assert_field(table, "102", "ammo", "low");
    assert_field(table, "104", "ammo", "low");
    refuse(table, "fire 102 at 202 2", "is low");
}

static void one_line_takes_the_whole_chain_and_undoes_together(void)
{
    g_autoptr(Table) table = cwb_table("set 201 recovering=yes");
    g_autofree char *before = snapshot(table);
    play(table, "fire 101+102 at 201 2 flank roll 7 4 3 46");
    assert_quantity(table, "column", "7-8");
    assert_quantity(table, "row", "12");
    assert_field(table, "201", "strength", "8");
    assert_field(table, "201", "stragglers", "2");
    assert_field(table, "201", "morale", "shaken");
    assert_field(table, "201", "under_fire", "1");
    g_assert_false(has_status(table, "201", "recovering"));
    assert_has(said(table), "Its fire level is now B. Jones is shaken. Move it back 1 hex.");
    play(table, "undo");
    g_autofree char *after = snapshot(table);
    g_assert_cmpstr(before, ==, after);
}

static void a_hex_fires_one_a_and_plus_weapons_fire_more(void)
{
    g_autoptr(Table) table = cwb_table(NULL);
    assert_previews(table, "fire 105 at 201 1", "fire_points", "4");
    assert_previews(table, "fire 106 at 201 1", "fire_points", "6");
    assert_previews(table, "fire 106 at 201 2", "fire_points", "2");
    assert_previews(table, "fire 101+103 at 201 1", "fire_points", "6");
    assert_previews(table, "fire 101+103 at 201 1 stacked", "fire_points", "4");
    assert_previews(table, "fire 103+104 at 201 1 stacked", "fire_points", "3");
    assert_previews(table, "fire 104 at 201 2", "column", "<1");
    assert_previews(table, "fire 107+108 at 201 1 stacked", "fire_points", "5");
    play(table, "set 101 stragglers=4; set 102 morale=disorganized");
    assert_previews(table, "fire 101 at 201 1", "fire_points", "2");
    assert_previews(table, "fire 102+104 at 201 1", "fire_points", "3");
}

static void an_extended_line_shares_its_levels_and_fires_from_each_hex(void)
{
    g_autoptr(Table) table = cwb_table("extend 105");
    assert_has(said(table), "Its own hex has fire level AB. Place an extension of level A.");
    assert_previews(table, "fire 105 at 201 1", "fire_points", "8");
    play(table, "extend 105 2");
    assert_previews(table, "fire 105 at 201 1", "fire_points", "10");
    assert_previews(table, "fire 105 at 201 1 hexes=2", "fire_points", "8");
    play(table, "form 105 column; form 105 line");
    g_assert_false(has_status(table, "105", "extended"));
    play(table, "extend 105; extend 105 0");
    assert_previews(table, "fire 105 at 201 1", "fire_points", "4");
    refuse(table, "extend 104", "too weak");
    refuse(table, "extend 103 2", "too weak");
    refuse(table, "extend 105 3", "at most 2");
}

static void guns_pool_in_fives_by_range_and_are_halved_far_from_troops(void)
{
    g_autoptr(Table) table = cwb_table(NULL);
    assert_previews(table, "fire 107+108 at 201 3", "fire_points", "5");
    assert_previews(table, "fire 107+109 at 201 3", "fire_points", "5");
    assert_previews(table, "fire 108@2+109@3 at 201", "fire_points", "4");
    assert_previews(table, "fire 108@1+109@3 at 201", "fire_points", "6");
    assert_previews(table, "fire 107+108 at 201 4", "fire_points", "1");
    assert_previews(table, "fire 107+108 at 204 4", "fire_points", "2");
    refuse(table, "fire 109 at 201 9", "no fire points");
    refuse(table, "fire 107 at 201 11", "Out of range");
}

static void twelve_gun_points_spend_three_of_ammunition(void)
{
    g_autoptr(Table) table = cwb_table("fire 107+108+109 at 201 7 roll 2");
    assert_field(table, "Union", "gun_ammo", "17");
    g_assert_cmpstr(field(table, "201", "under_fire"), !=, "1");
    play(table, "set Union cut_off=yes; fire 107 at 201 1 roll 2");
    assert_quantity(table, "fire_points", "2.5");
    assert_field(table, "Union", "gun_ammo", "17");
    play(table, "set Union cut_off=no gun_ammo=1; fire 107+108 at 204 7 roll 2");
    assert_field(table, "Union", "gun_ammo", "0");
    assert_previews(table, "fire 107 at 201 1", "fire_points", "2.5");
}

static void each_shift_counts_once_and_stops_at_the_table_s_edge(void)
{
    g_autoptr(Table) table =
        cwb_table("set 202 morale=disorganized formation=column; set 203 formation=mounted");
    assert_previews(table, "fire 101 at 201 1 uphill", "column", "2");
    assert_previews(table, "fire 101+102 at 201 2 101:uphill", "column", "3-4");
    assert_previews(table, "fire 101+102 at 201 2 101:flank", "column", "7-8");
    assert_previews(table, "fire 101 at 201 1 sunken-road", "column", "2");
    assert_previews(table, "fire 101 at 202 1 flank", "column", "7-8");
    assert_previews(table, "fire 101 at 203 1", "column", "9-11");
    assert_previews(table, "fire 101 at 203 1 +9", "column", "21+");
    assert_previews(table, "fire 104 at 201 2 trench flank", "column", "1");
    play(table, "set game time=22:00");
    assert_previews(table, "fire 101 at 201 1", "column", "1");
    assert_quantity(table, "row", "9");
    refuse(table, "fire 101 at 201 2", "Night");
}

static void breastworks_take_1_from_the_roll_but_not_from_running_low(void)
{
    g_autoptr(Table) table = cwb_table("set 201 cover=breastworks");
    assert_previews(table, "fire 101 at 201 1 roll 7", "result", "0.5");
    assert_quantity(table, "column", "3-4");
    assert_quantity(table, "row", "5");
    assert_previews(table, "fire 101 at 201 1 open roll 7", "result", "1");
    play(table, "fire 101 at 201 1 roll 11 1 1 56");
    assert_field(table, "101", "ammo", "low");
    assert_field(table, "201", "cover", "breastworks");
    assert_has(said(table), "is ignored");
}

static void a_half_that_rounds_to_nothing_still_calls_for_both_checks(void)
{
    g_autoptr(Table) table = cwb_table("attach 211 201; fire 101 at 201 1 roll 6 3 3 55");
    assert_field(table, "201", "strength", "10");
    assert_field(table, "201", "stragglers", "1");
    assert_field(table, "201", "morale", "shaken");
    play(table, "fire 101 at 202 1 roll 10 3 6 13");
    assert_quantity(table, "losses", "1");
    assert_field(table, "202", "stragglers", "3");
}

static void m_results_call_only_for_an_easier_check(void)
{
    g_autoptr(Table) table = cwb_table("fire 101 at 201 2 roll 3 46");
    assert_quantity(table, "result", "m-2");
    assert_quantity(table, "row", "4");
    assert_field(table, "201", "morale", "good");
    play(table, "fire 101 at 201 2 roll 2");
    assert_quantity(table, "result", "-");
    assert_has(said(table), "No effect.");
}

static void a_leader_just_lost_gives_no_modifier(void)
{
    g_autoptr(Table) table = cwb_table("attach 211 201");
    assert_previews(table, "fire 101 at 201 1 roll 7 10 1", "row", "3");
    assert_previews(table, "fire 101 at 201 1 roll 7 11 1", "row", "6");
    play(table, "attach 212 201");
    assert_previews(table, "fire 101 at 201 1 roll 7 7 7 1", "row", "7");
    assert_previews(table, "fire 101 at 201 1 roll 7 2 7 1", "row", "3");
    play(table, "fire 101 at 201 1 roll 7 7 2 1 13");
    assert_has(said(table), "Rodes is killed.");
    g_assert_true(has_status(table, "211", "removed"));
}

static void wrecking_counts_in_the_same_fire_s_checks(void)
{
    g_autoptr(Table) table = cwb_table("lose 201 4");
    assert_previews(table, "fire 101 at 201 1 roll 7 2", "row", "6");
    assert_previews(table, "fire 101 at 201 1 roll 7 3", "row", "10");
    play(table, "lose 201 1");
    assert_previews(table, "fire 101 at 201 1 roll 7 1", "stragglers", "1");
    play(table, "lose 202 6; fire 101 at 201 1 roll 7 1 11");
    assert_quantity(table, "row", "12");
    assert_has(said(table), "It is wrecked. The whole division, Third, is wrecked.");
}

static void a_stack_shares_the_result_and_only_guns_fire_at_its_guns(void)
{
    g_autoptr(Table) table = cwb_table(NULL);
    refuse(table, "fire 101 at 204+201 1", "Only guns");
    play(table, "fire 107 at 204+201 2 roll 7 3 56");
    assert_quantity(table, "row", "5");
    assert_field(table, "204", "strength", "3");
    assert_field(table, "201", "strength", "10");
    assert_field(table, "201", "stragglers", "1");
    assert_field(table, "204", "morale", "shaken");
    assert_field(table, "204", "formation", "unlimbered");
    refuse(table, "fire 101 at 201+202+206 1", "more than one hex");
}

static void guns_check_as_c_and_may_be_lost_in_limbering(void)
{
    g_autoptr(Table) table = cwb_table("fire 101 at 204 1 roll 7 54 5");
    assert_quantity(table, "row", "6");
    assert_field(table, "204", "strength", "1");
    assert_field(table, "204", "formation", "limbered");
    play(table, "undo; fire 101 at 204 2 roll 8 54");
    assert_field(table, "204", "strength", "3");
}

static void some_units_cannot_fire(void)
{
    g_autoptr(Table) table =
        cwb_table("set 101 formation=column; set 102 morale=routed; set 106 formation=mounted;"
                  "set 107 formation=limbered");
    refuse(table, "fire 101 at 201 1", "Column");
    refuse(table, "fire 102 at 201 1", "routed");
    refuse(table, "fire 106 at 201 1", "Mounted");
    refuse(table, "fire 107 at 201 1", "Limbered");
    refuse(table, "fire 103 at 201 3", "Out of range");
    refuse(table, "fire 103 at 201 0", "close combat");
    refuse(table, "fire 103 at 201 1 roll 3 27", "tens and units");
}

static void a_unit_fires_and_is_shot_at_once_a_phase(void)
{
    g_autoptr(Table) table = cwb_table("next; next; fire 101 at 201+204 2 roll 2");
    g_assert_cmpstr(warned(table), ==, "");
    preview(table, "fire 101 at 202 2");
    assert_has(warned(table), "already fired");
    preview(table, "fire 102 at 201 2");
    assert_has(warned(table), "already been shot at");
    preview(table, "fire 107 at 204+201 2");
    g_assert_cmpstr(warned(table), ==, "");
    play(table, "next; next; next; next; fire 101 at 201 2 roll 2");
    g_assert_cmpstr(warned(table), ==, "");
    preview(table, "fire 202 at 101 2");
    assert_has(warned(table), "defensive fire is over");
}

static void any_figure_can_be_overruled_or_read_from_the_book(void)
{
    g_autoptr(Table) table = cwb_table(NULL);
    assert_previews(table, "fire 101 at 201 fire_points=12", "column", "12-14");
    assert_previews(table, "fire 101 at 201 1 column=21+ roll 12", "result", "4");
    assert_previews(table, "fire 101 at 201 1 column=<1 roll 7", "result", "m-2");
    assert_previews(table, "fire 107 at 201 result=m-1", "row", "5");
    refuse(table, "fire 101 at 201 1 column=3-9", "not a column");
    refuse(table, "fire 101 at 201 1 result=x", "not a fire result");
    play(table, "fire 101 at 201 losses=1 morale=shaken roll 12 3");
    assert_field(table, "201", "strength", "9");
    assert_field(table, "201", "stragglers", "1");
    assert_field(table, "201", "morale", "shaken");
    assert_field(table, "101", "ammo", "low");
    play(table, "fire 107 at 202 losses=2 stragglers=0 morale=routed");
    assert_field(table, "202", "stragglers", "3");
}

static void from_the_book_it_asks_for_each_result_in_turn(void)
{
    static const char *const steps[][2] = {
        {"fire 107 at 201", "result"},
        {"fire 107 at 201 result=1.5", "losses"},
        {"fire 107 at 201 result=1.5 losses=1", "stragglers"},
        {"fire 107 at 201 result=1.5 losses=1 stragglers=2", "morale"},
    };
    g_autoptr(Table) table = cwb_table(NULL);
    for (guint i = 0; i < G_N_ELEMENTS(steps); i++) {
        g_autoptr(AdjRuling) ruling = adj_game_preview(table->game, steps[i][0], ADJ_DICE_BOOK);
        g_assert_cmpstr(ruling->prompt->quantity->field.id, ==, steps[i][1]);
    }
}

static void a_brigade_with_nobody_in_the_ranks_is_eliminated(void)
{
    g_autoptr(Table) table = cwb_table("set 201 stragglers=3; lose 201 9");
    g_assert_true(has_status(table, "201", "removed"));
    assert_field(table, "201", "strength", "3");
}

static void the_odds_are_those_of_every_roll_played_out(void)
{
    g_autoptr(Table) table = cwb_table("lose 201 4");
    assert_odds_are_exact(table, "fire 104 at 201 2");
}

/* 4 points are column 3-4, and a flank moves that two to the right. Morale C starts on row 6. */
static void standing_cover_faces_the_front_unless_the_order_names_it(void)
{
    static const char *const flanks[] = {"fire 101 at 201 1 flank", "fire 101 at 201 1 rear",
                                         "fire 101 at 201 1 101:flank", "fire 101 at 201+202 1 202:flank"};
    g_autoptr(Table) table = cwb_table("set 201 cover=trench");
    for (size_t i = 0; i < G_N_ELEMENTS(flanks); i++) {
        assert_previews(table, flanks[i], "column", "7-8");
        assert_quantity(table, "row", "12");
    }
    assert_previews(table, "fire 101 at 201 1 flank trench", "column", "5-6");
    assert_quantity(table, "row", "9");
    assert_previews(table, "morale 201 flank", "row", "12");
    assert_previews(table, "morale 201+202 stacked 202:flank", "row", "12");
    assert_previews(table, "morale 201 flank trench", "row", "9");

    play(table, "set 201 cover=breastworks");
    assert_previews(table, "fire 101 at 201 1 flank roll 7", "result", "1.5");
    assert_previews(table, "fire 101 at 201 1 flank breastworks roll 7", "result", "1");
}

/* At 1 hex an A is 4 points, or 6 with repeaters, and half as many when disorganized. */
static void a_crowded_hex_fires_its_best_whoever_is_named_first(void)
{
    g_autoptr(Table) table = cwb_table("form 106 line");
    assert_previews(table, "fire 101+106 at 201 1 stacked", "fire_points", "6");
    assert_previews(table, "fire 106+101 at 201 1 stacked", "fire_points", "6");
    assert_previews(table, "charge 101+106 at 201", "fire_points", "12");
    play(table, "set 102+107 morale=disorganized");
    assert_previews(table, "fire 102+101 at 201 1 stacked", "fire_points", "4");
    assert_previews(table, "fire 107+108 at 201 1 stacked", "fire_points", "4.5");
    assert_previews(table, "fire 108+107 at 201 1 stacked", "fire_points", "4.5");
}

static void a_second_shot_at_a_hex_is_noticed_whoever_is_named_first(void)
{
    g_autoptr(Table) table = cwb_table("next; next; fire 101 at 201 1 result=- roll 2");
    preview(table, "fire 102 at 202+201 1");
    assert_has(warned(table), "Jones has already been shot at");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    ADD_TEST("cwb-fire", two_a_brigades_at_two_hexes_rolling_6_give_a_half);
    ADD_TEST("cwb-fire", shifts_are_summed_and_11_leaves_all_small_arms_low);
    ADD_TEST("cwb-fire", one_line_takes_the_whole_chain_and_undoes_together);
    ADD_TEST("cwb-fire", a_hex_fires_one_a_and_plus_weapons_fire_more);
    ADD_TEST("cwb-fire", an_extended_line_shares_its_levels_and_fires_from_each_hex);
    ADD_TEST("cwb-fire", guns_pool_in_fives_by_range_and_are_halved_far_from_troops);
    ADD_TEST("cwb-fire", twelve_gun_points_spend_three_of_ammunition);
    ADD_TEST("cwb-fire", each_shift_counts_once_and_stops_at_the_table_s_edge);
    ADD_TEST("cwb-fire", breastworks_take_1_from_the_roll_but_not_from_running_low);
    ADD_TEST("cwb-fire", a_half_that_rounds_to_nothing_still_calls_for_both_checks);
    ADD_TEST("cwb-fire", m_results_call_only_for_an_easier_check);
    ADD_TEST("cwb-fire", a_leader_just_lost_gives_no_modifier);
    ADD_TEST("cwb-fire", wrecking_counts_in_the_same_fire_s_checks);
    ADD_TEST("cwb-fire", a_stack_shares_the_result_and_only_guns_fire_at_its_guns);
    ADD_TEST("cwb-fire", guns_check_as_c_and_may_be_lost_in_limbering);
    ADD_TEST("cwb-fire", some_units_cannot_fire);
    ADD_TEST("cwb-fire", a_unit_fires_and_is_shot_at_once_a_phase);
    ADD_TEST("cwb-fire", any_figure_can_be_overruled_or_read_from_the_book);
    ADD_TEST("cwb-fire", from_the_book_it_asks_for_each_result_in_turn);
    ADD_TEST("cwb-fire", a_brigade_with_nobody_in_the_ranks_is_eliminated);
    ADD_TEST("cwb-fire", the_odds_are_those_of_every_roll_played_out);
    ADD_TEST("cwb-fire", standing_cover_faces_the_front_unless_the_order_names_it);
    ADD_TEST("cwb-fire", a_crowded_hex_fires_its_best_whoever_is_named_first);
    ADD_TEST("cwb-fire", a_second_shot_at_a_hex_is_noticed_whoever_is_named_first);
    return g_test_run();
}
