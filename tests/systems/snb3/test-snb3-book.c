/* Stars 'N' Bars III under the umpire's own tables and states. Each regiment here has 10 castings. */
#include "support/patching.h"
#include "systems/snb3/snb3-armies.h"

/* `cells` are the table's own, as KEY=VALUE with | between them. */
static void add_table(Table *t, const char *moment, const char *cells)
{
    g_autoptr(GArray) patches = adj_patches_new();
    g_autofree char *all = g_strdup_printf("after=-|label=His %s|moment=%s|%s", moment, moment, cells);
    g_auto(GStrv) pairs = g_strsplit(all, "|", -1);
    for (char **pair = pairs; *pair; pair++) {
        g_auto(GStrv) parts = g_strsplit(*pair, "=", 2);
        g_autofree char *id = g_strdup_printf("tables.his-%s.%s", moment, parts[0]);
        adj_patches_add(patches, id, parts[1]);
    }
    amend(t, patches);
}

static Table *with_table(const char *moment, const char *cells)
{
    Table *t = SNB3(NULL);
    add_table(t, moment, cells);
    return t;
}

static double chance_of(Table *t, const char *order, const char *name, const char *outcome)
{
    preview(t, order);
    return chance(t, name, outcome);
}

/* ---- States ---- */

static Table *with_states(void)
{
    Table *t = SNB3(NULL);
    play(t, "chart states.wary.after=good states.wary.label=Wary states.fleeing.after=broken "
            "states.fleeing.label=Fleeing");
    return t;
}

static void a_failure_drops_to_an_added_state_and_a_rally_climbs_through_it(void)
{
    g_autoptr(Table) t = with_states();
    play(t, "morale 2 roll 9");
    assert_field(t, "2", "morale", "broken");
    play(t, "chart morale.collapse.value=1/3; morale 1 roll 4");
    assert_field(t, "1", "morale", "wary");
    assert_has(said(t), "Wary");
    play(t, "morale 1 roll 4");
    assert_field(t, "1", "morale", "disordered");
    play(t, "rally 1 roll 100");
    assert_field(t, "1", "morale", "wary");
    play(t, "next; next; next; next; next");
    assert_has(due(t), "rally 1");
    play(t, "rally 1 roll 100");
    assert_has(said(t), "is in good order");
    refuse(t, "rally 1", "good order already");
}

static void an_added_state_counts_as_one_of_ours(void)
{
    g_autoptr(Table) t = with_states();
    play(t, "set 1 morale=fleeing; set 2 morale=wary; set 11 morale=fleeing");
    refuse(t, "fire 1 21 3", "is broken");
    refuse(t, "charge 1 21", "is broken");
    refuse(t, "resupply Bell from 11", "driven off");
    assert_quantity(t, "rally 1", "fail", "44");
    assert_near(percent_of(t, "fire 2 21 3"), 90);
    play(t, TO_FIRST_IMPULSE);
    refuse(t, "column Bell 3+4", "is left out");
}

static void a_demolitions_disorder_outlasts_any_table(void)
{
    g_autoptr(Table) t = with_states();
    add_table(t, "check", "passes=regain 2");
    play(t, "demolish 1 roll 1");
    assert_field(t, "1", "morale", "disordered");
    refuse(t, "rally 1", "stays disordered");
}

/* ---- The optional rules, on other dice ---- */

static void a_columns_bonus_is_in_proportion_to_the_dice(void)
{
    g_autoptr(Table) t = with_table("fight-roll", "dice=d10|reading=beat|against=5|passes=wins");
    static const char unscathed[] = "roll 100 50 100 50";
    play(t, TO_FIRST_IMPULSE "; column Bell; next");
    g_autofree char *alone = g_strconcat("charge 7 21 ", unscathed, NULL);
    g_autofree char *in_column = g_strconcat("charge 1 21 ", unscathed, NULL);
    assert_near(chance_of(t, alone, "winner", "Union"), 0.5);
    assert_near(chance_of(t, in_column, "winner", "Union"), 0.8);
}

static void the_defenders_hold_on_a_tie(void)
{
    g_autoptr(Table) t = with_table("fight-roll", "dice=d6|reading=higher");
    assert_near(chance_of(t, "firefight 1 21 2", "winner", "Union"), 15.0 / 36);
}

static void the_bayonets_severity_is_in_proportion_to_the_dice(void)
{
    g_autoptr(Table) t = with_table("fight-result", "dice=d10|down=roll|means=lose N");
    play(t, "chart his-fight-result.low.before=rest his-fight-result.low.to=4 his-fight-result.low.value=1 "
            "his-fight-result.rest.value=5");
    play(t, "charge 1 21 bayonet winner=Union roll 100 95 100 95 3");
    g_assert_cmpint(quantity(t, "severity"), ==, 5);
    assert_field(t, "21", "strength", "5");
}

static void friends_through_its_ranks_count_on_any_dice(void)
{
    g_autoptr(Table) t = with_table("check", "dice=d20|reading=within|against=15|fails=drop 1");
    assert_near(chance_of(t, "morale 1", "morale", "disordered"), 0.25);
    assert_near(chance_of(t, "morale 1 friends-through", "morale", "disordered"), 0.35);
}

static void a_table_with_no_multiplier_has_its_hits_halved(void)
{
    g_autoptr(Table) t = with_table("fire-roll", "dice=d6|times=4|reading=pool|against=4|means=lose N");
    play(t, "form 1 skirmish; fire 1 21 3 check=no roll 3h 50");
    assert_field(t, "21", "strength", "8");
    play(t, "fire 1 22 3 check=no roll 3h 51");
    assert_field(t, "22", "strength", "9");
    play(t, "fire 1 23 3 check=no roll 4h");
    assert_field(t, "23", "strength", "8");
}

static void a_battery_that_a_table_empties_keeps_its_last_canister(void)
{
    g_autoptr(Table) t = with_table("fire-roll", "passes=enemy: ammunition out");
    play(t, "fire 6 21 3 roll 100");
    assert_field(t, "6", "ammo", "last-canister");
    play(t, "fire 6 21 3");
    assert_field(t, "6", "ammo", "out");
}

/* ---- Effects ---- */

typedef struct {
    const char *moment;
    const char *order; /* in which regiment 21 is the one whom `whom` means */
    const char *whom;
    int losses; /* that it has whatever the table does */
} Place;

static const Place places[] = {
    {"fire-roll", "fire 8 21 3 check=no", "", 0},
    {"fire-roll", "fire 21 1 3 check=no roll 1", "enemy: ", 0},
    {"hits", "fire 8 21 3 hits=1 check=no", "", 1},
    {"hits", "fire 21 1 3 hits=1 check=no roll 1", "enemy: ", 0},
    {"casualties", "fire 8 21 3 hits=1 check=no", "", 1},
    {"leader-risk", "fire 8 21 3 hits=1 check=no", "", 1},
    {"fight-result", "charge 1 21 winner=Union attackers_fire=0 defenders_fire=0 roll 100 1 100 1", "", 0},
    {"check", "morale 21", "", 0},
    {"rally", "rally 21", "", 0},
    {"fight-roll", "firefight 21 1 2 severity=1 attackers_fire=0 defenders_fire=0 roll 1 1", "wins; ", 0},
    {"firefight-result", "firefight 1 21 2 winner=Union attackers_fire=0 defenders_fire=0 roll 1 1", "", 0},
    {"firefight-result", "firefight 21 1 2 winner=Confederate attackers_fire=0 defenders_fire=0 roll 1 1",
     "enemy: ", 0},
    {"new-orders", "order 21 attack", "", 0},
};

typedef struct {
    const char *effect;
    const char *sentence;
    int strength; /* from 8 */
    const char *morale;
} Effect;

static const Effect effects[] = {
    {"lose 3", "1st Texas loses", 5, "disordered"},
    {"straggle 3", "1st Texas loses", 5, "disordered"},
    {"lose stand", "1st Texas loses", 6, "disordered"},
    {"recover 1", "1st Texas gets back 1 casting", 9, "disordered"},
    {"drop 1", "breaks", 8, "broken"},
    {"state broken", "breaks", 8, "broken"},
    {"regain 1", "is in good order", 8, "good"},
    {"back 7", "Move it back 7 inches", 8, "disordered"},
    {"ammunition down", "Gist is running out of ammunition", 8, "disordered"},
    {"ammunition out", "Gist has no effective fire left", 8, "disordered"},
    {"leader killed", "is killed", 8, "disordered"},
    {"orders withdraw", "Withdraw", 8, "disordered"},
    {"say \"Huzzah\"", "Huzzah", 8, "disordered"},
};

static void every_effect_does_the_same_wherever_it_stands(void)
{
    for (const Place *place = places; place < places + G_N_ELEMENTS(places); place++) {
        g_autoptr(Table) t = with_table(place->moment, "passes=-");
        /* The other regiment of the brigade is out of the way, and the general is safe from our own table. */
        play(t, "remove 22; lose 21 2; set 21 morale=disordered; set 9 parent=Gist; attach 9 21");
        if (!g_str_equal(place->moment, "leader-risk"))
            add_table(t, "leader-risk", "passes=-");
        for (const Effect *effect = effects; effect < effects + G_N_ELEMENTS(effects); effect++) {
            g_autoptr(GArray) patches = adj_patches_new();
            g_autofree char *id = g_strdup_printf("tables.his-%s.passes", place->moment);
            g_autofree char *text = g_strconcat(place->whom, effect->effect, NULL);
            g_test_message("%s: %s", place->moment, text);
            adj_patches_add(patches, id, text);
            amend(t, patches);

            play(t, place->order);
            assert_has(said(t), effect->sentence);
            gboolean takes_in_the_hits = g_str_equal(effect->effect, "lose stand");
            g_assert_cmpint(adj_record_int(who(t, "21"), ADJ_UNIT_STRENGTH), ==,
                            effect->strength - (takes_in_the_hits ? 0 : place->losses));
            assert_field(t, "21", "morale", effect->morale);
            play(t, "undo");
        }
    }
}

static void every_effect_does_the_same_outside_any_procedure(void)
{
    g_autoptr(Table) t = with_table("night", "passes=-");
    play(t, "lose 21 2; set 21 morale=disordered; set 9 parent=Gist; attach 9 21");
    for (const Effect *effect = effects; effect < effects + G_N_ELEMENTS(effects); effect++) {
        g_autoptr(GArray) patches = adj_patches_new();
        adj_patches_add(patches, "tables.his-night.passes", effect->effect);
        amend(t, patches);

        play(t, "table his-night 21");
        assert_has(said(t), effect->sentence);
        g_assert_cmpint(adj_record_int(who(t, "21"), ADJ_UNIT_STRENGTH), ==, effect->strength);
        assert_field(t, "21", "morale", effect->morale);
        play(t, "undo");
    }
}

static void hits_can_be_saved_in_a_volley_and_in_a_fight(void)
{
    g_autoptr(Table) t = with_table("hits", "dice=d6|times=hits|reading=pool|against=5|means=save N");
    /* 90% of a hit, which is saved one time in three. */
    assert_near(chance_of(t, "fire 1 21 3", "losses", "1"), 0.6);
    play(t, "fire 1 21 3 roll 1 1h");
    assert_has(said(t), "No casualties");
    play(t, "firefight 2 22 2 winner=Union severity=1 roll 1 1h 1 0h");
    assert_field(t, "2", "strength", "10");
    assert_field(t, "22", "strength", "9");
}

static void a_checks_modifier_is_taken_at_once_or_owed(void)
{
    g_autoptr(Table) t = with_table("fire-roll", "passes=check +20; enemy: check +10");
    play(t, "fire 8 21+22 3 roll 30");
    g_assert_cmpint(quantity(t, "fail"), ==, 29);
    assert_quantity(t, "morale 22", "fail", "29");
    assert_quantity(t, "morale 8", "fail", "19");
    g_assert_null(strstr(due(t), "21"));
}

static void a_check_in_a_fight_is_the_attackers_own_and_the_defenders_to_owe(void)
{
    g_autoptr(Table) t = with_table("fire-roll", "passes=check +20");
    /* The attacker fails on 9, +5 for going in, +20. */
    play(t, "charge 1 21 roll 100 1 34");
    assert_has(said(t), "falters");
    play(t, "charge 2 22 winner=Confederate severity=1 roll 100 1 35 1");
    assert_has(due(t), "[morale 22]");
}

static void casualties_need_not_call_for_a_test(void)
{
    g_autoptr(Table) t = with_table("casualties", "when=unit.just-lost<2|passes=-");
    assert_near(chance_of(t, "fire 8 21 3 hits=1", "morale", "good"), 1);
    assert_near(chance_of(t, "fire 8 21 3 hits=2", "morale", "broken"), 0.15);
}

static void a_result_can_go_by_the_units_in_the_fight(void)
{
    g_autoptr(Table) t = with_table("firefight-result", "when=enemy.elite|passes=state broken");
    play(t, "set 2 grade=elite strength=12 full_strength=12");
    assert_near(chance_of(t, "firefight 1+2 21+22 2 winner=Union", "morale", "broken"), 1);
    assert_near(chance_of(t, "firefight 1+3 21+22 2 winner=Union", "morale", "broken"), 0.15);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("snb3-book", a_failure_drops_to_an_added_state_and_a_rally_climbs_through_it);
    ADD_TEST("snb3-book", an_added_state_counts_as_one_of_ours);
    ADD_TEST("snb3-book", a_demolitions_disorder_outlasts_any_table);
    ADD_TEST("snb3-book", a_columns_bonus_is_in_proportion_to_the_dice);
    ADD_TEST("snb3-book", the_defenders_hold_on_a_tie);
    ADD_TEST("snb3-book", the_bayonets_severity_is_in_proportion_to_the_dice);
    ADD_TEST("snb3-book", friends_through_its_ranks_count_on_any_dice);
    ADD_TEST("snb3-book", a_table_with_no_multiplier_has_its_hits_halved);
    ADD_TEST("snb3-book", a_battery_that_a_table_empties_keeps_its_last_canister);
    ADD_TEST("snb3-book", every_effect_does_the_same_wherever_it_stands);
    ADD_TEST("snb3-book", every_effect_does_the_same_outside_any_procedure);
    ADD_TEST("snb3-book", hits_can_be_saved_in_a_volley_and_in_a_fight);
    ADD_TEST("snb3-book", a_checks_modifier_is_taken_at_once_or_owed);
    ADD_TEST("snb3-book", a_check_in_a_fight_is_the_attackers_own_and_the_defenders_to_owe);
    ADD_TEST("snb3-book", casualties_need_not_call_for_a_test);
    ADD_TEST("snb3-book", a_result_can_go_by_the_units_in_the_fight);
    return g_test_run();
}
