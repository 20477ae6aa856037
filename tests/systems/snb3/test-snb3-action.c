/* Brigade columns and close action: optional rules 10, 11, 12 and 14, each on and off. */
#include "engine/kit/acting.h"
#include "systems/snb3/snb3-armies.h"

#define IN_COLUMN TO_FIRST_IMPULSE "; column Bell 3+1+2+4; next"

static void forming_a_column_takes_a_whole_impulse(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    play(t, TO_FIRST_IMPULSE "; move 1");
    refuse(t, "column Bell", "whole impulse");
    play(t, "next; column Bell");
    g_assert_true(has_status(t, "Bell", "forming-column"));
    refuse(t, "fire Bell 21 3", "nothing else");
    refuse(t, "charge 1 21", "nothing else");
    refuse(t, "move 2", "nothing else");
    play(t, "next");
    g_assert_true(has_status(t, "Bell", "column"));
    play(t, "deploy Bell");
    g_assert_false(has_status(t, "Bell", "column"));
    g_autoptr(Table) off = SNB3("-brigade-mass");
    refuse(off, "column Bell", "brigade-mass");
}

static void every_regiment_in_good_morale_joins_except_skirmishers(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    refuse(t, "column Bell 1+2+3", "4th Maine is left out");
    refuse(t, "column Bell 1+2+3+4+5", "not a regiment of Bell");
    play(t, "set 4 formation=skirmish; set 3 morale=disordered");
    refuse(t, "column Bell 1+2+4", "skirmishing");
    play(t, "column Bell");
    assert_field(t, "Bell", "column", "1+2");
}

static void a_column_gets_its_bonus_only_when_it_attacks(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    double alone = percent_of(t, "charge 3 21");
    play(t, IN_COLUMN);
    assert_quantity(t, "charge Bell 21", "column_bonus", "30");
    assert_near(percent_of(t, "charge Bell 21"), alone + 30);
    assert_near(percent_of(t, "charge 2 21"), alone + 30);
    assert_quantity(t, "charge 21 Bell", "column_bonus", "0");
    g_assert_cmpuint(t->last->principal, ==, who(t, "3")->key);
    assert_near(percent_of(t, "charge 21 Bell"), alone);
}

static void only_the_front_regiments_morale_counts_until_it_fails(void)
{
    g_autoptr(Table) t = SNB3("-brigade-ammunition");
    play(t,
         "chart grades.elite.action=10 grades.trained.action=0 action.failed.value=1 grades.trained.fail=25;"
         "chart small-arms-fire.rifled-musket.short=8;"
         "chart grades.elite.fail=10 morale-modifiers.charging.value=0; set 1 grade=elite;" IN_COLUMN);
    assert_near(percent_of(t, "charge Bell 21 roll 100 100 100 100"), 50 + 30);
    preview(t, "charge Bell 21 roll 100 100 1 100 100");
    g_assert_cmpint(quantity(t, "fail.1"), ==, 10 + 10);
    g_assert_cmpint(quantity(t, "column_bonus"), ==, 20);
    g_assert_cmpint(quantity(t, "percent"), ==, 50 + 10 + 20 - 10);
}

static void those_behind_a_broken_regiment_test_at_plus_ten_from_then_on(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    play(t, "chart grades.trained.fail=25;" IN_COLUMN "; morale 1 morale=broken; next; next");
    assert_field(t, "Bell", "column", "3+2+4");
    assert_quantity(t, "morale 3", "fail", "25");
    assert_quantity(t, "morale 2", "fail", "35");
    assert_quantity(t, "morale 4", "fail", "35");
    assert_quantity(t, "charge Bell 21", "column_bonus", "20");
    play(t, "deploy Bell");
    assert_quantity(t, "morale 4", "fail", "35");
}

static void only_the_front_fires_and_fire_reaches_the_ranks_behind(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    double one = percent_of(t, "fire 3 21 3");
    play(t, "chart ranks.second.value=1/4 ranks.third.value=1/8;" IN_COLUMN);
    assert_near(percent_of(t, "fire Bell 21 3"), one);
    refuse(t, "fire 1 21 3", "only the front regiment");
    play(t, "fire 21 3 opportunity percent=200 roll 50 100");
    assert_field(t, "3", "strength", "8");
    assert_field(t, "1", "strength", "9");
    assert_field(t, "2", "strength", "10");
    assert_quantity(t, "charge Bell 21", "attacker_casualties", "3");
}

static void a_bayonet_charge_goes_farther_fires_half_and_hits_harder(void)
{
    g_autoptr(Table) t = SNB3("-brigade-ammunition");
    play(t, "chart movement.infantry-line.tactical=8 small-arms-fire.rifled-musket.short=8");
    refuse(t, "charge 1 21 10", "Out of reach");
    assert_quantity(t, "charge 1 21 10 bayonet", "allowance", "10");
    assert_quantity(t, "charge 1 21", "attackers_fire", "80");
    assert_quantity(t, "charge 1 21 bayonet", "attackers_fire", "40");
    assert_quantity(t, "charge 1 21 bayonet roll 100 100 100 100 1 40", "severity", "60");
    assert_quantity(t, "charge 1 21 bayonet roll 100 100 100 100 100 40", "severity", "40");
    g_autoptr(Table) small = SNB3("@15mm");
    play(small, "chart movement.infantry-line.tactical-15=6");
    assert_quantity(small, "charge 1 21 bayonet", "allowance", "7");
    g_autoptr(Table) off = SNB3("-bayonet-charges");
    refuse(off, "charge 1 21 bayonet", "bayonet-charges");
}

static void a_sabre_charge_is_for_horsemen(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    refuse(t, "charge 8 21 sabre", "mounted cavalry");
    play(t, "chart action.sabre.value=15; form 8 mounted");
    assert_quantity(t, "charge 8 21 sabre roll 100 90 100 1 40", "severity", "55");
}

static void a_breakthrough_goes_in_with_the_bayonet(void)
{
    for (int on = 0; on <= 1; on++) {
        g_autoptr(Table) t = SNB3(on ? "-brigade-ammunition" : "-brigade-ammunition -breakthrough-bayonet");
        play(t, TO_FIRST_IMPULSE "; charge 1 22 breakthrough=3 roll 100 100 100 100 1 10");
        play(t, "charge 1 21 breakthrough breakthrough=3 roll 100 100 100 100 1 10");
        g_assert_cmpint(quantity(t, "severity"), ==, on ? 30 : 10);
        if (on) {
            refuse(t, "fire 23 1 3 opportunity", "only taken the ground");
            play(t, "move 1 breakthrough");
        }
        play(t, "fire 23 1 3 opportunity");
    }
}

static void another_elements_barrage_does_not_count(void)
{
    for (int on = 0; on <= 1; on++) {
        g_autoptr(Table) t = SNB3(on ? NULL : "-own-casualties");
        play(t, TO_FIRST_IMPULSE
             "; fire 6 21 losses=2 morale=good roll 50; fire Bell 21 losses=1 morale=good roll 50");
        assert_quantity(t, "charge Bell 21", "defender_casualties", on ? "1" : "3");
        assert_quantity(t, "firefight Bell 21 3", "defender_casualties", on ? "1" : "3");
        play(t, "next");
        assert_quantity(t, "charge Bell 21", "defender_casualties", "0");
        play(t, "attach 6 Bell; fire 6 21 losses=2 morale=good roll 50");
        assert_quantity(t, "charge Bell 21", "defender_casualties", "2");
    }
}

static void the_defenders_volley_and_anyones_opportunity_fire_count(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    play(t, TO_FIRST_IMPULSE "; fire 24 1 losses=1 morale=good roll 50; act Bell;"
                             "fire 21 1 opportunity losses=2 morale=good roll 50; fire 23 1 opportunity "
                             "losses=1 morale=good roll 50");
    assert_field(t, "game", "acting", "Bell");
    assert_quantity(t, "charge 1 21", "attacker_casualties", "3");
    double counted = percent_of(t, "charge 1 21");
    g_assert_cmpfloat(percent_of(t, "charge 1 21 attacker_casualties=0"), >, counted);
}

static void an_element_acts_when_it_fires_or_draws_opportunity_fire(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    play(t, TO_FIRST_IMPULSE
         "; act Cole; fire 21 1 losses=0 roll 50; fire 23 1 opportunity losses=0 roll 50; attach 6 Egan");
    const char *acted[] = {"Cole", "Gist", "Bell"};
    const char *waiting[] = {"Egan", "Horse", "Hill", "Ives"};
    for (size_t i = 0; i < G_N_ELEMENTS(acted); i++)
        g_assert_cmpint(adj_element_activity(t->context, who(t, acted[i]), NULL), ==, ADJ_HAS_ACTED);
    for (size_t i = 0; i < G_N_ELEMENTS(waiting); i++)
        g_assert_cmpint(adj_element_activity(t->context, who(t, waiting[i]), NULL), ==, ADJ_YET_TO_ACT);
    g_assert_cmpstr(due(t), ==, "");
}

static void odds_equal_every_roll_played_out(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    play(t, "supply 11 cut; set 2 morale=broken");
    assert_odds_are_exact(t, "fire 1 21 3");
    assert_odds_are_exact(t, "morale 1");
    assert_odds_are_exact(t, "rally 2");
    assert_odds_are_exact(t, "demolish 1");
    assert_odds_are_exact(t, "train-check 11 engaged=3");
}

/* Small dice and small numbers keep the whole tree short enough to walk. */
static void fight_odds_equal_every_roll_played_out(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    play(t, "chart dice.fire.value=d2 dice.morale.value=d3 dice.action.value=d3 dice.severity.value=d2 "
            "severity.slight.to=1;"
            "chart morale.collapse.value=1/2 morale.loss.value=0 grades.trained.fail=2 "
            "morale-modifiers.charged.value=0 morale-modifiers.charging.value=0;"
            "chart morale-modifiers.friends-through.value=1 action.even.value=1 action.column.value=1 "
            "action.casualty.value=1;"
            "chart action.failed.value=0 numbers.double.value=1 action-modifiers.enemy-disordered.value=1; "
            "set 4 formation=skirmish");
    assert_odds_are_exact(t, "charge 1+2 Gist defenders_fire=1 attackers_fire=101");
    assert_odds_are_exact(t, "firefight 1+2 21 3 defenders_fire=1 attackers_fire=1");
    play(t, TO_FIRST_IMPULSE "; column Bell; next");
    assert_odds_are_exact(t, "charge Bell 21 defenders_fire=4 attackers_fire=1");
}

static void casualties_from_another_elements_action_do_not_count(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    play(t, TO_FIRST_IMPULSE "; act Gist; fire 21 1 losses=2 morale=good roll 50; act Cole;"
                             "fire 23 1 losses=1 morale=good roll 50; act Bell");
    assert_quantity(t, "charge 1 21", "attacker_casualties", "0");
    play(t, "fire 21 1 losses=1 morale=good roll 50");
    assert_quantity(t, "charge 1 21", "attacker_casualties", "1");
}

static void a_breakthrough_counts_the_losses_of_the_fight_before(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    play(t, TO_FIRST_IMPULSE
         "; charge 1 21 winner=Union losses=3 morale=broken losses.1=2 morale.1=good roll 50 50");
    g_assert_cmpint(adj_ruling_quantity(t->last, "severity", ADJ_NO_KEY).type, ==, ADJ_VALUE_NONE);
    assert_quantity(t, "charge 1 23 breakthrough", "attacker_casualties", "2");
}

static void fire_in_a_fight_reaches_the_rear_ranks_which_then_owe_a_test(void)
{
    static const char *const fights[] = {"firefight 21 Bell 2 attackers_fire=400 roll 90 90",
                                         "charge 21 Bell attackers_fire=400 roll 90 90 90 90",
                                         "charge Bell 21 defenders_fire=400 roll 90 90 90 90"};
    g_autoptr(Table) t = SNB3(NULL);
    play(t, "chart ranks.second.value=1/4 ranks.third.value=1/8;" IN_COLUMN);
    for (size_t i = 0; i < G_N_ELEMENTS(fights); i++) {
        play(t, fights[i]);
        assert_field(t, "1", "strength", "9");
        assert_field(t, "2", "strength", "10");
        assert_has(due(t), "[morale 1]");
        play(t, "undo");
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("snb3-action", forming_a_column_takes_a_whole_impulse);
    ADD_TEST("snb3-action", every_regiment_in_good_morale_joins_except_skirmishers);
    ADD_TEST("snb3-action", a_column_gets_its_bonus_only_when_it_attacks);
    ADD_TEST("snb3-action", only_the_front_regiments_morale_counts_until_it_fails);
    ADD_TEST("snb3-action", those_behind_a_broken_regiment_test_at_plus_ten_from_then_on);
    ADD_TEST("snb3-action", only_the_front_fires_and_fire_reaches_the_ranks_behind);
    ADD_TEST("snb3-action", a_bayonet_charge_goes_farther_fires_half_and_hits_harder);
    ADD_TEST("snb3-action", a_sabre_charge_is_for_horsemen);
    ADD_TEST("snb3-action", a_breakthrough_goes_in_with_the_bayonet);
    ADD_TEST("snb3-action", another_elements_barrage_does_not_count);
    ADD_TEST("snb3-action", the_defenders_volley_and_anyones_opportunity_fire_count);
    ADD_TEST("snb3-action", an_element_acts_when_it_fires_or_draws_opportunity_fire);
    ADD_TEST("snb3-action", odds_equal_every_roll_played_out);
    ADD_TEST("snb3-action", fight_odds_equal_every_roll_played_out);
    ADD_TEST("snb3-action", casualties_from_another_elements_action_do_not_count);
    ADD_TEST("snb3-action", a_breakthrough_counts_the_losses_of_the_fight_before);
    ADD_TEST("snb3-action", fire_in_a_fight_reaches_the_rear_ranks_which_then_owe_a_test);
    return g_test_run();
}
