/* A block from a spreadsheet, laid over a chart. */
#include "files/charts/paste.h"
#include "support/patching.h"
#include "systems/registry.h"

#define BRICKYARD table_new("adf", "brickyard", NULL)

static gboolean paste_at(Table *t, const char *chart, guint row, guint column, const char *text,
                         GError **error)
{
    g_autoptr(GPtrArray) rows = adj_chart_in_force(chart_of(t, chart), ADJ_ROWS);
    g_autoptr(GPtrArray) columns = adj_chart_in_force(chart_of(t, chart), ADJ_COLUMNS);
    g_autoptr(GArray) patches = adj_patches_new();
    if (!adj_paste(t->context->charts, rows->pdata[row], columns->pdata[column], text, ADJ_PASTE_STRAIGHT,
                   patches, error))
        return FALSE;
    g_autofree char *line = adj_patches_to_order(patches, ADJ_LAYER_USUAL);
    g_autoptr(AdjRuling) ruling = adj_game_do(t->game, line, error);
    return ruling != NULL;
}

static void paste(Table *t, const char *chart, guint row, guint column, const char *text)
{
    g_autoptr(GError) error = NULL;
    paste_at(t, chart, row, column, text, &error);
    if (error)
        g_error("%s\n%s", text, error->message);
}

static void a_block_reads_the_same_however_it_was_copied(void)
{
    static const char *const blocks[] = {
        "1\t2.5\t7\n0.5\t2\t4.5\n",
        "1\t2,5\t7\r\n½\t2\t4 1/2\r\n\r\n",
        "1;2,5;7\n0,5;2;4,5",
        "1,2.5,7\n0.5,2,4.5",
        "1  2.5  7\n0.5 2 4.5",
        "1 2,5 7\n0,5 2 4,5",
        "Close\tNormal\tLong\n1\"\t2.5\"\t7\"\n0.5\"\t2\"\t4.5\"",
        "Smoothbore\t0.5\t2\t4.5\nrifled musket\t1\t2.5\t7",
        "Small arms, page 12\n\nWeapon\tLONG\tNormal\tClose\nMusket\t4.5\t2\t.5\nEnfield\t7\t2.5\t1",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(blocks); i++) {
        g_autoptr(Table) t = BRICKYARD;
        paste(t, "small-arms", 0, 0, blocks[i]);
        assert_cell(t->context->charts, "small-arms.rifled-musket.normal", "2.5", ADJ_USER);
        assert_cell(t->context->charts, "small-arms.rifled-musket.long", "7", ADJ_USER);
        assert_cell(t->context->charts, "small-arms.smoothbore.close", "0.5", ADJ_USER);
        assert_cell(t->context->charts, "small-arms.smoothbore.long", "4.5", ADJ_USER);
    }
}

static void one_column_keeps_its_commas_and_fractions(void)
{
    g_autoptr(Table) t = BRICKYARD;
    paste(t, "small-arms", 1, 2, "4,5\n4 1/2\n");
    assert_cell(t->context->charts, "small-arms.smoothbore.long", "4.5", ADJ_USER);
    assert_cell(t->context->charts, "small-arms.mixed.long", "4.5", ADJ_USER);
}

static void a_spelling_listed_beside_its_row_is_a_new_row(void)
{
    g_autoptr(Table) t = BRICKYARD;
    paste(t, "grades", 0, 0, "Crack\t1\nElite\t3");
    assert_cell(t->context->charts, "grades.crack.bmp", "1", ADJ_USER);
    assert_cell(t->context->charts, "grades.elite.bmp", "3", ADJ_USER);
}

static void unknown_names_become_rows_in_their_order(void)
{
    g_autoptr(Table) t = BRICKYARD;
    paste(t, "grades", 0, 0, "Green\t6\nMilitia\t7\n=Levy\t8");
    assert_titles(chart_of(t, "grades"), ADJ_ROWS, "[Elite][Veteran][Trained][Green][Militia][=Levy]");
    assert_cell(t->context->charts, "grades.levy.bmp", "8", ADJ_USER);
    g_autofree char *block = adj_chart_to_block(chart_of(t, "grades"));
    assert_has(block, "\n'=Levy\t8\t");

    paste(t, "fire-modifiers", 0, 0, "Target in woods\t−4\nSmoke\t−1\nRain\t−2");
    preview(t, "fire 103 206 2");
    int plain = quantity(t, "drm");
    preview(t, "fire 103 206 2 woods smoke rain");
    g_assert_cmpint(quantity(t, "drm"), ==, plain - 7);
}

static void headings_become_the_charts_bands(void)
{
    g_autoptr(Table) t = BRICKYARD;
    paste(t, "fire-results", 3, 3, "Roll\t1-3\t4\t5+\n10 or more\t1\t2\t3\n6–9\tm\t1\t2\n≤5\t–\t-\tM");
    assert_titles(chart_of(t, "fire-results"), ADJ_COLUMNS, "[Up to 3][4][5 or more]");
    assert_titles(chart_of(t, "fire-results"), ADJ_ROWS, "[Up to 5][6–9][10 or more]");
    play(t, "fire 103 206 2 fire_points=4 dice=3 drm=0 morale=good roll 10");
    g_assert_cmpint(quantity(t, "losses"), ==, 2);

    paste(t, "fire-results", 0, 0,
          "\t1\t2\t3\t4\t5\n2\t-\t-\t-\t-\t1\n3\t-\t-\t1\t1\t2\n4\t-\t1\t1\t2\t3\n5\t1\t2\t3\t4\t5");
    assert_titles(chart_of(t, "fire-results"), ADJ_COLUMNS, "[Up to 1][2][3][4][5 or more]");
    play(t, "fire 103 207 2 fire_points=3 dice=3 drm=0 morale=good roll 5");
    g_assert_cmpint(quantity(t, "losses"), ==, 3);
}

static void a_bad_block_names_its_place_and_changes_nothing(void)
{
    static const char *const cases[][3] = {
        {"fire-results", "\t1-2\t5+\n≤5\t-\t1\n6+\t1\t2", "gap between “1-2” and “5+”"},
        {"fire-results", "\t1-4\t5+\n≤6\t-\t1\n6+\t1\t2", "“≤6” and “6+” overlap"},
        {"fire-results", "\t02-Jan\t3+\n≤5\t-\t1\n6+\t1\t2", "“02-Jan” is not a band"},
        {"small-arms", "1\t2\t6\n1\t\t6", "line 2 and column 2"},
        {"small-arms", "1\t2\t6\n1\t2\tsix", "Smoothbore, Long"},
        {"small-arms", "1\t2\t1", "overlap"},
        {"small-arms", "1\t2\t3\t4\t5\t6", "too many columns"},
        {"small-arms", "Close\tMedium\n1\t2", "no column “Medium”"},
        {"small-arms", "Enfield\t1\nSpringfield\t1", "has already"},
        {"small-arms", " \n", "no values"},
        {"fire-caps", "Infantry\t12\nMarines\t10", "no row “Marines”"},
    };
    g_autoptr(Table) t = BRICKYARD;
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_false(paste_at(t, cases[i][0], 0, 0, cases[i][1], &error));
        assert_has(error->message, cases[i][2]);
    }
    g_assert_cmpuint(adj_history_length(t->context->history), ==, 0);
}

static void nothing_is_pasted_at_a_row_that_is_out_of_force(void)
{
    g_autoptr(Table) t = BRICKYARD;
    const AdjChart *chart = chart_of(t, "house-brigade-modifiers");
    g_autoptr(GArray) patches = adj_patches_new();
    g_autoptr(GError) error = NULL;
    g_assert_false(adj_paste(t->context->charts, chart->rows->pdata[0], chart->columns->pdata[0], "Smoke\t-1",
                             ADJ_PASTE_STRAIGHT, patches, &error));
    assert_has(error->message, "Paste again");
    g_assert_cmpuint(patches->len, ==, 0);
}

static void every_chart_pastes_back_as_it_was_copied(void)
{
    for (const AdjSystem *const *system = adj_systems(); *system; system++) {
        g_autoptr(Table) t = table_new((*system)->id, example_for((*system)->id, 1), NULL);
        g_autoptr(AdjCharts) start = adj_charts_ref(t->context->charts);
        for (guint i = 0; i < start->charts->len; i++) {
            const AdjChart *chart = g_ptr_array_index(start->charts, i);
            g_autofree char *block = adj_chart_to_block(chart);
            if (chart->columns->len > 0 && adj_chart_next_row(chart, NULL) && !adj_chart_lists_parts(chart))
                paste(t, chart->id, 0, 0, block);
            g_autofree char *again = adj_chart_to_block(chart_of(t, chart->id));
            g_assert_cmpstr(again, ==, block);
        }
    }
}

static gboolean paste_turned(Table *t, const char *chart, const char *text, GError **error)
{
    g_autoptr(GPtrArray) columns = adj_chart_in_force(chart_of(t, chart), ADJ_COLUMNS);
    g_autoptr(GArray) patches = adj_patches_new();
    if (!adj_paste(t->context->charts, adj_chart_next_row(chart_of(t, chart), NULL), columns->pdata[0], text,
                   ADJ_PASTE_TURNED, patches, error))
        return FALSE;
    amend(t, patches);
    return TRUE;
}

static void a_table_that_runs_the_other_way_can_be_turned(void)
{
    g_autoptr(Table) t = BRICKYARD;
    g_assert_true(paste_turned(t, "fire-results",
                               "Musketry\nPoints\t6 or less\t7-12\t13+\n1-5\t-\tM\t1\n6+\tM\t2\t4\n", NULL));
    g_autofree char *block = adj_chart_to_block(chart_of(t, "fire-results"));
    g_assert_cmpstr(block, ==, "\tUp to 5\t6 or more\nUp to 6\t-\tM\n7–12\tM\t2\n13 or more\t1\t4\n");

    g_assert_true(paste_turned(t, "small-arms", "1\t0.5\n3\t2\n9\t5\n", NULL));
    assert_cell(t->context->charts, "small-arms.rifled-musket.long", "9", ADJ_USER);
    assert_cell(t->context->charts, "small-arms.smoothbore.close", "0.5", ADJ_USER);

    g_autoptr(GError) error = NULL;
    g_assert_false(paste_turned(t, "small-arms", "1\t0.5\n3\t2\n9\n", &error));
    assert_has(error->message, "line 3 and column 2");
}

/* With numbers along both edges, nothing else would say which way round it goes. */
static void a_table_of_bands_both_ways_names_its_axes(void)
{
    for (const AdjSystem *const *system = adj_systems(); *system; system++) {
        g_autoptr(AdjCharts) charts = adj_systems_charts(*system);
        for (guint i = 0; i < charts->charts->len; i++) {
            const AdjChart *chart = charts->charts->pdata[i];
            if (chart->is_banded[ADJ_ROWS] && chart->is_banded[ADJ_COLUMNS] &&
                (!chart->axes[ADJ_ROWS] || !chart->axes[ADJ_COLUMNS]))
                g_error("%s: %s needs `down` and `across`", charts->id, chart->id);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("paste", a_block_reads_the_same_however_it_was_copied);
    ADD_TEST("paste", one_column_keeps_its_commas_and_fractions);
    ADD_TEST("paste", unknown_names_become_rows_in_their_order);
    ADD_TEST("paste", a_spelling_listed_beside_its_row_is_a_new_row);
    ADD_TEST("paste", headings_become_the_charts_bands);
    ADD_TEST("paste", a_bad_block_names_its_place_and_changes_nothing);
    ADD_TEST("paste", every_chart_pastes_back_as_it_was_copied);
    ADD_TEST("paste", a_table_that_runs_the_other_way_can_be_turned);
    ADD_TEST("paste", nothing_is_pasted_at_a_row_that_is_out_of_force);
    ADD_TEST("paste", a_table_of_bands_both_ways_names_its_axes);
    return g_test_run();
}
