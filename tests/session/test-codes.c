/* Pasting a book's own codes into a table of results. */
#include "charts/book/edit.h"
#include "files/charts/paste.h"
#include "session/charts/codes.h"
#include "support/patching.h"

#define CHARTS (t->context->charts)

static const char larch[] = "FP\t6 or less\t7-9\t10-12\t13-15\t16-18\t19+\n"
                            "1-4\t-\t-\tM\t1*\t1\t1M\n"
                            "5-8\t-\tM\t1*\t1\t1M\t2M+1\n"
                            "9-12\tM\t1*\t1\t1M\t2M+1\t3M+1\n"
                            "13+\t1*\t1\t1M\t2M+1\t3M+1\tS\n";

static Table *with_table(const char *across)
{
    Table *t = table_new("adf", "brickyard", NULL);
    g_autoptr(GArray) patches = adj_patches_new();
    const char *id = adj_reshape_add_table(CHARTS, "Panic", NULL, patches, NULL);
    adj_reshape_set_part(ADJ_TABLES, id, "across", across, patches);
    amend(t, patches);
    return t;
}

static GArray *read_block(Table *t, const char *chart_id, const char *text, AdjPasteWay way)
{
    const AdjChart *chart = chart_of(t, chart_id);
    g_autoptr(GPtrArray) columns = adj_chart_in_force(chart, ADJ_COLUMNS);
    g_autoptr(GError) error = NULL;
    GArray *patches = adj_patches_new();
    adj_paste(CHARTS, adj_chart_next_row(chart, NULL), columns->pdata[0], text, way, patches, &error);
    g_assert_no_error(error);
    return patches;
}

/* Gives the codes that were asked about, each with what was suggested. */
static char *paste(Table *t, const char *chart, const char *text, AdjPasteWay way)
{
    g_autoptr(GArray) patches = read_block(t, chart, text, way);
    g_autoptr(GArray) codes = adj_new_codes_find(CHARTS, patches);
    GString *asked = g_string_new(NULL);
    for (guint i = 0; i < codes->len; i++) {
        const AdjNewCode *code = &g_array_index(codes, AdjNewCode, i);
        g_string_append_printf(asked, "[%s: %s]", code->code, code->effects ? code->effects : "?");
    }
    g_autoptr(GArray) all = adj_new_codes_add(CHARTS, codes, patches, NULL);
    amend(t, all);
    return g_string_free(asked, FALSE);
}

static void assert_block(Table *t, const char *chart, const char *expected)
{
    g_autofree char *block = adj_chart_to_block(chart_of(t, chart));
    g_assert_cmpstr(block, ==, expected);
}

static void a_fire_table_goes_in_turned_and_each_new_code_is_asked_once(void)
{
    g_autoptr(Table) t = table_new("adf", "brickyard", NULL);
    AdjPasteWay way = adj_paste_likely_way(chart_of(t, "fire-results"), larch);
    g_assert_cmpint(way, ==, ADJ_PASTE_TURNED);
    g_assert_cmpint(adj_paste_likely_way(chart_of(t, "fire-results"), "Roll\t1-4\t5+"), ==,
                    ADJ_PASTE_STRAIGHT);

    g_autofree char *asked = paste(t, "fire-results", larch, way);
    g_assert_cmpstr(asked, ==,
                    "[1*: ?][S: ?][1M: lose 1; check][2M+1: lose 2; check +1][3M+1: lose 3; check +1]");
    assert_block(t, "fire-results",
                 "\tUp to 4\t5–8\t9–12\t13 or more\n"
                 "Up to 6\t-\t-\tM\t1*\n7–9\t-\tM\t1*\t1\n10–12\tM\t1*\t1\t1M\n13–15\t1*\t1\t1M\t2M+1\n"
                 "16–18\t1\t1M\t2M+1\t3M+1\n19 or more\t1M\t2M+1\t3M+1\tS\n");
    g_autofree char *again = paste(t, "fire-results", larch, way);
    g_assert_cmpstr(again, ==, "");

    AdjEditorPlace place = {adj_chart_row_for(chart_of(t, "fire-results"), ADJ_WHOLE(19)),
                            adj_chart_column_for(chart_of(t, "fire-results"), ADJ_WHOLE(5))};
    g_autofree char *meaning = adj_chart_place_meaning(CHARTS, place);
    g_assert_cmpstr(meaning, ==, "2M+1: Take 2 losses. Check morale at +1.");
}

static void a_table_of_one_column_goes_in_however_it_is_printed(void)
{
    static const struct {
        const char *text;
        AdjPasteWay way;
    } blocks[] = {{"1-3\tA\n4-5\t2\n6\tR!", ADJ_PASTE_STRAIGHT},
                  {"Die\tEffect\n3-\tA\n4 to 5\t2\n6+\tR!", ADJ_PASTE_STRAIGHT},
                  {"3 or less A\n4 to 5  2\n6 and up R!", ADJ_PASTE_STRAIGHT},
                  {"1–3\t4–5\t6\nA\t2\tR!", ADJ_PASTE_TURNED},
                  {"Die\t1-3\t4-5\t6\nFate\tA\t2\tR!", ADJ_PASTE_TURNED}};
    for (gsize i = 0; i < G_N_ELEMENTS(blocks); i++) {
        g_autoptr(Table) t = with_table("-");
        g_autofree char *asked = paste(t, "panic", blocks[i].text, blocks[i].way);
        g_assert_cmpstr(asked, ==, "[A: ?][R!: ?]");
        assert_block(t, "panic", "\tResult\nUp to 3\tA\n4–5\t2\n6 or more\tR!\n");
    }
}

static void percentile_bands_end_at_a_hundred(void)
{
    g_autoptr(Table) t = with_table("-");
    g_free(paste(t, "panic", "01-90\t-\n91-00\t1", ADJ_PASTE_STRAIGHT));
    assert_block(t, "panic", "\tResult\nUp to 90\t-\n91 or more\t1\n");
}

static void new_codes_at_the_edge_of_a_bare_block_are_not_headings(void)
{
    g_autoptr(Table) t = with_table("stands");
    g_free(paste(t, "panic", "\t1\t2\t3+\n1-2\t-\t-\t-\n3-4\t-\t-\t-\n5+\t-\t-\t-", ADJ_PASTE_STRAIGHT));
    g_free(paste(t, "panic", "R\tE\tD\nD\t1\t2\nX\t-\tM", ADJ_PASTE_STRAIGHT));
    assert_block(t, "panic", "\tUp to 1\t2\t3 or more\nUp to 2\tR\tE\tD\n3–4\tD\t1\t2\n5 or more\tX\t-\tM\n");
}

static void columns_of_words_are_placed_by_their_names(void)
{
    g_autoptr(Table) t = with_table("grades");
    g_free(paste(t, "panic", "Roll\tGreen\tElite\n1-4\tR\t-\n5+\t2\tD", ADJ_PASTE_STRAIGHT));
    assert_block(t, "panic",
                 "\tElite\tVeteran\tTrained\tGreen\nUp to 4\t-\t-\t-\tR\n5 or more\tD\t-\t-\t2\n");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("codes", a_fire_table_goes_in_turned_and_each_new_code_is_asked_once);
    ADD_TEST("codes", a_table_of_one_column_goes_in_however_it_is_printed);
    ADD_TEST("codes", percentile_bands_end_at_a_hundred);
    ADD_TEST("codes", new_codes_at_the_edge_of_a_bare_block_are_not_headings);
    ADD_TEST("codes", columns_of_words_are_placed_by_their_names);
    return g_test_run();
}
