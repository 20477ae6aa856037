/* Reading a book from its charts, and refusing one that could not be played. */
#include "charts/book/edit.h"
#include "charts/book/sentences.h"
#include "charts/charts-xml.h"
#include "charts/tailor.h"
#include "support/patching.h"

#define BRICKYARD table_new("adf", "brickyard", NULL)
#define CHARTS (t->context->charts)

static const char *add_table(Table *t, const char *label, const char *moment)
{
    g_autoptr(GArray) patches = adj_patches_new();
    const char *id = adj_reshape_add_table(CHARTS, label, adj_book_moment(CHARTS, moment), patches, NULL);
    g_assert_nonnull(id);
    amend(t, patches);
    return id;
}

static void add_part(Table *t, const char *chart, const char *label)
{
    g_autoptr(GArray) patches = adj_patches_new();
    g_assert_nonnull(adj_reshape_add_part(CHARTS, chart, label, patches, NULL));
    amend(t, patches);
}

/* play() would part the order at each semicolon of a list of effects. */
static void put(Table *t, const char *id, const char *value)
{
    g_autoptr(GArray) patches = adj_patches_new();
    adj_patches_add(patches, id, value);
    amend(t, patches);
}

static void refuse_patches(Table *t, const GArray *patches, const char *words)
{
    g_autofree char *line = adj_patches_to_order(patches, ADJ_LAYER_USUAL);
    const AdjCharts *before = CHARTS;
    refuse(t, line, words);
    g_assert_true(CHARTS == before);
}

static void refuse_value(Table *t, const char *id, const char *value, const char *words)
{
    g_autoptr(GArray) patches = adj_patches_new();
    adj_patches_add(patches, id, value);
    refuse_patches(t, patches, words);
}

static void assert_result(Table *t, const char *table_id, int down, const char *column, const char *expected)
{
    const AdjBookTable *table = adj_book_table(CHARTS, table_id);
    AdjTableResult result = adj_book_result(CHARTS, table, adj_chart_row_for(table->results, ADJ_WHOLE(down)),
                                            adj_chart_column(table->results, column));
    g_autofree char *sentence = adj_effects_sentence(CHARTS, result.effects, &result.n);
    g_assert_cmpstr(sentence, ==, expected);
}

static void every_effect_is_read_written_and_worded(void)
{
    static const char *const cases[][2] = {
        {"-", "No effect"},
        {"lose 1; check", "Take 1 loss. Check morale"},
        {"lose N; check -2", "Take N losses. Check morale at -2"},
        {"lose stand; enemy: ammunition out", "Lose the rest of a stand. The enemy: Run out of ammunition"},
        {"save 2; recover enemy.stands", "Save 2 hits. Recover [Stands (the enemy’s)] losses"},
        {"drop 2; regain morale.rally.value", "Drop 2 states. Regain 1 state"},
        {"state routed; straggle 3", "Take the state “Routed”. Leave 3 stragglers"},
        {"back 1.5; breakthrough 1", "Fall back 1.5 inches. Break through 1 inch"},
        {"count flags +1; count flags -N", "Flags +1. Flags −N"},
        {"mark pinned until next-turn; unmark pinned",
         "Take the mark “Pinned” until the end of the next turn. Lose the mark “Pinned”"},
        {"ammunition down; wins; leader wounded; leader killed",
         "Use up ammunition. Win the fight. The leader is wounded. The leader is killed"},
        {"roll panic; say \"Halt; \"\"100%s\"\" <b>\"", "Roll on “Panic”. Say “Halt; \"100%s\" <b>”"},
    };
    g_autoptr(Table) t = BRICKYARD;
    add_table(t, "Panic", NULL);
    add_part(t, ADJ_COUNTS, "Flags");
    add_part(t, ADJ_MARKS, "Pinned");
    /* No moment heeds every effect, so this is a code that stands in no table. */
    play(t, "chart codes.spare.after=- codes.spare.label=Z");
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        put(t, "codes.spare.effects", cases[i][0]);
        const GArray *effects = adj_book_code(CHARTS, "Z")->effects;
        g_autofree char *text = adj_effects_to_text(effects);
        g_autofree char *sentence = adj_effects_sentence(CHARTS, effects, NULL);
        g_assert_cmpstr(text, ==, cases[i][0]);
        g_assert_cmpstr(sentence, ==, cases[i][1]);
    }
    table_reopen(t);
    assert_cell(CHARTS, "codes.spare.effects", cases[G_N_ELEMENTS(cases) - 1][0], ADJ_USER);
}

static void a_table_of_his_comes_with_its_charts_and_goes_with_them(void)
{
    g_autoptr(Table) t = BRICKYARD;
    g_autoptr(GArray) patches = adj_patches_new();
    const char *id = add_table(t, "Panic", "rout");
    g_assert_true(adj_reshape_add_band(chart_of(t, id), ADJ_ROWS, "3", patches, NULL));
    g_assert_true(adj_reshape_add_modifier(CHARTS, chart_of(t, "panic-modifiers"),
                                           &(AdjNewModifier){"Raw men", "2", "unit.green", 0}, patches,
                                           NULL));
    g_assert_true(adj_reshape_put_code(CHARTS, "2R!", "lose 2; state routed", patches, NULL));
    g_assert_nonnull(adj_reshape_add_natural(CHARTS, id, "1", "regain 1", TRUE, patches, NULL));
    amend(t, patches);
    play(t, "chart panic.band.value=1 panic.rest.value=\"2R!\"");
    table_reopen(t);

    const AdjBookTable *table = adj_book_table(CHARTS, id);
    g_assert_true(adj_book_moment(CHARTS, "rout")->tables->pdata[0] == table);
    g_assert_cmpint(table->dice->dice.sides, ==, 6);
    g_assert_cmpuint(table->naturals->len, ==, 1);
    assert_titles(table->results, ADJ_ROWS, "[Up to 3][4 or more]");
    assert_titles(table->modifiers, ADJ_ROWS, "[Raw men]");
    assert_result(t, id, 3, "value", "Take 1 loss");
    assert_result(t, id, 4, "value", "Take 2 losses. Take the state “Routed”");

    g_assert_true(adj_reshape_rename_code(CHARTS, adj_book_code(CHARTS, "2R!"), "X2", patches, NULL));
    amend(t, patches);
    assert_cell(CHARTS, "panic.rest.value", "X2", ADJ_USER);

    adj_reshape_remove_part(CHARTS, adj_book_table(CHARTS, id)->row, patches);
    amend(t, patches);
    g_assert_null(chart_of(t, id));
    g_assert_null(chart_of(t, "panic-modifiers"));
    play(t, "undo");
    assert_cell(CHARTS, "panic.rest.value", "X2", ADJ_USER);
}

static void a_further_column_has_a_meaning_of_its_own(void)
{
    g_autoptr(Table) t = BRICKYARD;
    g_autoptr(GArray) patches = adj_patches_new();
    const char *id = add_table(t, "Panic", "rout");
    add_part(t, ADJ_COUNTS, "Flags");
    const char *column = adj_reshape_add_result_column(CHARTS, adj_book_table(CHARTS, id), "Taken",
                                                       "count flags +N", patches, NULL);
    amend(t, patches);
    play(t, "chart panic.rest.value=2 panic.rest.taken=3");
    g_assert_cmpint(adj_book_table(CHARTS, id)->read_by[ADJ_COLUMNS].kind, ==, ADJ_BY_ALL);
    assert_result(t, id, 1, "value", "Take 2 losses");
    assert_result(t, id, 1, column, "Flags +3");
    refuse(t, "chart counts.flags=ours", "Panic: Taken");
}

static void results_follow_the_words_by_which_they_are_read(void)
{
    g_autoptr(Table) t = BRICKYARD;
    g_autoptr(GArray) patches = adj_patches_new();
    const char *id = add_table(t, "Panic", "rout");
    play(t, "chart tables.panic.across=grades; chart panic.rest.green=2");
    g_assert_true(adj_reshape_add(CHARTS, row_of(t, "grades", "green"), FALSE, "Levy", patches, NULL));
    amend(t, patches);
    play(t, "chart grades.elite.removed=yes grades.veteran.label=\"Old hands\"");
    assert_titles(chart_of(t, id), ADJ_COLUMNS, "[Old hands][Trained][Green][Levy]");
    assert_result(t, id, 1, "levy", "Take 2 losses");

    /* Bands stay while the axis is read by a number, and go when it is not. */
    play(t, "chart tables.panic.across=stands; chart panic.before.few=rest panic.to.few=2");
    play(t, "chart tables.panic.across=strength");
    assert_titles(chart_of(t, id), ADJ_COLUMNS, "[Up to 2][3 or more]");
    play(t, "chart tables.panic.across=-");
    assert_titles(chart_of(t, id), ADJ_COLUMNS, "[Result]");
}

static void an_unsound_book_is_refused_with_its_place(void)
{
    static const char *const cases[][3] = {
        {"tables.panic.means", "roll panic", "“Panic” rolls on itself"},
        {"tables.panic.means", "roll flight", "“Flight” rolls on “Panic”, which leads back"},
        {"tables.panic.means", "roll nowhere",
         "Panic, A number means. The effect “Roll on another table” names"},
        {"tables.panic.means", "count flags +1", "“flags”, which is not in the list “Counts”"},
        {"tables.panic.means", "orders attack", "These rules cannot have"},
        {"tables.panic.means", "explode", "“explode” is not an effect"},
        {"tables.panic.means", "lose", "needs a number"},
        {"tables.panic.means", "lose -1", "below 0"},
        {"tables.panic.means", "lose 1/2", "whole number"},
        {"tables.panic.means", "lose 100000", "at most 9999"},
        {"tables.panic.means", "wins twice", "“twice” does not belong"},
        {"tables.panic.means", "say \"Run", "quotation marks"},
        {"tables.panic.means", "enemy: check",
         "names the enemy, but there is none at “At the end of each turn”"},
        {"tables.panic.means", "-", "does not say what a number means"},
        {"tables.panic.moment", "teatime", "Panic, When it is played. These rules have no moment"},
        {"tables.panic.dice", "lots", "Panic, Dice. “lots” are not dice"},
        {"tables.panic.dice", "-", "read by the roll, but has no dice"},
        {"tables.panic.times", "stands*luck", "no amount or count called “luck”"},
        {"tables.panic.times", "0", "more than 0"},
        {"tables.panic.reading", "beat", "needs a number to roll against"},
        {"tables.panic.reading", "lower", "names the enemy"},
        {"tables.panic.across", "roll", "but not both"},
        {"tables.panic.across", "gun-bands", "not known at “At the end of each turn”"},
        {"tables.panic.results", "-", "has dice, but no results"},
        {"tables.panic.results", "codes", "no chart of results"},
        {"tables.panic.when", "unit.luck>2", "Tables: Panic. The book has no amount"},
        {"fire-modifiers.woods.each", "luck", "Target in woods. The book has no amount"},
        {"panic.rest.value", "2*", "“2*” will not do for “Panic: Any”"},
        {"panic.rest.value", "-1", "below 0"},
        {"tables.panic", "ours", "Flight"},
        {"codes.m.label", "3", "cannot be a code"},
        {"moments.rout.kind", "step", "no chart value"},
    };
    g_autoptr(Table) t = BRICKYARD;
    add_table(t, "Panic", "turn-end");
    add_table(t, "Flight", NULL);
    play(t, "chart panic.rest.value=1 tables.flight.means=\"roll panic\"");
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        refuse_value(t, cases[i][0], cases[i][1], cases[i][2]);
}

static void a_loop_through_a_code_or_a_natural_is_found(void)
{
    g_autoptr(Table) t = BRICKYARD;
    g_autoptr(GArray) patches = adj_patches_new();
    add_table(t, "Panic", NULL);
    g_assert_true(adj_reshape_put_code(CHARTS, "P", "roll panic", patches, NULL));
    amend(t, patches);
    refuse_value(t, "panic.rest.value", "P", "rolls on itself");
    g_assert_nonnull(adj_reshape_add_natural(CHARTS, "panic", "6", "roll panic", FALSE, patches, NULL));
    refuse_patches(t, patches, "rolls on itself");
}

static void a_check_that_calls_for_a_check_is_a_loop(void)
{
    g_autoptr(Table) t = BRICKYARD;
    add_table(t, "Nerve", "check");
    add_table(t, "Panic", NULL);
    refuse_value(t, "nerve.rest.value", "M", "“Nerve” calls for a check");
    put(t, "panic.rest.value", "M");
    refuse_value(t, "tables.nerve.means", "roll panic", "“Panic” calls for a check");
}

static void chain(int from, int times, GArray *patches)
{
    g_autofree char *id = g_strdup_printf("link-%d", from);
    g_autoptr(GString) effects = g_string_new(NULL);
    for (int i = 0; i < times; i++)
        g_string_append_printf(effects, "roll link-%d; ", from + 1);
    adj_reshape_set_part(ADJ_TABLES, id, "means", effects->str, patches);
}

static void a_chain_has_a_limit_of_depth_and_of_rolls(void)
{
    g_autoptr(Table) t = BRICKYARD;
    g_autoptr(GArray) patches = adj_patches_new();
    for (int i = 1; i <= 7; i++) {
        g_autofree char *label = g_strdup_printf("Link %d", i);
        add_table(t, label, NULL);
    }
    for (int i = 1; i < 6; i++)
        chain(i, 1, patches);
    amend(t, patches);
    chain(6, 1, patches);
    refuse_patches(t, patches, "“Link 1” begins a chain of more than 6");

    /* From the second link: 1 + 2 + 4 + 8 + 16, and the first makes 32. */
    g_array_set_size(patches, 0);
    for (int i = 2; i < 6; i++)
        chain(i, 2, patches);
    amend(t, patches);
    chain(1, 2, patches);
    refuse_patches(t, patches, "“Link 1” could lead to more than 32 rolls");
}

static void each_list_of_parts_has_a_limit(void)
{
    static const struct {
        const char *chart;
        guint most;
    } lists[] = {{ADJ_COUNTS, 8}, {ADJ_MARKS, 16}, {ADJ_TABLES, 60}, {ADJ_CODES, 200}};
    for (gsize i = 0; i < G_N_ELEMENTS(lists); i++) {
        g_autoptr(Table) t = BRICKYARD;
        g_autoptr(GArray) patches = adj_patches_new();
        g_autoptr(GPtrArray) ours = adj_chart_in_force(chart_of(t, lists[i].chart), ADJ_ROWS);
        for (guint n = ours->len; n <= lists[i].most; n++) {
            g_autofree char *label = g_strdup_printf("His %u", n);
            if (n == lists[i].most)
                amend(t, patches);
            g_assert_nonnull(adj_reshape_add_part(CHARTS, lists[i].chart, label, patches, NULL));
        }
        refuse_patches(t, patches, "a book can have at most");
    }
}

static void a_later_optional_modifier_makes_way_for_his(void)
{
    static const char rules[] =
        "<rules id='x' name='X'><switch id='rest' default='off'/><chart id='scales'><row id='s'/></chart>"
        "<chart id='m' role='modifiers' source='stand-in'><column id='value'/><row id='wet' value='1'/>"
        "<row id='weary' needs='rest' value='2'/></chart></rules>";
    g_autoptr(GBytes) bytes = g_bytes_new_static(rules, strlen(rules));
    g_autoptr(AdjCharts) base = adj_charts_parse(bytes, NULL);
    g_autoptr(GArray) patches = adj_patches_new();
    adj_patches_add(patches, "m.weary.after", "wet");
    adj_patches_add(patches, "m.weary.value", "7");
    g_autoptr(AdjCharts) charts =
        adj_charts_tailor(base, &(AdjTailoring){NULL, adj_word("rest"), patches}, NULL);
    assert_cell(charts, "m.weary.value", "7", ADJ_USER);
    assert_cell(charts, "m.our-weary.value", "2", ADJ_STAND_IN);

    adj_patches_add(patches, "m.wet.after", "weary");
    g_assert_null(adj_charts_tailor(base, &(AdjTailoring){NULL, ADJ_NONE, patches}, NULL));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("book", every_effect_is_read_written_and_worded);
    ADD_TEST("book", a_table_of_his_comes_with_its_charts_and_goes_with_them);
    ADD_TEST("book", a_further_column_has_a_meaning_of_its_own);
    ADD_TEST("book", results_follow_the_words_by_which_they_are_read);
    ADD_TEST("book", an_unsound_book_is_refused_with_its_place);
    ADD_TEST("book", a_check_that_calls_for_a_check_is_a_loop);
    ADD_TEST("book", a_loop_through_a_code_or_a_natural_is_found);
    ADD_TEST("book", a_chain_has_a_limit_of_depth_and_of_rolls);
    ADD_TEST("book", each_list_of_parts_has_a_limit);
    ADD_TEST("book", a_later_optional_modifier_makes_way_for_his);
    return g_test_run();
}
