#include "charts/tailor.h"

#include <glib/gi18n-lib.h>

#include "charts/build.h"
#include "model/error.h"

static gboolean apply_patch(AdjCharts *charts, const AdjPatch *patch, GError **error)
{
    if (!adj_charts_find_cell(charts, patch->id)) {
        g_set_error(error, ADJ_ERROR, ADJ_ERROR_INPUT, _("There is no chart value called “%s”."), patch->id);
        return FALSE;
    }
    g_auto(GStrv) parts = g_strsplit(patch->id, ".", -1);
    const AdjChart *chart = adj_charts_get(charts, parts[0]);
    AdjHeading *row = adj_headings_find(chart->rows, parts[1]);
    AdjHeading *column = adj_headings_find(chart->columns, parts[2]);
    if (row && column)
        return adj_cell_fill(row, column, patch->value, ADJ_USER, NULL, error);
    return adj_limit_fill(row ? row : column, row != NULL, patch->value, ADJ_USER, NULL, error);
}

AdjCharts *adj_charts_tailor(const AdjCharts *base, const AdjTailoring *tailoring, GError **error)
{
    g_autoptr(AdjCharts) charts = adj_charts_copy(base);
    for (guint i = 0; i < charts->switches->len; i++) {
        AdjSwitch *option = &g_array_index(charts->switches, AdjSwitch, i);
        option->on = adj_list_contains(tailoring->switches, adj_word(option->id));
    }
    for (guint i = 0; i < tailoring->n_patches; i++)
        if (!apply_patch(charts, &tailoring->patches[i], error))
            return NULL;
    return adj_charts_finish(charts, tailoring->scale, error) ? g_steal_pointer(&charts) : NULL;
}

static gboolean has_bands(const GPtrArray *headings)
{
    return headings->len > 0 && ((const AdjHeading *) g_ptr_array_index(headings, 0))->limit.id;
}

/* A table of bands is a whole: a band added to it would change what its neighbours mean. */
static void complete_chart(AdjChart *chart, const AdjChart *shipped)
{
    if (has_bands(chart->columns))
        return;
    gboolean takes_rows = !has_bands(chart->rows);
    for (guint c = 0; c < shipped->columns->len; c++) {
        const AdjHeading *column = g_ptr_array_index(shipped->columns, c);
        if (!adj_headings_find(chart->columns, column->id))
            adj_chart_add_column(chart, column);
    }
    for (guint r = 0; r < shipped->rows->len; r++) {
        const AdjHeading *model = g_ptr_array_index(shipped->rows, r);
        AdjHeading *row = adj_headings_find(chart->rows, model->id);
        if (!row && takes_rows)
            row = adj_chart_add_row(chart, model);
        for (guint c = 0; row && c < shipped->columns->len; c++) {
            const AdjHeading *column = g_ptr_array_index(shipped->columns, c);
            AdjCell *cell = &row->cells[adj_headings_find(chart->columns, column->id)->index];
            if (!cell->id)
                *cell = model->cells[c];
        }
    }
}

AdjCharts *adj_charts_complete(const AdjCharts *stored, const AdjCharts *shipped, GError **error)
{
    g_autoptr(AdjCharts) charts = adj_charts_copy(stored);
    for (guint i = 0; i < shipped->switches->len; i++) {
        const AdjSwitch *option = &g_array_index(shipped->switches, AdjSwitch, i);
        if (!adj_charts_switch(charts, option->id))
            g_array_append_vals(charts->switches, option, 1);
    }
    for (guint i = 0; i < shipped->charts->len; i++) {
        const AdjChart *model = g_ptr_array_index(shipped->charts, i);
        AdjChart *chart = g_hash_table_lookup(charts->by_id, model->id);
        complete_chart(chart ? chart : adj_charts_add_chart(charts, model), model);
    }
    return adj_charts_finish(charts, NULL, error) ? g_steal_pointer(&charts) : NULL;
}
