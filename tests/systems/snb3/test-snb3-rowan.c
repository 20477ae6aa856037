/* Stars 'N' Bars III, played by the invented book Rowan. Every expected value is worked out from this:
 *
 * A new order takes effect on a d100 of at most 50, +15 for each point of the commander's rating.
 *
 * Small arms throw a d10 for each stand or part of one, hitting on 6 at short range, 8 at medium and 10 at
 * long. Multipliers change the number of dice, rounding up. Rule 17's roll is a separate d100.
 *
 * At the end of each hour a brigade that has lost a third of its castings rolls a d10: on 1-2 each regiment
 * drops a state and its orders become Withdraw; on 3-5 they become Defend.
 *
 * A regiment that fought in an hour gains a point of fatigue, and one that did nothing loses one. Each is +5%
 * to fail morale.
 *
 * Each regiment here has 10 castings, which is 4 stands. */
#include <math.h>

#include "engine/wording.h"
#include "model/counts.h"
#include "support/books.h"
#include "systems/snb3/snb3-armies.h"

#define TO_THE_NEXT_HOUR "next; next; next; next; next; next; next"

static Table *rowan(const char *settings)
{
    Table *t = SNB3(settings);
    take_up_book(t, "rowan.xml");
    return t;
}

/* The book's ids are whatever the editor made them, so its parts are found by their labels. */
static const char *named(Table *t, const char *chart, const char *label)
{
    return adj_chart_match_row(chart_of(t, chart), label)->name;
}

static int dice_for(Table *t, const char *order)
{
    preview(t, order);
    g_assert_cmpint(t->last->prompt->dice.sides, ==, 10);
    return t->last->prompt->dice.count;
}

static double chance_of(Table *t, const char *order, const char *name, const char *outcome)
{
    preview(t, order);
    return chance(t, name, outcome);
}

static void a_new_order_needs_fifty_and_fifteen_for_each_point_of_rating(void)
{
    g_autoptr(Table) t = rowan(NULL);
    play(t, "set 9 parent=Bell rating=0");
    assert_near(chance_of(t, "order Bell attack", "obeyed", "1"), 0.50);
    play(t, "set 9 rating=2");
    assert_near(chance_of(t, "order Bell attack", "obeyed", "1"), 0.80);
    g_autofree char *low_roll =
        adj_word_message(t->context, &g_array_index(t->last->prompt->needs, AdjNeed, 0).result);
    g_assert_cmpstr(low_roll, ==, "Passes");
    play(t, "order Bell attack roll 80");
    assert_field(t, "Bell", "orders", "attack");
    play(t, "order Bell defend roll 81");
    assert_has(said(t), "do not take effect");
    assert_field(t, "Bell", "orders", "attack");
    play(t, "order Bell defend obeyed=yes");
    assert_field(t, "Bell", "orders", "defend");
    g_assert_cmpuint(t->last->entry->rolls->len, ==, 0);
}

static void each_element_rolls_for_itself_unless_its_orders_are_not_new(void)
{
    g_autoptr(Table) t = rowan(NULL);
    play(t, "order Gist+Hill attack roll 100 1");
    assert_field(t, "Gist", "orders", "none");
    assert_field(t, "Hill", "orders", "attack");
    play(t, "order Gist+Hill attack roll 1");
    assert_field(t, "Gist", "orders", "attack");
    g_assert_cmpuint(t->last->entry->rolls->len, ==, 1);
}

static void a_stand_hits_on_six_eight_or_ten(void)
{
    g_autoptr(Table) t = rowan(NULL);
    assert_near(chance_of(t, "fire 1 21 4", "losses", "0"), 1.0 / 16);
    assert_near(chance(t, "losses", "2"), 6.0 / 16);
    assert_near(chance(t, "losses", "4"), 1.0 / 16);
    assert_near(chance_of(t, "fire 1 21 8", "losses", "0"), pow(0.7, 4));
    assert_near(chance_of(t, "fire 1 21 14", "losses", "1"), 4 * 0.1 * pow(0.9, 3));
    play(t, "fire 1 21 4 roll 5+6+10+1 50 50");
    assert_field(t, "21", "strength", "8");
    assert_has(said(t), "loses 2 castings but holds");
}

static void part_of_a_stand_throws_a_die(void)
{
    g_autoptr(Table) t = rowan(NULL);
    g_assert_cmpint(dice_for(t, "fire Bell 21 3"), ==, 16);
    play(t, "lose 1 1");
    g_assert_cmpint(dice_for(t, "fire 1 21 3"), ==, 3);
    play(t, "lose 1 8");
    g_assert_cmpint(dice_for(t, "fire 1 21 3"), ==, 1);
}

static void multipliers_change_the_dice_rounding_up(void)
{
    g_autoptr(Table) t = rowan(NULL);
    g_assert_cmpint(dice_for(t, "fire 1 21 3 wall"), ==, 3);  /* 4 × 2/3 */
    g_assert_cmpint(dice_for(t, "fire 1 21 3 flank"), ==, 6); /* 4 × 3/2 */
    play(t, "set 1 grade=veteran; set 2 morale=disordered");
    g_assert_cmpint(dice_for(t, "fire 1 21 3"), ==, 5);   /* 4 × 1.1 */
    g_assert_cmpint(dice_for(t, "fire 1+2 21 3"), ==, 8); /* 4.4 + 3 */
}

static void the_optional_rules_multiply_the_dice(void)
{
    g_autoptr(Table) t = rowan("-smoothbores");
    g_assert_cmpint(dice_for(t, "fire 5 21 1"), ==, 3);
    g_assert_cmpint(dice_for(t, "fire 1 21 3 bayonet"), ==, 2);
    play(t, "form 2 skirmish");
    g_assert_cmpint(dice_for(t, "fire 2 21 3"), ==, 2);
    /* A carbine's bands end at 3 and 6 inches. */
    assert_near(chance_of(t, "fire 8 21 3.5", "losses", "0"), pow(0.7, 4));
}

static void regiments_at_different_ranges_throw_apart(void)
{
    g_autoptr(Table) t = rowan(NULL);
    assert_near(chance_of(t, "fire 1+8 21 4", "losses", "0"), pow(0.5, 4) * pow(0.7, 4));
    play(t, "fire 1+8 21 4 roll 6+7+1+1 7+8+1+1 50 50");
    assert_field(t, "21", "strength", "7");
}

static void guns_fire_as_before_even_beside_muskets(void)
{
    g_autoptr(Table) t = rowan(NULL);
    /* Four Napoleons at canister range make 120%. */
    assert_near(chance_of(t, "fire 6 21 3", "losses", "2"), 0.2);
    assert_near(chance_of(t, "fire 6+1 21 3", "losses", "1"), 0.8 / 16);
    play(t, "fire 6+1 21 3 roll 3h 20 100");
    assert_field(t, "21", "strength", "5");
}

static void rule_17_is_a_separate_d100(void)
{
    g_autoptr(Table) t = rowan(NULL);
    assert_near(chance_of(t, "fire 1 21 3", "runs_low", "1"), 0.05);
    play(t, "fire 1 21 3 roll 0h 95");
    assert_field(t, "Bell", "ammo", "1");
    play(t, "fire 1 21 3 roll 0h 96");
    assert_field(t, "Bell", "ammo", "0.5");
    g_assert_cmpint(dice_for(t, "fire 2 21 3"), ==, 2);

    play(t, "form 7 skirmish; fire 7 21 3 roll 0h");
    g_assert_cmpuint(t->last->entry->rolls->len, ==, 1);
    play(t, "switch brigade-ammunition off; fire 3 21 3 roll 0h");
    g_assert_cmpuint(t->last->entry->rolls->len, ==, 1);
}

static void fire_reaches_the_depth_of_a_column(void)
{
    g_autoptr(Table) t = rowan(NULL);
    play(t, TO_FIRST_IMPULSE "; column Gist 21+22; next");
    /* A quarter of two hits is half a one. */
    play(t, "fire 1 21 3 roll 2h 51 100");
    assert_field(t, "22", "strength", "10");
    play(t, "fire 2 21 3 roll 2h 50 100");
    assert_field(t, "21", "strength", "6");
    assert_field(t, "22", "strength", "9");
    assert_has(due(t), "[morale 22]");
}

static void fire_still_suppresses(void)
{
    g_autoptr(Table) t = rowan(NULL);
    play(t, "fire 1 21 3 roll 0h 50");
    assert_field(t, "21", "suppressed", "yes");
    g_assert_cmpint(quantity(t, "most_suppressed"), ==, 9);
    g_assert_cmpint(dice_for(t, "fire 21 1 3"), ==, 2);
}

static void a_close_action_has_its_fire_and_the_optional_rules(void)
{
    g_autoptr(Table) t = rowan(NULL);
    play(t, TO_FIRST_IMPULSE "; column Bell; next");
    /* The defender holds and hits once. The front holds, and with its bayonets throws two dice for two hits.
     */
    g_assert_cmpint(dice_for(t, "charge 1 21 bayonet roll 100 1h 50 100"), ==, 2);
    play(t, "charge 1 21 bayonet roll 100 1h 50 100 2h 96 1 45");
    g_assert_cmpint(quantity(t, "column_bonus"), ==, 30);
    g_assert_cmpint(quantity(t, "percent"), ==, 50 + 30 + 5 * (2 - 1));
    g_assert_cmpint(quantity(t, "severity"), ==, 65);
    assert_field(t, "21", "strength", "4");
    assert_field(t, "21", "morale", "broken");
    assert_field(t, "Bell", "ammo", "0.5");
}

static void roll_for_brigade(Table *t, const char *brigade, int roll)
{
    g_autofree char *order =
        g_strdup_printf("table %s %s roll %d", named(t, "tables", "Brigade morale"), brigade, roll);
    play(t, order);
}

static void a_brigade_that_has_lost_a_third_rolls_each_hour(void)
{
    g_autoptr(Table) t = rowan(NULL);
    const char *table = named(t, "tables", "Brigade morale");
    play(t, "order Gist attack obeyed=yes; lose 21 6; " TO_THE_NEXT_HOUR);
    g_assert_null(strstr(due(t), table));
    play(t, "lose 22 1; " TO_THE_NEXT_HOUR);
    assert_has(due(t), table);
    roll_for_brigade(t, "Gist", 6);
    g_assert_null(strstr(due(t), table));
    assert_field(t, "Gist", "orders", "attack");

    for (int roll = 5; roll >= 3; roll -= 2) {
        play(t, "order Gist attack obeyed=yes; " TO_THE_NEXT_HOUR);
        roll_for_brigade(t, "Gist", roll);
        assert_field(t, "Gist", "orders", "defend");
        assert_field(t, "21", "morale", "good");
    }
    play(t, "set 22 morale=disordered; " TO_THE_NEXT_HOUR);
    roll_for_brigade(t, "Gist", 2);
    assert_field(t, "Gist", "orders", "withdraw");
    assert_field(t, "21", "morale", "disordered");
    assert_field(t, "22", "morale", "broken");
    assert_field(t, "23", "morale", "good");
}

static int fatigue(Table *t, const char *unit)
{
    return adj_record_count(who(t, unit), named(t, "counts", "Fatigue"));
}

static void fighting_tires_a_regiment_and_doing_nothing_rests_it(void)
{
    g_autoptr(Table) t = rowan(NULL);
    for (int hour = 0; hour < 2; hour++)
        play(t, "fire 1 21 3 roll 0h 50; " TO_THE_NEXT_HOUR);
    g_assert_cmpint(fatigue(t, "1"), ==, 2);
    g_assert_cmpint(fatigue(t, "2"), ==, 0);
    assert_near(chance_of(t, "morale 1", "morale", "broken"), 0.09 + 0.10);

    play(t, "move 1; " TO_THE_NEXT_HOUR);
    g_assert_cmpint(fatigue(t, "1"), ==, 2);
    play(t, TO_THE_NEXT_HOUR);
    g_assert_cmpint(fatigue(t, "1"), ==, 1);
    assert_near(chance_of(t, "morale 1", "morale", "broken"), 0.09 + 0.05);
}

static void the_odds_are_every_roll_played_out(void)
{
    g_autoptr(Table) t = rowan(NULL);
    assert_odds_are_exact(t, "fire 1 21 6 check=no");
    assert_odds_are_exact(t, "order Bell attack");
    /* The roll for ammunition has no bearing on who wins. */
    double before_it = chance_of(t, "charge 1 21 roll 100 3h", "winner", "Union");
    assert_near(chance_of(t, "charge 1 21 roll 100 3h 50", "winner", "Union"), before_it);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("snb3-rowan", a_new_order_needs_fifty_and_fifteen_for_each_point_of_rating);
    ADD_TEST("snb3-rowan", each_element_rolls_for_itself_unless_its_orders_are_not_new);
    ADD_TEST("snb3-rowan", a_stand_hits_on_six_eight_or_ten);
    ADD_TEST("snb3-rowan", part_of_a_stand_throws_a_die);
    ADD_TEST("snb3-rowan", multipliers_change_the_dice_rounding_up);
    ADD_TEST("snb3-rowan", the_optional_rules_multiply_the_dice);
    ADD_TEST("snb3-rowan", regiments_at_different_ranges_throw_apart);
    ADD_TEST("snb3-rowan", guns_fire_as_before_even_beside_muskets);
    ADD_TEST("snb3-rowan", rule_17_is_a_separate_d100);
    ADD_TEST("snb3-rowan", fire_reaches_the_depth_of_a_column);
    ADD_TEST("snb3-rowan", fire_still_suppresses);
    ADD_TEST("snb3-rowan", a_close_action_has_its_fire_and_the_optional_rules);
    ADD_TEST("snb3-rowan", a_brigade_that_has_lost_a_third_rolls_each_hour);
    ADD_TEST("snb3-rowan", fighting_tires_a_regiment_and_doing_nothing_rests_it);
    ADD_TEST("snb3-rowan", the_odds_are_every_roll_played_out);
    return g_test_run();
}
