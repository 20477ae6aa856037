/* The brigade series' morale, rally and close combat. */
#include "systems/cwb/cwb-armies.h"

static void morale_c_with_no_shifts_is_shaken_on_46(void)
{
    g_autoptr(Table) table = cwb_table(NULL);
    preview(table, "morale 201");
    g_assert_cmpfloat_with_epsilon(chance(table, "morale", "good"), 18.0 / 36, 1e-9);
    assert_odds_are_exact(table, "morale 201+204 stacked");
    play(table, "morale 201 roll 46");
    assert_field(table, "201", "morale", "shaken");
}

static void rows_shift_once_a_line_and_stop_at_either_end(void)
{
    g_autoptr(Table) table = cwb_table("set 202 ammo=low morale=shaken; set 203 formation=mounted");
    assert_previews(table, "morale 206 trench", "row", "1");
    assert_previews(table, "morale 202", "row", "8");
    assert_previews(table, "morale 202 flank -5", "row", "15");
    assert_previews(table, "morale 204+201 stacked", "row", "5");
    assert_previews(table, "morale 203+204 stacked", "row", "6");
    assert_previews(table, "morale 201+202 stacked", "row", "7");
}

static void results_combine_with_the_old_state(void)
{
    static const char *const cases[][3] = {
        {"good", "11", "blood-lust"},     {"shaken", "11", "blood-lust"},
        {"disorganized", "11", "good"},   {"routed", "11", "shaken"},
        {"shaken", "43", "shaken"},       {"disorganized", "43", "disorganized"},
        {"shaken", "62", "disorganized"}, {"disorganized", "62", "routed"},
        {"routed", "13", "routed"},       {"blood-lust", "43", "blood-lust"},
        {"blood-lust", "44", "good"},     {"blood-lust", "66", "good"},
    };
    g_autoptr(Table) table = cwb_table(NULL);
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *orders =
            g_strdup_printf("set 201 morale=%s; morale 201 row=6 roll %s", cases[i][0], cases[i][1]);
        play(table, orders);
        assert_field(table, "201", "morale", cases[i][2]);
        g_assert_cmpint(adj_record_int(who(table, "201"), ADJ_UNIT_STRAGGLERS), ==, 0);
    }
}

static void only_a_starred_retreat_can_be_ignored_and_not_by_guns_alone(void)
{
    g_autoptr(Table) table = cwb_table("set 201 cover=trench");
    assert_previews(table, "morale 201 roll 65", "back", "0");
    assert_previews(table, "morale 201 yield roll 65", "back", "1");
    assert_previews(table, "morale 202+204 stacked roll 56", "back", "0");
    assert_previews(table, "morale 204 with-guns roll 56", "back", "1");
    play(table, "morale 201 roll 66");
    assert_has(said(table), "Move it back 2 hexes.");
    assert_field(table, "201", "stragglers", "1");
    g_assert_false(adj_record_has(who(table, "201"), ADJ_UNIT_COVER));
    play(table, "morale 202+204 stacked adjacent roll 66 3");
    assert_field(table, "202", "stragglers", "3");
    assert_field(table, "204", "strength", "3");
}

static void friends_in_the_path_join_or_step_aside(void)
{
    g_autoptr(Table) table = cwb_table("set 201 morale=disorganized; stack 201+202; displace 203");
    assert_field(table, "202", "morale", "disorganized");
    assert_field(table, "203", "morale", "shaken");
    play(table, "blocked 201; stack 201+204");
    assert_field(table, "204", "morale", "routed");
    assert_field(table, "201", "strength", "10");
}

static void the_rally_phase_is_on_due_and_carries_over(void)
{
    g_autoptr(Table) table =
        cwb_table("set 201 morale=shaken; set 202 morale=disorganized; set 203 morale=routed;"
                  "set 206 morale=blood-lust; set 101 morale=shaken; next; next");
    g_assert_null(strstr(due(table), "[rally"));
    play(table, "next");
    assert_has(due(table), "[rally 206][rally 201+202][rally 203]");
    assert_has(due(table), "[rally 206 adjacent]");
    g_assert_null(strstr(due(table), "[rally 101"));
    play(table, "rally 201+202; rally 206 adjacent roll 43");
    assert_field(table, "201", "morale", "good");
    assert_field(table, "202", "morale", "shaken");
    assert_field(table, "206", "morale", "blood-lust");
    play(table, "next");
    assert_has(due(table), "[rally 203]");
    g_assert_null(strstr(due(table), "[rally 202"));
    play(table, "rally 203 roll 2");
    g_assert_cmpstr(warned(table), ==, "");
    play(table, "rally 206");
    assert_field(table, "206", "morale", "good");
    refuse(table, "rally 206", "nothing to rally");
}

static void a_rout_ends_on_2_less_a_leader_s_rating_or_runs_on(void)
{
    g_autoptr(Table) table = cwb_table("set 201 morale=routed; set 101 morale=routed; attach 111 101");
    assert_previews(table, "rally 101 roll 4", "morale", "disorganized");
    assert_previews(table, "rally 101 roll 5", "morale", "routed");
    play(table, "rally 201 roll 3");
    assert_has(said(table), "until it is 6 hexes from every enemy");
    play(table, "blocked 201");
    g_assert_true(has_status(table, "201", "removed"));
}

static void only_steady_unwrecked_brigades_attack(void)
{
    g_autoptr(Table) table = cwb_table("set 201 morale=shaken; lose 202 6");
    refuse(table, "charge 201 at 101", "Shaken");
    refuse(table, "charge 202 at 101", "wrecked");
    refuse(table, "charge 206 at 101 out-of-command", "command radius");
}

static void the_attacker_fires_with_what_is_left_and_his_retreat_ends_it(void)
{
    g_autoptr(Table) table = cwb_table("charge 201 at 101 roll 10 4 7 1 34");
    assert_quantity(table, "fire_points.201", "8");
    assert_quantity(table, "fire_points", "4");
    assert_quantity(table, "row.201", "12");
    assert_field(table, "201", "strength", "8");
    assert_field(table, "101", "strength", "9");
    assert_field(table, "101", "morale", "good");
    assert_has(said(table), "The attack fails.");
}

/* Both fires cause one casualty, nobody straggles, and both stacks pass their checks. */
#define BOTH_STAND "roll 3 1 3 1 11 11"

static void the_odds_decide_and_a_beaten_defender_checks_again(void)
{
    g_autoptr(Table) table = cwb_table("charge 201 at 101 " BOTH_STAND " 5 3");
    assert_has(said(table), "Jones gives ground. Move it back 1 hex.");
    play(table, "undo; charge 201 at 101 " BOTH_STAND " 5 4 43");
    assert_quantity(table, "row", "6");
    assert_has(said(table), "The hex is carried.");
    assert_has(said(table), "Ames is shaken. Move it back 2 hexes.");
}

static void odds_are_capped_doubled_in_a_trench_and_rounded_for_the_defender(void)
{
    g_autoptr(Table) table = cwb_table("set 101+102+103+104+105+201+206 morale=blood-lust");
    preview(table, "charge 101+102 at 201 losses.101=0 losses=0 morale.101=good morale=good roll 7 7");
    assert_quantity(table, "attack", "6");
    assert_quantity(table, "defence", "4");
    g_assert_cmpfloat_with_epsilon(chance(table, "winner", "Union"), 1.5 / 6, 1e-9);
    preview(table, "charge 105 at 206 trench losses.105=0 losses=0 morale.105=good morale=good roll 7 7");
    assert_quantity(table, "defence", "12");
    g_assert_cmpfloat_with_epsilon(chance(table, "winner", "Union"), 1.0 / 6, 1e-9);
    play(table, "lose 201 6");
    preview(table, "charge 105 at 201 losses.105=0 losses=0 morale.105=good morale=good roll 7 7");
    g_assert_cmpfloat_with_epsilon(chance(table, "winner", "Union"), 4.5 / 6, 1e-9);
}

static void a_flank_attack_spoils_the_defender_s_fire_and_morale(void)
{
    g_autoptr(Table) table = cwb_table(NULL);
    preview(table, "charge 201 at 101 flank");
    assert_quantity(table, "column.201", "2");
    assert_quantity(table, "column", "12-14");
    assert_quantity(table, "row", "15");
}

static void a_routed_defender_neither_fires_nor_gets_the_odds_table(void)
{
    g_autoptr(Table) table = cwb_table("set 105 morale=routed; charge 201 at 105 roll 2 1 11 11");
    assert_field(table, "105", "strength", "24");
    assert_field(table, "105", "stragglers", "3");
    assert_field(table, "201", "morale", "good");
    assert_has(said(table), "Move it back 2 hexes.");
}

static void beaten_guns_limber_and_roll_for_loss(void)
{
    g_autoptr(Table) table = cwb_table("charge 201 at 107 roll 2 1 3 11 41 5 11");
    assert_field(table, "107", "strength", "2");
    assert_field(table, "107", "formation", "limbered");
    assert_field(table, "Union", "gun_ammo", "19");
    assert_quantity(table, "row", "13");
}

static void the_attacker_still_checks_when_the_defender_is_wiped_out(void)
{
    g_autoptr(Table) table = cwb_table("lose 104 2; charge 201 at 104 roll 2 3 14");
    g_assert_true(has_status(table, "104", "removed"));
    assert_field(table, "201", "morale", "shaken");
    assert_has(said(table), "The hex is carried.");
}

static void take_from(AdjOdds *odds, const AdjOdds *part, double weight)
{
    for (guint s = 0; s < odds->spreads->len; s++) {
        GArray *left = g_array_index(odds->spreads, AdjSpread, s).chances;
        const GArray *taken = g_array_index(part->spreads, AdjSpread, s).chances;
        for (guint i = 0; i < left->len; i++)
            for (guint t = 0; t < taken->len; t++)
                if (adj_value_equal(g_array_index(left, AdjChance, i).outcome,
                                    g_array_index(taken, AdjChance, t).outcome))
                    g_array_index(left, AdjChance, i).chance -=
                        weight * g_array_index(taken, AdjChance, t).chance;
    }
}

/* The odds before a roll must be the mean of the odds after it. A roll that is given forgets nothing, so this
 * checks all that the count forgets. */
static void assert_next_roll_adds_up(Table *table, const char *order, AdjDice dice)
{
    g_autoptr(AdjOdds) odds = adj_plan_count_odds(table->last->plan, NULL, NULL);
    g_autofree double *chances = adj_dice_chances(dice);
    for (int total = adj_dice_lowest(dice); total <= adj_dice_highest(dice); total++) {
        if (!adj_dice_can_show(dice, total))
            continue;
        g_autofree char *longer = g_strdup_printf("%s %d", order, total);
        preview(table, longer);
        g_autoptr(AdjOdds) part = adj_plan_count_odds(table->last->plan, NULL, NULL);
        take_from(odds, part, chances[total]);
    }
    for (guint s = 0; s < odds->spreads->len; s++) {
        const GArray *left = g_array_index(odds->spreads, AdjSpread, s).chances;
        for (guint i = 0; i < left->len; i++)
            g_assert_cmpfloat_with_epsilon(g_array_index(left, AdjChance, i).chance, 0, 1e-9);
    }
}

static void the_odds_of_long_chains_add_up_at_every_roll(void)
{
    static const char *const orders[] = {"charge 201 at 101+109", "charge 206 at 103 trench",
                                         "charge 202 at 109", "fire 101+102 at 201+204 1"};
    g_autoptr(Table) table =
        cwb_table("attach 211 201; attach 212 201; attach 111 101; lose 201 2; lose 101 2");
    for (guint i = 0; i < 2 * G_N_ELEMENTS(orders); i++) {
        g_autoptr(GString) order = g_string_new(orders[i % G_N_ELEMENTS(orders)]);
        g_string_append_printf(order, " roll %u", 3 + i);
        for (guint place = 0; preview(table, order->str), table->last->prompt; place++) {
            AdjDice dice = table->last->prompt->dice;
            assert_next_roll_adds_up(table, order->str, dice);
            gboolean stands = dice.reading == ADJ_DICE_TENS_UNITS && i % 2 == 0;
            g_string_append_printf(order, " %d",
                                   stands ? 12 : adj_dice_throw(dice, (AdjLuck){1863, i}, place));
        }
    }
}

static void a_trench_taken_in_the_rear_is_as_open_ground(void)
{
    g_autoptr(Table) table = cwb_table(NULL);
    preview(table, "charge 201 at 101 rear");
    double in_the_open = chance(table, "winner", "Confederate");
    play(table, "set 101 cover=trench");
    preview(table, "charge 201 at 101 rear");
    g_assert_cmpfloat_with_epsilon(chance(table, "winner", "Confederate"), in_the_open, 1e-9);
    assert_quantity(table, "defence", "4");
    assert_previews(table, "charge 201 at 101 201:rear", "defence", "4");
    assert_previews(table, "charge 201 at 101 rear trench", "defence", "8");
}

static void close_combat_and_checks_are_remembered(void)
{
    g_autoptr(Table) table = cwb_table("next; morale 202 roll 21; charge 201 at 101 result=- result.201=- "
                                       "morale=good morale.201=good winner=Union roll 2 2");
    assert_field(table, "202", "checked", "yes");
    assert_field(table, "202", "busy", "no");
    assert_field(table, "201", "charged", "yes");
    assert_field(table, "201", "moved", "yes");
    assert_field(table, "201", "shot_at", "yes");
    assert_field(table, "101", "fired", "yes");
    assert_field(table, "101", "checked", "yes");
    assert_field(table, "101", "charged", "no");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    ADD_TEST("cwb-morale", morale_c_with_no_shifts_is_shaken_on_46);
    ADD_TEST("cwb-morale", rows_shift_once_a_line_and_stop_at_either_end);
    ADD_TEST("cwb-morale", results_combine_with_the_old_state);
    ADD_TEST("cwb-morale", only_a_starred_retreat_can_be_ignored_and_not_by_guns_alone);
    ADD_TEST("cwb-morale", friends_in_the_path_join_or_step_aside);
    ADD_TEST("cwb-morale", the_rally_phase_is_on_due_and_carries_over);
    ADD_TEST("cwb-morale", a_rout_ends_on_2_less_a_leader_s_rating_or_runs_on);
    ADD_TEST("cwb-morale", only_steady_unwrecked_brigades_attack);
    ADD_TEST("cwb-morale", the_attacker_fires_with_what_is_left_and_his_retreat_ends_it);
    ADD_TEST("cwb-morale", the_odds_decide_and_a_beaten_defender_checks_again);
    ADD_TEST("cwb-morale", odds_are_capped_doubled_in_a_trench_and_rounded_for_the_defender);
    ADD_TEST("cwb-morale", a_flank_attack_spoils_the_defender_s_fire_and_morale);
    ADD_TEST("cwb-morale", a_routed_defender_neither_fires_nor_gets_the_odds_table);
    ADD_TEST("cwb-morale", beaten_guns_limber_and_roll_for_loss);
    ADD_TEST("cwb-morale", the_attacker_still_checks_when_the_defender_is_wiped_out);
    ADD_TEST("cwb-morale", the_odds_of_long_chains_add_up_at_every_roll);
    ADD_TEST("cwb-morale", a_trench_taken_in_the_rear_is_as_open_ground);
    ADD_TEST("cwb-morale", close_combat_and_checks_are_remembered);
    return g_test_run();
}
