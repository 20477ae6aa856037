/* What the game has recorded counts in later orders, for as long as the rule says and no longer. */
#include "engine/army/tally.h"
#include "engine/wording.h"
#include "systems/snb3/snb3-armies.h"

#define NEXT_HOUR "next; next; next; next; next; next; next"
/* 1 beats 21 heavily, and earns 3 inches. */
#define BREAK_THROUGH \
    "chart severity.heavy.breakthrough=3;" TO_FIRST_IMPULSE "; charge 1 21 roll 90 90 90 90 1 70"

static void a_test_that_waits_keeps_its_losses_and_its_situation(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    play(t, "chart grades.trained.fail=10 morale.loss.value=5 morale-modifiers.flank.value=20 "
            "morale-modifiers.cover.value=-4 morale.leader.value=-3 attrition.fresh.value=0;"
            "fire Gist Bell percent=800 flank woods leader roll 50 100");
    g_assert_cmpint(quantity(t, "fail"), ==, 10 + 2 * 5 + 20 - 4 - 3);
    assert_quantity(t, "morale 2", "fail", "33");
    play(t, "move 3; next; morale 2 roll 100");
    assert_quantity(t, "morale 3", "fail", "33");
    assert_quantity(t, "morale 3 open", "fail", "37");
    assert_quantity(t, "morale 2", "fail", "10");
}

static char *labels_of_the_working(Table *t)
{
    const GArray *lines = t->last->entry->lines;
    GString *labels = g_string_new(NULL);
    for (guint i = 0; i < lines->len; i++) {
        g_autofree char *label = adj_word_message(t->context, &g_array_index(lines, AdjLine, i).label);
        g_string_append_printf(labels, "[%s]", label);
    }
    return g_string_free(labels, FALSE);
}

static void a_multiplier_that_every_target_brings_names_none_of_them(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    play(t, "fire Gist Bell 2 flank roll 50 100");
    g_autofree char *labels = labels_of_the_working(t);
    assert_has(labels, "[Fire into flank or rear]");
}

static void a_later_targets_result_can_be_given_with_the_volley(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    play(t, TO_FIRST_IMPULSE);
    play(t, "fire 21 1+2+3 losses=0 losses.2=1 losses.3=0 morale.2=broken check.3=yes roll 50");
    assert_field(t, "2", "morale", "broken");
    g_assert_cmpstr(due(t), ==, "[morale 3]");
}

static void a_charge_after_an_earned_breakthrough_is_one(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    play(t, "chart small-arms-fire.rifled-musket.short=8;" BREAK_THROUGH);
    assert_has(due(t), "[move 1 breakthrough]");
    play(t, "set 1 arrives=9");
    g_assert_null(strstr(due(t), "breakthrough"));
    play(t, "undo");
    assert_quantity(t, "charge 1 22", "attackers_fire", "40");
    assert_quantity(t, "charge 1 22 roll 90 90 90 90 1 10", "severity", "30");
    play(t, "next");
    assert_quantity(t, "charge 1 22", "attackers_fire", "80");
}

static void a_breakthrough_goes_no_farther_than_was_earned(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    play(t, BREAK_THROUGH);
    refuse(t, "move 1 3.1 breakthrough", "at most 3 inches");
    refuse(t, "move 1 8", "at most 3 inches");
    refuse(t, "charge 1 22 5.1 breakthrough", "at most 5 inches");
    assert_quantity(t, "charge 1 22 5", "allowance", "5");
    refuse(t, "charge 5 23 breakthrough", "has not earned one");
    refuse(t, "move 5 breakthrough", "has not earned one");
    play(t, "move 1 2 breakthrough");
    g_assert_null(strstr(due(t), "breakthrough"));
    refuse(t, "charge 1 22 3.1", "at most 3 inches");
}

static void bayonets_stay_fixed_for_the_impulse(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    double full = percent_of(t, "fire 1 21 2");
    play(t, TO_FIRST_IMPULSE "; move 1 bayonet");
    assert_near(percent_of(t, "fire 1 21 2"), full / 2);
    assert_quantity(t, "charge 1 21 roll 90 90 90 90 1 10", "severity", "30");
    play(t, "next");
    assert_near(percent_of(t, "fire 1 21 2"), full);
    refuse(t, "move 6 bayonet", "regiments on foot");
}

static void opportunity_fire_at_a_brigade_means_that_it_is_acting(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    play(t, TO_FIRST_IMPULSE "; fire 5 23 3 roll 90; fire 22 1 3 opportunity losses=2 morale=good roll 50");
    assert_field(t, "game", "acting", "Bell");
    assert_quantity(t, "charge Bell 21", "attacker_casualties", "2");
}

static void an_elements_own_volley_is_no_reply(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    play(t, TO_FIRST_IMPULSE "; fire 21 1 3 losses=2 morale=good roll 50");
    assert_quantity(t, "charge Bell 21", "attacker_casualties", "0");
}

static void a_brigade_that_repeats_itself_draws_one_warning(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    play(t, TO_FIRST_IMPULSE "; move 1+2; move Bell");
    g_assert_cmpuint(t->last->entry->warnings->len, ==, 1);
    g_assert_cmpstr(warned(t), ==, "1st Maine and 2nd Maine have moved already in this phase.");
    play(t, "move Bell");
    g_assert_cmpstr(warned(t), ==, "Bell has moved already in this phase.");
}

static void doing_a_thing_twice_in_a_phase_draws_a_warning(void)
{
    static const char *const cases[][2] = {{"fire 1 21 3 losses=0 roll 50", "has fired already"},
                                           {"rally 2 morale=disordered", "has tried to rally already"},
                                           {"move 3", "has moved already"},
                                           {"charge 4 24 roll 90 90 90 90 1 1", "has charged already"}};
    g_autoptr(Table) t = SNB3(NULL);
    play(t, TO_FIRST_IMPULSE "; set 2 morale=disordered");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        play(t, cases[i][0]);
        g_assert_null(strstr(warned(t), "already"));
        preview(t, cases[i][0]);
        assert_has(warned(t), cases[i][1]);
    }
    play(t, "next; fire 1 21 3");
    g_assert_cmpstr(warned(t), ==, "");
}

static void mortars_start_afresh_when_they_or_their_target_move(void)
{
    static const char *const upsets[] = {"form 6 limbered; form 6 unlimbered", "move 6", "move 21"};
    for (size_t i = 0; i < G_N_ELEMENTS(upsets); i++) {
        g_autoptr(Table) t = SNB3(NULL);
        play(t, "set 6 weapon=mortar");
        double first = percent_of(t, "fire 6 21 15");
        play(t, "fire 6 21 15 roll 90");
        g_assert_cmpfloat(percent_of(t, "fire 6 21 15"), >, first);
        play(t, upsets[i]);
        assert_near(percent_of(t, "fire 6 21 15"), first);
    }
}

static void a_mortar_has_no_last_canister(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    play(t, "set 6 weapon=mortar; fire 6 21 15 roll 100");
    assert_field(t, "6", "ammo", "out");
    refuse(t, "fire 6 21 5", "has none left");
}

static void a_demolitions_disorder_lifts_unless_there_is_another_cause(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    play(t, "set 2 morale=disordered; demolish 1+2+3 roll 1 100 1 100 1 100;"
            "morale 3 morale=broken; rally 3 roll 100;" NEXT_HOUR);
    assert_field(t, "1", "morale", "disordered");
    play(t, NEXT_HOUR);
    assert_field(t, "1", "morale", "good");
    assert_field(t, "2", "morale", "disordered");
    assert_field(t, "3", "morale", "disordered");
}

static void a_front_that_is_thrown_back_or_halts_gives_way_to_the_next(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    play(t, "chart morale.collapse.value=0;" TO_FIRST_IMPULSE "; column Bell; next;"
            "charge 21 Bell roll 90 90 90 90 1 50");
    assert_field(t, "Bell", "column", "2+3+4");
    play(t, "charge Bell 23 roll 90 90 1 90 90 1 1");
    assert_field(t, "2", "morale", "disordered");
    assert_field(t, "Bell", "column", "3+4");
}

static void a_crew_that_is_driven_off_leaves_its_wagon_to_be_captured(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    play(t, TO_FIRST_IMPULSE "; set Bell ammo=0.5; charge 21 11 roll 1");
    assert_has(said(t), "The wagon stays");
    g_assert_null(strstr(said(t), "Move it back"));
    refuse(t, "resupply Bell from 11", "driven off");
    assert_has(due(t), "[capture 11 21][capture 11 21 destroy]");
    play(t, "set 21 morale=broken");
    g_assert_null(strstr(due(t), "capture"));
    play(t, "undo; set 11 overrun_by=1");
    g_assert_null(strstr(due(t), "capture"));
    play(t, "undo");
    play(t, "move 21");
    g_assert_null(strstr(due(t), "capture"));
    play(t, "rally 11 roll 100; resupply Bell from 11");
}

static void a_corps_train_with_no_crew_cuts_off_its_divisions(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    play(t, "lose 10 8");
    g_assert_true(has_status(t, "11", "cut-off"));
    play(t, "recrew 10 1");
    g_assert_false(has_status(t, "11", "cut-off"));
}

static void those_who_recrew_a_train_are_not_lost(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    play(t, "lose 1 3; lose 11 4");
    preview(t, "morale 1");
    int fail = quantity(t, "fail");
    play(t, "recrew 11 1");
    preview(t, "morale 1");
    g_assert_cmpint(quantity(t, "fail"), ==, fail);
    g_assert_cmpint(adj_tally(t->context, who(t, "Union")).men_lost, ==, 3 * 40);
    g_autoptr(GArray) by_turn = adj_tally_by_turn(t->context, who(t, "Bell"));
    g_assert_cmpint(g_array_index(by_turn, gint64, 0), ==, 40 * 40);
}

static void refilling_uses_up_the_grand_tactical_phase(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    play(t, "set Bell+Egan ammo=0.5; order Union defend; order Confederate attack");
    g_assert_cmpstr(due(t), ==, "");
    play(t, "next; move Egan");
    g_assert_cmpstr(due(t), ==, "[resupply Bell from 11]");
    refuse(t, "resupply Egan from 12", "whole grand tactical phase");
    play(t, "resupply Bell from 11");
    refuse(t, "move 2", "whole grand tactical phase");
    play(t, "next; move 2; resupply Egan from 12");
    assert_has(warned(t), "another phase");
}

static void a_train_makes_the_roll_that_it_owes_before_it_serves(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    play(t, "set Bell ammo=0.5; supply 11 cut;" NEXT_HOUR "; next");
    refuse(t, "resupply Bell from 11", "its roll");
    play(t, "train-check 11 roll 1; resupply Bell from 11");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("snb3-memory", a_test_that_waits_keeps_its_losses_and_its_situation);
    ADD_TEST("snb3-memory", a_multiplier_that_every_target_brings_names_none_of_them);
    ADD_TEST("snb3-memory", a_later_targets_result_can_be_given_with_the_volley);
    ADD_TEST("snb3-memory", a_charge_after_an_earned_breakthrough_is_one);
    ADD_TEST("snb3-memory", a_breakthrough_goes_no_farther_than_was_earned);
    ADD_TEST("snb3-memory", bayonets_stay_fixed_for_the_impulse);
    ADD_TEST("snb3-memory", opportunity_fire_at_a_brigade_means_that_it_is_acting);
    ADD_TEST("snb3-memory", an_elements_own_volley_is_no_reply);
    ADD_TEST("snb3-memory", doing_a_thing_twice_in_a_phase_draws_a_warning);
    ADD_TEST("snb3-memory", mortars_start_afresh_when_they_or_their_target_move);
    ADD_TEST("snb3-memory", a_mortar_has_no_last_canister);
    ADD_TEST("snb3-memory", a_demolitions_disorder_lifts_unless_there_is_another_cause);
    ADD_TEST("snb3-memory", a_front_that_is_thrown_back_or_halts_gives_way_to_the_next);
    ADD_TEST("snb3-memory", a_crew_that_is_driven_off_leaves_its_wagon_to_be_captured);
    ADD_TEST("snb3-memory", a_corps_train_with_no_crew_cuts_off_its_divisions);
    ADD_TEST("snb3-memory", those_who_recrew_a_train_are_not_lost);
    ADD_TEST("snb3-memory", refilling_uses_up_the_grand_tactical_phase);
    ADD_TEST("snb3-memory", a_train_makes_the_roll_that_it_owes_before_it_serves);
    ADD_TEST("snb3-memory", a_brigade_that_repeats_itself_draws_one_warning);
    return g_test_run();
}
