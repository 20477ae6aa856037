/* What the preview says of each line of a roster, and what a tick beside one does. */
#include "game/recipe.h"
#include "session/import/line-words.h"
#include "session/import/summary.h"
#include "support/workbook.h"

#define WITH_A_TOTAL               \
    "side,brigade,name,men\n"      \
    "Union,Larch,12th Maine,420\n" \
    "Union,Larch,15th Maine,380\n" \
    "Union,Larch,Total,800\n"      \
    "Confederate,Rowan,8th Florida,510\n"

static AdjRosterPreview *review(const AdjImport *import)
{
    return adj_roster_preview(import, adj_recipe_blank(&(AdjRecipe){.rules = "adf"}, NULL), NULL);
}

static AdjRosterPreview *preview_of(GBytes *bytes)
{
    g_autoptr(AdjImport) import = adj_import_new(bytes);

    g_bytes_unref(bytes);
    return review(import);
}

static AdjRosterPreview *preview_of_text(const char *text)
{
    return preview_of(g_bytes_new(text, strlen(text)));
}

static AdjPreviewLine line_named(const AdjRosterPreview *preview, const char *pattern)
{
    g_autoptr(GArray) lines = adj_preview_lines(preview, FALSE);

    for (guint i = 0; i < lines->len; i++) {
        g_auto(AdjLineWords) words = adj_preview_line(preview, g_array_index(lines, AdjPreviewLine, i));

        if (g_pattern_match_simple(pattern, words.name))
            return g_array_index(lines, AdjPreviewLine, i);
    }
    g_error("No line is named %s", pattern);
}

static void flip(AdjRosterPreview **preview, const char *name)
{
    g_autoptr(AdjRosterPreview) old = *preview;
    g_autoptr(AdjImport) import = adj_import_copy(old->import);

    g_assert_true(adj_preview_flip_line(old, import, line_named(old, name)));
    *preview = review(import);
}

static void assert_counts(const AdjRosterPreview *preview, const char *counts, guint n_left_out)
{
    g_auto(AdjImportSummary) summary = adj_import_summary(preview, FALSE);

    g_assert_true(adj_preview_is_ready(preview));
    g_assert_true(g_str_has_prefix(summary.counts, counts));
    g_assert_cmpuint(adj_preview_n_left_out(preview), ==, n_left_out);
}

static void test_each_line_says_what_became_of_it(void)
{
    g_autoptr(AdjRosterPreview) preview = preview_of_text(WITH_A_TOTAL);
    g_autoptr(GArray) lines = adj_preview_lines(preview, FALSE);
    g_autoptr(GArray) left_out = adj_preview_lines(preview, TRUE);
    g_auto(AdjLineWords) header = adj_preview_line(preview, line_named(preview, "Line 1"));
    g_auto(AdjLineWords) unit = adj_preview_line(preview, line_named(preview, "Line 5"));

    g_assert_cmpuint(lines->len, ==, 5);
    g_assert_false(header.can_flip);
    g_assert_cmpstr(unit.outcome, ==, "8th Florida (Rowan) · Infantry · 510 men");
    g_assert_cmpuint(left_out->len, ==, 1);

    g_auto(AdjLineWords) total = adj_preview_line(preview, g_array_index(left_out, AdjPreviewLine, 0));
    g_assert_cmpstr(total.number, ==, "4");
    g_assert_nonnull(strstr(total.outcome, "total"));
}

static void test_a_line_is_shown_as_it_was_written(void)
{
    g_autoptr(AdjRosterPreview) preview =
        preview_of_text("side,brigade,name,men\nUnion,Larch,12th Maine,420\n,ditto,15th Maine,380\n");
    g_auto(AdjLineWords) words = adj_preview_line(preview, line_named(preview, "Line 3"));

    g_assert_cmpstr(words.text, ==, "ditto · 15th Maine · 380");
    g_assert_cmpstr(words.outcome, ==, "15th Maine (Larch) · Infantry · 380 men");
}

static void test_a_total_in_a_list_can_be_taken(void)
{
    g_autoptr(AdjRosterPreview) preview =
        preview_of_text("Union\nLarch's Brigade\n12th Maine (420)\nTotal (420)\n");

    assert_counts(preview, "1 unit", 1);
    flip(&preview, "Line 4");
    assert_counts(preview, "2 units", 0);
}

static void test_a_unit_is_left_out_and_taken_back(void)
{
    g_autoptr(AdjRosterPreview) preview = preview_of_text(WITH_A_TOTAL);

    flip(&preview, "Line 3");
    assert_counts(preview, "2 units", 2);
    flip(&preview, "Line 3");
    assert_counts(preview, "3 units", 1);
}

static void test_a_line_left_out_by_a_guess_can_be_taken(void)
{
    g_autoptr(AdjRosterPreview) preview = preview_of_text(WITH_A_TOTAL);

    flip(&preview, "Line 4");
    assert_counts(preview, "4 units", 0);
    flip(&preview, "Line 4");
    assert_counts(preview, "3 units", 1);
}

static void test_sheets_and_hidden_rows_are_ticked(void)
{
    static const WorkbookSheet sheets[] = {
        {"Union", "name\tmen\n12th Maine\t420\n~14th Maine\t300\n15th Maine\t380\n", FALSE},
        {"Confederate", "name\tmen\n8th Florida\t510\n", FALSE},
        {"Spare", "side\tname\tmen\nUnion\t9th Vermont\t350\n", TRUE},
    };
    g_autoptr(AdjRosterPreview) preview =
        preview_of(workbook_write(WORKBOOK_ODS, sheets, G_N_ELEMENTS(sheets)));

    assert_counts(preview, "3 units", 2);
    flip(&preview, "Union, row 3");
    assert_counts(preview, "4 units", 1);
    flip(&preview, "*Spare*");
    assert_counts(preview, "5 units", 0);
    flip(&preview, "*Confederate*");
    assert_counts(preview, "4 units", 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/import-lines/each-line-says-what-became-of-it", test_each_line_says_what_became_of_it);
    g_test_add_func("/import-lines/a-unit-is-left-out-and-taken-back",
                    test_a_unit_is_left_out_and_taken_back);
    g_test_add_func("/import-lines/a-line-left-out-by-a-guess-can-be-taken",
                    test_a_line_left_out_by_a_guess_can_be_taken);
    g_test_add_func("/import-lines/sheets-and-hidden-rows-are-ticked",
                    test_sheets_and_hidden_rows_are_ticked);
    g_test_add_func("/import-lines/a-line-is-shown-as-it-was-written",
                    test_a_line_is_shown_as_it_was_written);
    g_test_add_func("/import-lines/a-total-in-a-list-can-be-taken", test_a_total_in_a_list_can_be_taken);
    return g_test_run();
}
