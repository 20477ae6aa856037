#include "charts/tailor.h"

#include "charts/patch-apply.h"

AdjCharts *adj_charts_tailor(const AdjCharts *base, const AdjTailoring *tailoring, GError **error)
{
    g_autoptr(AdjCharts) charts = adj_charts_copy(base);
    for (guint i = 0; i < charts->switches->len; i++) {
        AdjSwitch *option = &g_array_index(charts->switches, AdjSwitch, i);
        option->on = adj_list_contains(tailoring->switches, adj_word(option->id));
    }
    if (!adj_patches_apply(charts, tailoring->patches, error))
        return NULL;
    return adj_charts_finish(charts, tailoring->scale, error) ? g_steal_pointer(&charts) : NULL;
}

AdjCharts *adj_charts_with_stand_ins(const AdjCharts *base, const GArray *values, GError **error)
{
    g_autoptr(AdjCharts) charts = adj_charts_copy(base);
    for (guint i = 0; i < values->len; i++)
        if (!adj_patch_stand_in(charts, &g_array_index(values, AdjPatch, i), error))
            return NULL;
    return adj_charts_finish(charts, NULL, error) ? g_steal_pointer(&charts) : NULL;
}

/* A cell of an old game may hold whatever it could then, and whatever it can today. */
static void widen_range(AdjCellRule *rule, const AdjCellRule *shipped)
{
    gboolean are_ranged = (rule->min != 0 || rule->max != 0) && (shipped->min != 0 || shipped->max != 0);
    if (are_ranged && rule->type == shipped->type) {
        rule->min = MIN(rule->min, shipped->min);
        rule->max = MAX(rule->max, shipped->max);
    }
}

/* How a chart is read and reshaped is the program's business, so it comes from the shipped one. */
static void take_markings(AdjChart *chart, const AdjChart *shipped)
{
    if (shipped->role == ADJ_CHART_LADDER)
        chart->role = ADJ_CHART_LADDER;
    chart->per = shipped->per;
    chart->takes_codes = shipped->takes_codes;
    chart->is_unprinted = shipped->is_unprinted;
    chart->is_fractional = shipped->is_fractional;
    for (AdjAxis axis = ADJ_ROWS; axis <= ADJ_COLUMNS; axis++) {
        chart->axes[axis] = shipped->axes[axis];
        const GPtrArray *models = adj_chart_headings(shipped, axis);
        for (guint i = 0; i < models->len; i++) {
            const AdjHeading *model = g_ptr_array_index(models, i);
            AdjHeading *heading = adj_headings_find(adj_chart_headings(chart, axis), model->id);
            if (!heading)
                continue;
            heading->rule.is_percent = model->rule.is_percent;
            heading->means = model->means;
            widen_range(&heading->rule, &model->rule);
        }
    }
}

/* A table of bands is a whole: a band added to it would change what its neighbours mean. */
static void complete_chart(AdjChart *chart, const AdjChart *shipped)
{
    take_markings(chart, shipped);
    if (chart->is_banded[ADJ_COLUMNS] && chart->columns->len > 0)
        return;
    gboolean takes_rows = !chart->is_banded[ADJ_ROWS] || chart->rows->len == 0;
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
    /* What a switch does is the program's business too, and only today's help has a translation. */
    for (guint i = 0; i < charts->switches->len; i++) {
        AdjSwitch *option = &g_array_index(charts->switches, AdjSwitch, i);
        const AdjSwitch *model = adj_charts_switch(shipped, option->id);
        if (model)
            option->help = model->help;
    }
    for (guint i = 0; i < shipped->charts->len; i++) {
        const AdjChart *model = g_ptr_array_index(shipped->charts, i);
        AdjChart *chart = g_hash_table_lookup(charts->by_id, model->id);
        if (chart && adj_chart_is_the_programs(chart)) {
            g_ptr_array_set_size(chart->rows, 0);
            g_ptr_array_set_size(chart->columns, 0);
        }
        complete_chart(chart ? chart : adj_charts_add_chart(charts, model), model);
    }
    return adj_charts_finish(charts, NULL, error) ? g_steal_pointer(&charts) : NULL;
}
