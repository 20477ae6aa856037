/* Nothing in a book, or in an order to roll on it, is passed over in silence. */
#include "support/own-tables.h"

static const char roster[] = "id,side,brigade,name,arm,men\n"
                             "1,Union,Iron,2nd Wisconsin,infantry,720\n"
                             "2,Union,Iron,6th Wisconsin,infantry,720\n"
                             "5,Confederate,Archer,1st Tennessee,infantry,720\n";

static Table *game_of(const char *rules)
{
    Table *t = table_new(rules, roster, NULL);
    add_part(t->game, "counts", "Notches", NULL);
    add_part(t->game, "marks", "Winded", NULL);
    add_part(t->game, "tables", "Own", NULL);
    return t;
}

static void a_table_tests_only_words_that_can_be_had(void)
{
    static const char *const rules[] = {"adf", "snb3", "cwb", "portable"};
    for (gsize i = 0; i < G_N_ELEMENTS(rules); i++) {
        g_autoptr(Table) t = game_of(rules[i]);
        refuse(t, "house tables.own.when=unit.infantry|cavlary", "Tables: Own. It tests for “cavlary”");
        refuse(t, "house own-modifiers.m.after=- own-modifiers.m.when=!unit.windy", "“windy”");
        play(t, "house tables.own.when=unit.infantry|fought|flank|winded");
        refuse(t, "house marks.winded.removed=yes", "Tables: Own. It tests for “winded”");
        refuse(t, "house marks.winded=ours", "“winded”");
    }

    /* This mark waits for its house rule. */
    g_autoptr(Table) t = game_of("adf");
    play(t, "house tables.own.when=unit.past-breaking");
}

static void another_modifier_may_test_any_word_but_keeps_its_mark(void)
{
    g_autoptr(Table) t = game_of("adf");
    play(t, "house fire-modifiers.woods.when=enemy.thicket");
    play(t, "house fire-modifiers.woods.when=unit.winded");
    refuse(t, "house marks.winded=ours", "“winded”");
}

static void a_condition_asks_only_what_its_moment_knows(void)
{
    g_autoptr(Table) t = game_of("adf");
    play(t, "house tables.own.moment=turn-end");
    refuse(t, "house tables.own.when=enemy.woods", "names the enemy");
    refuse(t, "house tables.own.when=unit.hits>0", "“Hits”, which is not known");
    play(t, "house tables.own.moment=hits tables.own.when=unit.hits>0");
    refuse(t, "house tables.own.when=enemy.hits>0", "“Hits”, which is not known");
}

static void a_count_cannot_take_an_amounts_id(void)
{
    g_autoptr(Table) t = game_of("adf");
    refuse(t, "house counts.hits.after=-", "“hits” is used twice");
    add_part(t->game, "counts", "Stragglers", NULL);
}

static void an_effect_stands_only_where_it_does_something(void)
{
    static const struct {
        const char *rules;
        const char *moment;
        const char *effects;
        const char *refusal;
    } cases[] = {
        {"adf", "check", "wins", "does nothing at"},
        {"adf", "fight-tie", "wins", NULL},
        {"adf", "after-fight", "wins", "does nothing at"},
        {"adf", "fight-result", "void", "does nothing at"},
        {"adf", "before-charge", "void", NULL},
        {"adf", "after-fire", "save 1", "does nothing at"},
        {"adf", "after-fire", "lose stands; save 1", NULL},
        {"adf", "turn-end", "orders attack", "cannot have"},
        {"snb3", "fire-roll", "void", "does nothing at"},
        {"snb3", "new-orders", "void", NULL},
        {"snb3", "hits", "save 1", NULL},
        {"cwb", "rout", "void", "does nothing at"},
        {"cwb", "rout", "straggle 1", NULL},
        {"portable", "rout", "ammunition out", "does nothing at"},
        {"portable", "-", "recover 1", "cannot have"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Table) t = game_of(cases[i].rules);
        g_autofree char *order = g_strdup_printf("house tables.own.moment=%s tables.own.passes=\"%s\"",
                                                 cases[i].moment, cases[i].effects);
        g_autoptr(GError) error = NULL;
        g_autoptr(AdjRuling) ruling = adj_game_do(t->game, order, &error);
        g_test_message("%s: %s", cases[i].rules, order);
        g_assert_cmpint(ruling == NULL, ==, cases[i].refusal != NULL);
        if (cases[i].refusal)
            assert_has(error->message, cases[i].refusal);
    }
}

static void overruling_all_that_a_table_does_spares_its_dice(void)
{
    g_autoptr(Table) t = game_of("adf");
    add_part(t->game, "tables", "Nerve", "dice", "d6", "reading", "beat", "against", "2", "fails",
             "lose 2; drop 1", NULL);
    play(t, "table nerve 1 losses=1 morale=shaken");
    g_assert_cmpuint(t->last->entry->rolls->len, ==, 0);
    assert_field(t, "1", "strength", "11");
    assert_field(t, "1", "morale", "shaken");

    play(t, "undo; table nerve 1+2 losses.1=0 morale.1=good roll 1");
    assert_field(t, "1", "strength", "12");
    assert_field(t, "2", "strength", "10");

    play(t, "undo; table nerve 1 losses=1 roll 1");
    assert_field(t, "1", "morale", "disordered");

    add_part(t->game, "tables", "Riposte", "passes", "enemy: roll own", NULL);
    play(t,
         "house tables.own.dice=d6 tables.own.reading=beat tables.own.against=3 tables.own.fails=\"lose 1\"");
    play(t, "table riposte 2 at 5 losses=0 roll 1");
    assert_field(t, "5", "strength", "11");
    play(t, "table riposte 2 at 5 enemy_losses=2");
    g_assert_cmpuint(t->last->entry->rolls->len, ==, 0);
    assert_field(t, "5", "strength", "9");
}

static void a_lost_stand_is_in_the_odds_and_can_be_overruled(void)
{
    g_autoptr(Table) t = game_of("adf");
    add_part(t->game, "tables", "Nerve", "dice", "d6", "reading", "beat", "against", "2", "fails",
             "lose stand; count notches +1", NULL);
    preview(t, "table nerve 1");
    g_assert_cmpfloat_with_epsilon(chance(t, "stands_lost", "1"), 2.0 / 6, 1e-9);
    play(t, "table nerve 1 losses=1 roll 1");
    assert_field(t, "1", "strength", "11");
}

static void a_roll_needs_the_enemy_and_the_amounts_of_its_table(void)
{
    g_autoptr(Table) t = game_of("adf");
    play(t, "house tables.own.passes=\"enemy: lose 2\"");
    g_autoptr(AdjRuling) lacking = adj_game_preview(t->game, "table own 1", ADJ_DICE_ASK);
    g_assert_cmpint(lacking->status, !=, ADJ_RULING_READY);
    play(t, "table own 1 at 5");
    assert_field(t, "5", "strength", "10");

    refuse(t, "table check 1", "“Basic morale point”");
    preview(t, "table check 1 amounts=\"7 basic-point\"");
    g_assert_cmpfloat_with_epsilon(chance(t, "morale", "good"), 15.0 / 36, 1e-9);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    ADD_TEST("no-ops", a_table_tests_only_words_that_can_be_had);
    ADD_TEST("no-ops", another_modifier_may_test_any_word_but_keeps_its_mark);
    ADD_TEST("no-ops", a_condition_asks_only_what_its_moment_knows);
    ADD_TEST("no-ops", a_count_cannot_take_an_amounts_id);
    ADD_TEST("no-ops", an_effect_stands_only_where_it_does_something);
    ADD_TEST("no-ops", overruling_all_that_a_table_does_spares_its_dice);
    ADD_TEST("no-ops", a_lost_stand_is_in_the_odds_and_can_be_overruled);
    ADD_TEST("no-ops", a_roll_needs_the_enemy_and_the_amounts_of_its_table);
    return g_test_run();
}
