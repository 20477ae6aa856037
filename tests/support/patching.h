/* Changing the charts of a game in a test. */
#pragma once

#include "charts/reshape.h"
#include "support/table.h"

static inline const AdjChart *chart_of(Table *t, const char *id)
{
    return adj_charts_get(t->context->charts, id);
}

static inline const AdjHeading *row_of(Table *t, const char *chart, const char *name)
{
    return adj_chart_row(chart_of(t, chart), name);
}

/* Gives the patches as one order, and empties them. */
static inline void amend(Table *t, GArray *patches)
{
    g_autofree char *line = adj_patches_to_order(patches, ADJ_LAYER_USUAL);
    g_autoptr(GError) error = NULL;
    g_autoptr(AdjRuling) ruling = adj_game_do(t->game, line, &error);
    g_assert_no_error(error);
    g_array_set_size(patches, 0);
}

static inline void assert_cell(const AdjCharts *charts, const char *id, const char *value, AdjSource source)
{
    const AdjCell *cell = adj_charts_find_cell(charts, id);
    if (!cell)
        g_error("there is no %s", id);
    g_autofree char *text = adj_cell_to_text(cell);
    g_assert_cmpstr(text, ==, value);
    g_assert_cmpint(cell->source, ==, source);
}

/* The titles of the rows or columns in force, each in brackets. */
static inline void assert_titles(const AdjChart *chart, AdjAxis axis, const char *expected)
{
    g_autoptr(GPtrArray) headings = adj_chart_in_force(chart, axis);
    g_autoptr(GString) titles = g_string_new(NULL);
    for (guint i = 0; i < headings->len; i++) {
        g_autofree char *title = adj_heading_title(headings->pdata[i]);
        g_string_append_printf(titles, "[%s]", title);
    }
    g_assert_cmpstr(titles->str, ==, expected);
}
