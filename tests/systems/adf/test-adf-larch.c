/* Across A Deadly Field, played by the invented book Larch. Every expected value is worked out from this:
 *
 * Fire. A rifled musket throws 4d6 to 1", 3d6 to 2" and 2d6 to 6", and cover gives no modifier. The table is
 * in every_cell_of_the_fire_table(). A number is figures hit, with no check. M is a check, and +1 adds to its
 * morale point. 1* is a hit on a d6 of 4-6. S is the rest of the stand, and a check at +2. Behind a wall or
 * works each hit is saved on 5-6. When every fire die is a six, the firers are out of ammunition.
 *
 * Morale. 2d6 must beat 3, 4, 5 or 6, from elite to green, +1 for each figure just lost. A failure drops one
 * state, a double 1 routs, and a double 6 passes and regains a state. Unsettled comes after good order, and
 * fires at -1.
 *
 * Impact. Each side rolls 2d6 less its modifiers, and the lower wins. On a tie each loses a figure, and the
 * attacker falls back 1". The loser rolls a d6: 1-3 a figure and a state; 4-5 two figures, one a prisoner,
 * and two states; 6 three prisoners and a rout.
 *
 * A turn has a third phase, Rally, for both sides. */
#include "adf-armies.h"
#include "model/counts.h"
#include "support/books.h"

#define assert_chance(t, name, outcome, expected) \
    g_assert_cmpfloat_with_epsilon(chance(t, name, outcome), expected, 1e-12)

static Table *larch(void)
{
    Table *t = ADF(NULL);
    take_up_book(t, "larch.xml");
    return t;
}

/* The book's ids are whatever the editor made them, so its parts are found by their labels. */
static const char *named(Table *t, const char *chart, const char *label)
{
    return adj_chart_match_row(chart_of(t, chart), label)->name;
}

static void assert_state(Table *t, const char *unit, const char *label)
{
    assert_field(t, unit, "morale", named(t, "states", label));
}

static int prisoners(Table *t, const char *unit)
{
    return adj_record_count(who(t, unit), named(t, "counts", "Prisoners"));
}

static void the_worked_volley(void)
{
    g_autoptr(Table) t = larch();
    preview(t, "fire 2 22 1.5");
    assert_chance(t, "losses", "1", 191.0 / 432);
    assert_chance(t, "losses", "0", 241.0 / 432);
    preview(t, "fire 2 22 1.5 wall");
    assert_chance(t, "losses", "1", 191.0 / 648);
    preview(t, "fire 2 22 1.5 works");
    assert_chance(t, "losses", "1", 191.0 / 648);
    preview(t, "fire 2 22 1.5 woods");
    assert_chance(t, "losses", "1", 191.0 / 432);
}

static void the_worked_check(void)
{
    g_autoptr(Table) t = larch();
    preview(t, "morale 2");
    assert_chance(t, "morale", "routed", 1.0 / 36);
    assert_chance(t, "morale", named(t, "states", "Unsettled"), 9.0 / 36);
    assert_chance(t, "morale", "good", 26.0 / 36);
}

static void the_range_gives_the_dice_and_no_modifier(void)
{
    static const struct {
        const char *order;
        int dice;
    } volleys[] = {{"fire 2 22 1", 4},
                   {"fire 2 22 1.1", 3},
                   {"fire 2 22 2 fence", 3},
                   {"fire 2 22 2.1 wall", 2},
                   {"fire 2 22 6 works", 2}};
    g_autoptr(Table) t = larch();
    for (gsize i = 0; i < G_N_ELEMENTS(volleys); i++) {
        preview(t, volleys[i].order);
        g_assert_cmpint(quantity(t, "fire_points"), ==, 8);
        g_assert_cmpint(quantity(t, "dice"), ==, volleys[i].dice);
        g_assert_cmpint(quantity(t, "drm"), ==, 0);
    }
}

/* What each code does to 8 trained figures in two stands. After S they are depleted, and start from our 6. */
typedef struct {
    const char *code;
    const char *later_rolls;
    int losses;
    int morale_point; /* 0 when there is no check */
} Code;

static void assert_code(Table *t, int points, int total, const char *text)
{
    static const Code codes[] = {{"-", "", 0, 0},     {"M", "7", 0, 5},  {"1*", "4", 1, 0},
                                 {"1", "", 1, 0},     {"1M", "7", 1, 6}, {"2M+1", "7", 2, 8},
                                 {"3M+1", "7", 3, 9}, {"S", "7", 4, 12}};
    const Code *code = codes;
    while (!g_str_equal(code->code, text))
        code++;
    g_autofree char *order =
        g_strdup_printf("fire 2 22 1 fire_points=%d roll %d %s", points, total, code->later_rolls);
    play(t, order);
    g_assert_cmpint(quantity(t, "losses"), ==, code->losses);
    if (code->morale_point > 0)
        g_assert_cmpint(quantity(t, "mmp"), ==, code->morale_point);
    g_assert_cmpuint(t->last->entry->rolls->len, ==, *code->later_rolls ? 2 : 1);
    play(t, "undo");
}

static void every_cell_of_the_fire_table(void)
{
    static const int points[][2] = {{1, 4}, {5, 8}, {9, 12}, {13, 30}};
    static const int totals[][2] = {{4, 6}, {7, 9}, {10, 12}, {13, 15}, {16, 18}, {19, 23}};
    static const char *const table[4][6] = {{"-", "-", "M", "1*", "1", "1M"},
                                            {"-", "M", "1*", "1", "1M", "2M+1"},
                                            {"M", "1*", "1", "1M", "2M+1", "3M+1"},
                                            {"1*", "1", "1M", "2M+1", "3M+1", "S"}};
    g_autoptr(Table) t = larch();
    for (guint row = 0; row < 4; row++)
        for (guint column = 0; column < 6; column++)
            for (guint end = 0; end < 2; end++)
                assert_code(t, points[row][end], totals[column][end], table[row][column]);
}

static void a_starred_hit_misses_on_three(void)
{
    g_autoptr(Table) t = larch();
    play(t, "fire 2 22 1.5 roll 11 3");
    assert_has(said(t), "No effect.");
    assert_field(t, "22", "strength", "8");
}

static void s_takes_what_is_left_of_the_stand(void)
{
    g_autoptr(Table) t = larch();
    play(t, "lose 22 3; fire 1+2 22 1 roll 19 10");
    assert_field(t, "22", "strength", "4");
    g_assert_cmpint(quantity(t, "mmp"), ==, 6 + 1 + 2);
    play(t, "fire 1+2 22 1 roll 19");
    g_assert_true(has_status(t, "22", "removed"));
}

static void a_wall_saves_each_hit_and_the_check_is_still_made(void)
{
    g_autoptr(Table) t = larch();
    play(t, "fire 2 22 1 wall roll 19 5+4 8");
    assert_field(t, "22", "strength", "7");
    g_assert_cmpint(quantity(t, "mmp"), ==, 5 + 1 + 1);
    play(t, "fire 2 22 1 works roll 19 5+6 6");
    assert_field(t, "22", "strength", "7");
    assert_state(t, "22", "Unsettled");
}

static void a_check_that_is_owed_keeps_its_modifier(void)
{
    g_autoptr(Table) t = larch();
    play(t, "fire 2 21+22 1 roll 19 8; morale 22 roll 7");
    g_assert_cmpint(quantity(t, "mmp"), ==, 5 + 1 + 1);
    assert_state(t, "22", "Unsettled");
}

static void hits_that_are_given_call_for_no_check(void)
{
    g_autoptr(Table) t = larch();
    play(t, "fire 2 22 1.5 hits=2 roll 10");
    assert_field(t, "22", "strength", "6");
    g_assert_cmpuint(t->last->entry->rolls->len, ==, 1);
}

static void only_all_sixes_empty_the_pouches(void)
{
    g_autoptr(Table) t = larch();
    play(t, "fire 2 22 1.5 roll 17 9");
    g_assert_false(has_status(t, "2", "low-ammo"));
    play(t, "fire 2 22 1.5 roll 18 9");
    g_assert_true(has_status(t, "2", "out-of-ammo"));
    play(t, "fire 1 21 6 roll 12 1");
    g_assert_true(has_status(t, "1", "out-of-ammo"));
    play(t, "switch ammunition off; fire 4 21 6 roll 12 1; switch ammunition on");
    g_assert_false(has_status(t, "4", "out-of-ammo"));
}

static void each_grade_has_its_morale_point_and_cover_gives_nothing(void)
{
    static const char *const orders[] = {"morale 3 wall", "morale 1 works", "morale 2 woods",
                                         "morale 5 fence"};
    g_autoptr(Table) t = larch();
    for (int i = 0; i < 4; i++) {
        preview(t, orders[i]);
        g_assert_cmpint(quantity(t, "mmp"), ==, 3 + i);
    }
}

static void a_failure_drops_one_state_however_bad(void)
{
    static const char *const states[] = {"Unsettled", "Disordered", "Shaken", "Routed"};
    g_autoptr(Table) t = larch();
    for (gsize i = 0; i < G_N_ELEMENTS(states); i++) {
        play(t, "morale 5 rear roll 3");
        assert_state(t, "5", states[i]);
    }
}

static void a_double_one_routs_and_a_double_six_regains_a_state(void)
{
    g_autoptr(Table) t = larch();
    play(t, "morale 3 -5 roll 2");
    assert_state(t, "3", "Routed");
    play(t, "set 2 morale=disordered; morale 2 +9 roll 12");
    assert_state(t, "2", "Unsettled");
    assert_has(said(t), "2nd Maine is now Unsettled.");
    play(t, "morale 2 roll 12; morale 2 roll 12");
    assert_state(t, "2", "Good order");
}

static void unsettled_fires_at_minus_one_and_is_otherwise_good_order(void)
{
    g_autoptr(Table) t = larch();
    play(t, "morale 1 roll 3");
    assert_state(t, "1", "Unsettled");
    preview(t, "fire 1 22 1.5");
    g_assert_cmpint(quantity(t, "drm"), ==, -1);
    preview(t, "morale 1");
    g_assert_cmpint(quantity(t, "mmp"), ==, 4);
    preview(t, "move 1");
    g_assert_cmpint(quantity(t, "allowance"), ==, 6);
    refuse(t, "rally 1", "neither shaken nor routed");
    assert_has(due(t), "[reform 1]");
    play(t, "reform 1");
    assert_state(t, "1", "Good order");
}

/* In the flank there is no defensive fire. Both check on a 10, and the attackers have +2 for the flank. */
#define FLANK_CHARGE "charge 2 22 flank roll 10 10 "

static void the_lower_total_wins_and_the_loser_rolls_for_his_fate(void)
{
    g_autoptr(Table) t = larch();
    play(t, FLANK_CHARGE "8 7 3");
    assert_has(said(t), "The charge carries the position.");
    assert_field(t, "22", "strength", "7");
    assert_state(t, "22", "Unsettled");
    g_assert_cmpint(prisoners(t, "22"), ==, 0);
    assert_field(t, "2", "strength", "8");
    assert_state(t, "2", "Good order");

    play(t, "undo;" FLANK_CHARGE "10 7 4");
    assert_has(said(t), "The charge is thrown back.");
    assert_field(t, "2", "strength", "6");
    assert_state(t, "2", "Disordered");
    g_assert_cmpint(prisoners(t, "2"), ==, 1);

    play(t, "undo;" FLANK_CHARGE "2 12 6");
    assert_field(t, "22", "strength", "5");
    assert_state(t, "22", "Routed");
    g_assert_cmpint(prisoners(t, "22"), ==, 3);
}

static void on_a_tie_each_loses_a_figure_and_the_attacker_falls_back(void)
{
    g_autoptr(Table) t = larch();
    play(t, FLANK_CHARGE "9 7");
    assert_has(said(t), "Neither side wins");
    assert_has(said(t), "2nd Maine loses 1 figure. Move it back 1 inch.");
    assert_field(t, "2", "strength", "7");
    assert_field(t, "22", "strength", "7");
    assert_state(t, "2", "Good order");
    assert_state(t, "22", "Good order");
}

/* Of 1296 throws the attackers' 2d6 are less than 2 above the defenders' in 861, and just 2 above in 125. */
static void the_odds_of_an_impact(void)
{
    g_autoptr(Table) t = larch();
    preview(t, FLANK_CHARGE);
    assert_chance(t, "winner", "Union", 861.0 / 1296);
    assert_chance(t, "losses", "1", (861.0 / 2 + 125) / 1296);
    assert_chance(t, "losses", "2", 861.0 / 3 / 1296);
    assert_chance(t, "morale", "routed", 861.0 / 6 / 1296);
}

static void the_odds_are_those_of_every_roll_played_out(void)
{
    g_autoptr(Table) t = larch();
    assert_odds_are_exact(t, "fire 2 22 1.5 wall");
    assert_odds_are_exact(t, "morale 2");
    assert_odds_are_exact(t, FLANK_CHARGE);
}

static void a_turn_has_a_rally_phase_for_both_sides(void)
{
    g_autoptr(Table) t = larch();
    play(t, "set 2 morale=shaken; set 22 morale=shaken; next; next");
    assert_has(said(t), "Rally");
    assert_has(due(t), "[rally 2]");
    assert_has(due(t), "[rally 22]");
    play(t, "rally 2 roll 11");
    g_assert_cmpstr(warned(t), ==, "");
    play(t, "rally 22 roll 11");
    g_assert_cmpstr(warned(t), ==, "");
    assert_state(t, "22", "Disordered");
    play(t, "next");
    assert_has(said(t), "Turn 2");
}

/* ---- The sourced optional rules, on top of the book ---- */

static void unequal_stands_say_which_stand_s_takes(void)
{
    g_autoptr(Table) t = larch();
    play(t, "next; fire 21 4+5 1 fire_points=13 roll 19 11");
    assert_field(t, "4", "strength", "3");
    play(t, "fire 21 5 1 fire_points=13 roll 19 11");
    assert_field(t, "5", "strength", "4");
}

static void a_road_column_halts_for_a_check_and_not_for_a_bare_hit(void)
{
    g_autoptr(Table) t = larch();
    play(t, "set 22 formation=road-column; fire 2 22 1.5 roll 12");
    assert_field(t, "22", "strength", "7");
    g_assert_false(has_status(t, "22", "must-deploy"));
    play(t, "fire 2 22 1.5 roll 6 11");
    g_assert_true(has_status(t, "22", "must-deploy"));
}

static void a_check_on_the_way_costs_the_third_move(void)
{
    g_autoptr(Table) t = larch();
    play(t, "move 1 continuous roll 2; fire 21 1 1.5 on-the-way roll 14");
    g_assert_null(strstr(said(t), "third move"));
    play(t, "fire 21 1 1.5 on-the-way roll 8 4");
    assert_has(said(t), "loses its third move");
    assert_state(t, "1", "Disordered");
    assert_field(t, "1", "stragglers", "2");
}

static void stragglers_cost_firepower_and_are_lost_in_a_rout(void)
{
    g_autoptr(Table) t = larch();
    play(t, "straggle 2 roll 4");
    assert_state(t, "2", "Disordered");
    preview(t, "fire 2 22 1.5");
    g_assert_cmpint(quantity(t, "fire_points"), ==, 4);
    play(t, "morale 2 roll 2");
    g_assert_cmpint(quantity(t, "mmp"), ==, 6 + 1);
    assert_field(t, "2", "strength", "4");
    play(t, "straggle 5 roll 5; fire 21 5 1.5 roll 14");
    assert_has(said(t), "disintegrates");
}

static void extreme_disengagement_drops_two_of_the_books_states(void)
{
    g_autoptr(Table) t = larch();
    play(t, "disengage 1; disengage 2 extreme");
    assert_state(t, "1", "Unsettled");
    assert_state(t, "2", "Disordered");
    preview(t, "fire 21 2 1.5");
    g_assert_cmpint(quantity(t, "dice"), ==, 2);
}

static void a_withdrawing_battery_takes_its_first_hit_on_the_horses(void)
{
    g_autoptr(Table) t = larch();
    play(t, "withdraw 6; fire 21 6 1.5 roll 14");
    assert_field(t, "6", "horse_hits", "1");
    assert_field(t, "6", "strength", "3");
    play(t, "fire 21 6 1.5 roll 14");
    assert_field(t, "6", "strength", "2");
}

static void canister_over_friends_makes_them_check_at_four_more(void)
{
    g_autoptr(Table) t = larch();
    refuse(t, "fire 6 22 8 over=2 height=0 clearance=2", "1 elevation");
    play(t, "fire 6 22 5 over=2 height=1 clearance=2 roll 7 4; morale 2 roll 9");
    g_assert_cmpint(quantity(t, "mmp"), ==, 5 + 4);
    assert_state(t, "2", "Unsettled");
}

static void leaders_help_fire_morale_and_impact(void)
{
    g_autoptr(Table) t = larch();
    play(t, "attach 8 2");
    preview(t, "fire 2 22 1.5");
    g_assert_cmpint(quantity(t, "drm"), ==, 2);
    preview(t, "morale 1+2+3 leader");
    assert_has(warned(t), "can steady only 2");
    play(t, "morale 2 roll 4;" FLANK_CHARGE "10 7 1");
    assert_has(said(t), "The charge carries the position.");
    play(t, "fire 21 2 1.5 roll 14 12");
    g_assert_true(has_status(t, "8", "removed"));
}

static void a_leader_reaction_leaves_a_unit_disordered(void)
{
    g_autoptr(Table) t = larch();
    play(t, "attach 23 22; move 22 reaction");
    assert_state(t, "22", "Disordered");
}

static void area_fire_throws_a_die_fewer_and_a_volley_is_capped(void)
{
    g_autoptr(Table) t = larch();
    preview(t, "fire 1+2+4 22 1.5 area");
    g_assert_cmpint(quantity(t, "dice"), ==, 2);
    g_assert_cmpint(quantity(t, "fire_points"), ==, 16);
}

static void reinforcements_still_roll_to_arrive(void)
{
    g_autoptr(Table) t = larch();
    play(t, "next; next; next; arrive 11 roll 5");
    assert_has(said(t), "is late, and enters on turn 4");
}

/* Alone at close range, 4d6 on the row of 5-8 take a figure 1015.5 times in 1296. With help from long range
 * it is 2d6 on the last row: 28.5 times in 36, which is better, or for green helpers 25.5, which is worse. */
static void a_firer_who_would_spoil_the_volley_is_left_out(void)
{
    g_autoptr(Table) t = larch();
    preview(t, "fire 2@1+1@5 22");
    assert_chance(t, "losses", "0", 7.5 / 36);
    preview(t, "fire 2@1+5@5 22");
    assert_chance(t, "losses", "0", 280.5 / 1296);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("adf/larch", the_worked_volley);
    ADD_TEST("adf/larch", the_worked_check);
    ADD_TEST("adf/larch", the_range_gives_the_dice_and_no_modifier);
    ADD_TEST("adf/larch", every_cell_of_the_fire_table);
    ADD_TEST("adf/larch", a_starred_hit_misses_on_three);
    ADD_TEST("adf/larch", s_takes_what_is_left_of_the_stand);
    ADD_TEST("adf/larch", a_wall_saves_each_hit_and_the_check_is_still_made);
    ADD_TEST("adf/larch", a_check_that_is_owed_keeps_its_modifier);
    ADD_TEST("adf/larch", hits_that_are_given_call_for_no_check);
    ADD_TEST("adf/larch", only_all_sixes_empty_the_pouches);
    ADD_TEST("adf/larch", each_grade_has_its_morale_point_and_cover_gives_nothing);
    ADD_TEST("adf/larch", a_failure_drops_one_state_however_bad);
    ADD_TEST("adf/larch", a_double_one_routs_and_a_double_six_regains_a_state);
    ADD_TEST("adf/larch", unsettled_fires_at_minus_one_and_is_otherwise_good_order);
    ADD_TEST("adf/larch", the_lower_total_wins_and_the_loser_rolls_for_his_fate);
    ADD_TEST("adf/larch", on_a_tie_each_loses_a_figure_and_the_attacker_falls_back);
    ADD_TEST("adf/larch", the_odds_of_an_impact);
    ADD_TEST("adf/larch", the_odds_are_those_of_every_roll_played_out);
    ADD_TEST("adf/larch", a_turn_has_a_rally_phase_for_both_sides);
    ADD_TEST("adf/larch", unequal_stands_say_which_stand_s_takes);
    ADD_TEST("adf/larch", a_road_column_halts_for_a_check_and_not_for_a_bare_hit);
    ADD_TEST("adf/larch", a_check_on_the_way_costs_the_third_move);
    ADD_TEST("adf/larch", stragglers_cost_firepower_and_are_lost_in_a_rout);
    ADD_TEST("adf/larch", extreme_disengagement_drops_two_of_the_books_states);
    ADD_TEST("adf/larch", a_withdrawing_battery_takes_its_first_hit_on_the_horses);
    ADD_TEST("adf/larch", canister_over_friends_makes_them_check_at_four_more);
    ADD_TEST("adf/larch", leaders_help_fire_morale_and_impact);
    ADD_TEST("adf/larch", a_leader_reaction_leaves_a_unit_disordered);
    ADD_TEST("adf/larch", area_fire_throws_a_die_fewer_and_a_volley_is_capped);
    ADD_TEST("adf/larch", reinforcements_still_roll_to_arrive);
    ADD_TEST("adf/larch", a_firer_who_would_spoil_the_volley_is_left_out);
    return g_test_run();
}
