/* What each effect of a book does in Across A Deadly Field, wherever its table stands. */
#include "adf-armies.h"
#include "charts/book/edit.h"
#include "support/patching.h"

/* Puts a table with no dice at the moment. `more` is any further cells, as KEY=VALUE with commas between. */
static void place(Table *t, const char *moment, const char *effects, const char *more)
{
    g_autoptr(GArray) patches = adj_patches_new();
    g_autofree char *label = g_strconcat("Trial at ", moment, NULL);
    const char *id = adj_reshape_add_part(t->context->charts, ADJ_TABLES, label, patches, NULL);
    adj_reshape_set_part(ADJ_TABLES, id, "moment", moment, patches);
    adj_reshape_set_part(ADJ_TABLES, id, "passes", effects, patches);
    g_auto(GStrv) cells = g_strsplit(more ? more : "", ",", -1);
    for (guint i = 0; cells[i]; i++) {
        g_auto(GStrv) pair = g_strsplit(cells[i], "=", 2);
        adj_reshape_set_part(ADJ_TABLES, id, pair[0], pair[1], patches);
    }
    amend(t, patches);
}

/* An order that comes to a moment, and does nothing else to the unit there: the 2nd Maine, whose 8 trained
 * figures are down to 7, with a leader attached. The enemy, where there is one, is the 2nd Texas. */
typedef struct {
    const char *moment;
    const char *order;
    gboolean takes_the_check; /* one that is called for there; if not, it is owed */
    gboolean has_enemy;
} Place;

static const Place places[] = {
    {"fire-roll", "fire 22 2 1", TRUE, TRUE},           {"check", "morale 2", FALSE, FALSE},
    {"rally", "rally 2 anyway", FALSE, FALSE},          {"before-charge", "charge 2 22 flank", TRUE, TRUE},
    {"fight-roll", "charge 2 22 flank", FALSE, TRUE},   {"fight-tie", "charge 2 22 flank", FALSE, TRUE},
    {"fight-result", "charge 2 22 flank", FALSE, TRUE},
};

/* Every other step is one in which nothing happens. */
static Table *game_with(const Place *at, const char *effects)
{
    static const char *const steps[] = {"fire-roll",  "leader-risk", "check",       "rally",
                                        "fight-roll", "fight-tie",   "fight-result"};
    Table *t = ADF(NULL);
    play(t, "lose 2 1; lose 22 1; attach 8 2; attach 23 22");
    place(t, at->moment, effects, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(steps); i++) {
        gboolean must_lose = g_str_equal(at->moment, "fight-result") && g_str_equal(steps[i], "fight-tie");
        if (!g_str_equal(steps[i], at->moment))
            place(t, steps[i], must_lose ? "enemy: wins" : NULL, NULL);
    }
    return t;
}

typedef struct {
    const char *effect;
    const char *field;
    const char *value;
    const char *sentence; /* after the unit's name */
} Case;

static void assert_case(const Place *at, const Case *expected, gboolean on_enemy)
{
    g_autofree char *effect = g_strconcat(on_enemy ? "enemy: " : "", expected->effect, NULL);
    g_autofree char *sentence = g_strconcat(on_enemy ? "2nd Texas" : "2nd Maine", expected->sentence, NULL);
    g_test_message("%s at %s", effect, at->moment);
    g_autoptr(Table) t = game_with(at, effect);
    play(t, at->order);
    assert_has(said(t), sentence);
    assert_field(t, on_enemy ? "22" : "2", expected->field, expected->value);
}

static void each_effect_befalls_the_unit_or_its_enemy_at_each_moment(void)
{
    static const Case cases[] = {
        {"lose 2", "strength", "5", " loses 2 figures"},
        {"lose stand", "strength", "4", " loses 3 figures"},
        {"recover 5", "strength", "8", " gets back 1 figure."},
        {"drop 1", "morale", "disordered", " is disordered."},
        {"state shaken", "morale", "shaken", " is shaken. Move it back 2 inches."},
        {"straggle 2", "stragglers", "2", " has 2 more figures straggling."},
        {"ammunition down", "ammo", "low", " is low on ammunition."},
        {"ammunition out", "ammo", "out", " is out of ammunition."},
        {"back 3", "strength", "7", " gives ground. Move it back 3 inches."},
    };
    for (gsize p = 0; p < G_N_ELEMENTS(places); p++) {
        for (gsize c = 0; c < G_N_ELEMENTS(cases); c++) {
            assert_case(&places[p], &cases[c], FALSE);
            if (places[p].has_enemy)
                assert_case(&places[p], &cases[c], TRUE);
        }
    }
}

static void a_leader_falls_at_each_moment(void)
{
    for (gsize p = 0; p < G_N_ELEMENTS(places); p++) {
        g_autoptr(Table) t = game_with(&places[p], "leader killed");
        play(t, places[p].order);
        assert_has(said(t), "Bell is killed");
        g_assert_true(has_status(t, "8", "removed"));
    }
}

/* Trained troops start from 4, and this leader takes off 2. */
static void a_check_is_taken_later_in_the_order_or_else_is_owed(void)
{
    for (gsize p = 0; p < G_N_ELEMENTS(places); p++) {
        /* A book in which a check calls for a check is refused. */
        if (g_str_equal(places[p].moment, "check"))
            continue;
        g_autoptr(Table) t = game_with(&places[p], "check +3");
        play(t, places[p].order);
        g_assert_cmpint(has_status(t, "2", "owes-check"), ==, !places[p].takes_the_check);
        if (!places[p].takes_the_check)
            preview(t, "morale 2");
        g_assert_cmpint(quantity(t, "mmp.2"), ==, 4 + 3 - 2);
    }
}

static void hits_can_be_saved_added_to_or_turned_on_the_firers(void)
{
    g_autoptr(Table) t = ADF(NULL);
    place(t, "hits", "save 1; drop 1; enemy: lose 1", NULL);
    play(t, "fire 2 21+22 1 hits=3 roll 10 12");
    assert_field(t, "21", "strength", "7");
    assert_field(t, "22", "strength", "8");
    assert_field(t, "22", "morale", "disordered");
    assert_field(t, "2", "strength", "6");

    play(t, "undo; fire 2 22 1 losses=2 roll 10 12");
    assert_field(t, "22", "strength", "6");
    assert_field(t, "2", "strength", "8");

    play(t, "undo; charge 2 21 hits=2 roll 12 12 12 2");
    assert_has(said(t), "2nd Maine loses 1 figure and is disordered.");
    assert_odds_are_exact(t, "charge 1+2 21 roll 12 19");
}

static void a_battery_that_its_own_fire_destroys_does_not_withdraw(void)
{
    g_autoptr(Table) t = ADF(NULL);
    place(t, "fire-roll", "enemy: lose 3", NULL);
    play(t, "withdraw 6 22 3");
    g_assert_true(has_status(t, "6", "removed"));
    g_assert_null(strstr(said(t), "limbers up"));
}

static void a_leaders_roll_can_shake_his_unit(void)
{
    g_autoptr(Table) t = ADF(NULL);
    place(t, "leader-risk", "leader wounded; drop 1", NULL);
    play(t, "attach 23 22; fire 2 22 1 roll 13 12");
    assert_has(said(t), "Gist is wounded");
    assert_field(t, "22", "morale", "disordered");
}

static void an_attacker_that_is_stopped_takes_no_part(void)
{
    g_autoptr(Table) t = ADF(NULL);
    place(t, "before-charge", "void", "when=unit.trained");
    play(t, "charge 2 22");
    assert_has(said(t), "The charge falters before contact.");
    g_assert_cmpuint(t->last->entry->rolls->len, ==, 0);

    play(t, "charge 1+2 22 hits=2 roll 12 12 12 2");
    assert_field(t, "1", "strength", "6");
    assert_field(t, "2", "strength", "8");
}

static void a_void_result_comes_to_nothing(void)
{
    g_autoptr(Table) t = ADF(NULL);
    place(t, "fire-roll", "lose 2; void", NULL);
    place(t, "rally", "regain 1; void", NULL);
    place(t, "fight-roll", "wins; void", NULL);
    play(t, "fire 2 22 1");
    assert_has(said(t), "No effect.");
    play(t, "set 1 morale=shaken; rally 1");
    assert_field(t, "1", "morale", "shaken");
    play(t, "charge 2 22 roll 12 12");
    assert_has(said(t), "Neither side wins");
    assert_field(t, "22", "strength", "8");
}

/* Cover is -1 to the morale point and the flank +2, so with both a test is one harder. */
static void the_morale_modifiers_count_against_the_unit_however_the_table_is_read(void)
{
    g_autoptr(Table) t = ADF(NULL);
    place(t, "check", NULL, "dice=1d6,reading=within,against=4,fails=drop 1");
    preview(t, "morale 2 flank woods");
    g_assert_cmpfloat_with_epsilon(chance(t, "morale", "good"), 3.0 / 6, 1e-12);

    play(t, "undo");
    place(t, "check", NULL, "dice=1d6,reading=beat,against=1,fails=drop 1");
    preview(t, "morale 2 flank woods");
    g_assert_cmpfloat_with_epsilon(chance(t, "morale", "good"), 4.0 / 6, 1e-12);
}

/* The attackers have +2 for the flank, and the veteran defenders +1. */
static void attackers_who_roll_alone_have_the_difference_of_the_modifiers(void)
{
    g_autoptr(Table) t = ADF(NULL);
    place(t, "fight-roll", "wins", "dice=1d6,reading=beat,against=3");
    preview(t, "charge 2 21 flank roll 12 12");
    g_assert_cmpfloat_with_epsilon(chance(t, "winner", "Union"), 4.0 / 6, 1e-12);
}

static void a_table_sees_the_strength_of_all_who_fire_or_fight(void)
{
    g_autoptr(Table) t = ADF(NULL);
    place(t, "fire-roll", "lose enemy.stands", NULL);
    place(t, "fight-result", "lose enemy.stands", "when=enemy.strength>=14");
    play(t, "fire 1+2 22 1");
    assert_field(t, "22", "strength", "4");
    preview(t, "charge 2+3 21 flank roll 12 12 12 12");
    g_assert_cmpfloat_with_epsilon(chance(t, "losses", "4"), 1, 1e-12);
    assert_odds_are_exact(t, "charge 2+3 21 flank roll 12 12");
}

static void a_table_that_is_rolled_on_by_order_is_suffered(void)
{
    g_autoptr(Table) t = ADF(NULL);
    place(t, "night", "lose 1; straggle 2; drop 1; check +1; ammunition down; leader wounded", NULL);
    play(t, "attach 8 2; table trial-at-night 2");
    assert_field(t, "2", "strength", "7");
    assert_field(t, "2", "stragglers", "2");
    assert_field(t, "2", "morale", "disordered");
    assert_field(t, "2", "ammo", "low");
    g_assert_true(has_status(t, "8", "removed"));
    preview(t, "morale 2");
    g_assert_cmpint(quantity(t, "mmp"), ==, 4 + 1 + 1 + 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("adf/effects", each_effect_befalls_the_unit_or_its_enemy_at_each_moment);
    ADD_TEST("adf/effects", a_leader_falls_at_each_moment);
    ADD_TEST("adf/effects", a_check_is_taken_later_in_the_order_or_else_is_owed);
    ADD_TEST("adf/effects", hits_can_be_saved_added_to_or_turned_on_the_firers);
    ADD_TEST("adf/effects", a_battery_that_its_own_fire_destroys_does_not_withdraw);
    ADD_TEST("adf/effects", a_leaders_roll_can_shake_his_unit);
    ADD_TEST("adf/effects", an_attacker_that_is_stopped_takes_no_part);
    ADD_TEST("adf/effects", a_void_result_comes_to_nothing);
    ADD_TEST("adf/effects", the_morale_modifiers_count_against_the_unit_however_the_table_is_read);
    ADD_TEST("adf/effects", attackers_who_roll_alone_have_the_difference_of_the_modifiers);
    ADD_TEST("adf/effects", a_table_sees_the_strength_of_all_who_fire_or_fight);
    ADD_TEST("adf/effects", a_table_that_is_rolled_on_by_order_is_suffered);
    return g_test_run();
}
