/* Putting a scale and switches in force, and checking that the charts are then sound. */
#include <glib/gi18n-lib.h>

#include "charts/build.h"
#include "model/error.h"

static gboolean put_in_force(const AdjCharts *charts, AdjHeading *heading, GError **error)
{
    const AdjChart *scales = adj_charts_get(charts, "scales");
    g_auto(GStrv) needs = g_strsplit(heading->needs ? heading->needs : "", " ", -1);
    heading->in_force = TRUE;
    for (guint i = 0; needs[i]; i++) {
        gboolean negated = *needs[i] == '!';
        const char *setting = needs[i] + negated;
        if (!adj_charts_switch(charts, setting) && !(scales && adj_headings_find(scales->rows, setting)))
            return adj_fail(error, _("%s.%s needs “%s”, which is neither a switch nor a scale."),
                            heading->chart->id, heading->id, setting);
        if ((adj_charts_is_on(charts, setting) || g_strcmp0(charts->scale, setting) == 0) == negated)
            heading->in_force = FALSE;
    }
    return TRUE;
}

static gboolean prepare_headings(AdjCharts *charts, const GPtrArray *headings, GError **error)
{
    for (guint i = 0; i < headings->len; i++) {
        AdjHeading *heading = g_ptr_array_index(headings, i);
        heading->index = i;
        if (!put_in_force(charts, heading, error))
            return FALSE;
        if (heading->when && !adj_condition_parse(heading->when, charts->tags, &heading->condition, error)) {
            g_prefix_error(error, "%s.%s: ", heading->chart->id, heading->id);
            return FALSE;
        }
    }
    return TRUE;
}

/* A band stores only its upper limit, so bands are sound when their limits rise and only the last is open. */
static gboolean check_bands(const GPtrArray *headings, GError **error)
{
    const AdjHeading *before = NULL;
    for (guint i = 0; i < headings->len; i++) {
        const AdjHeading *band = g_ptr_array_index(headings, i);
        if (!band->in_force)
            continue;
        if (before && band->limit.id && !before->limit.id)
            return adj_fail(error, _("%s.%s has no upper limit, but is not the last band."),
                            before->chart->id, before->id);
        if (before && band->limit.id &&
            adj_fraction_compare(adj_cell_number(&before->limit), adj_cell_number(&band->limit)) >= 0)
            return adj_fail(error, _("%s: each band must end above the one before, or the two overlap (%s)."),
                            adj_translate(band->chart->label), band->limit.id);
        before = band;
    }
    return TRUE;
}

static gboolean check_cells(const AdjCharts *charts, const AdjHeading *row, GError **error)
{
    for (guint i = 0; i < row->chart->columns->len; i++) {
        const AdjHeading *column = g_ptr_array_index(row->chart->columns, i);
        const AdjCellRule *rule = row->rule.declared ? &row->rule : &column->rule;
        const AdjCell *cell = &row->cells[i];
        if (!cell->id)
            return adj_fail(error, _("%s.%s.%s has no value."), row->chart->id, row->id, column->id);
        if (row->in_force && rule->rows_of && !adj_cell_is(cell, "-") &&
            !adj_charts_row(charts, rule->rows_of, adj_value_word(cell->value)))
            return adj_fail(error, _("%s names “%s”, which is not a row of the chart %s."), cell->id,
                            adj_value_word(cell->value), rule->rows_of);
    }
    return TRUE;
}

static gboolean check_ranges(const AdjCharts *charts, const AdjHeading *weapon, GError **error)
{
    const AdjChart *bands = adj_charts_get(charts, weapon->chart->bands);
    const AdjHeading *before = NULL;
    for (const AdjHeading *band = NULL; (band = adj_chart_next_row(bands, band));) {
        const AdjCell *limit = adj_row_cell(weapon, band->name);
        if (!limit->id)
            return adj_fail(error, _("%s.%s.%s has no value."), weapon->chart->id, weapon->id, band->name);
        if (before && adj_fraction_compare(adj_cell_number(adj_row_cell(weapon, before->name)),
                                           adj_cell_number(limit)) > 0)
            return adj_fail(
                error, _("%s: “%s” must reach at least as far as “%s”, or the two bands overlap."),
                adj_translate(weapon->label), adj_translate(band->label), adj_translate(before->label));
        before = band;
    }
    return before || adj_fail(error, _("The chart %s has no range bands."), weapon->chart->id);
}

static gboolean check_chart(const AdjCharts *charts, const AdjChart *chart, GError **error)
{
    gboolean may_be_empty = chart->role != ADJ_CHART_TABLE && chart->role != ADJ_CHART_FIXED;
    if (!may_be_empty && !adj_chart_next_row(chart, NULL))
        return adj_fail(error, _("The chart %s has no rows."), chart->id);
    for (guint i = 0; i < chart->rows->len; i++) {
        const AdjHeading *row = g_ptr_array_index(chart->rows, i);
        if (!check_cells(charts, row, error) || (chart->bands && !check_ranges(charts, row, error)))
            return FALSE;
    }
    return check_bands(chart->rows, error) && check_bands(chart->columns, error);
}

static gboolean choose_scale(AdjCharts *charts, const char *scale, GError **error)
{
    const AdjChart *scales = adj_charts_get(charts, "scales");
    if (!scales || scales->rows->len == 0)
        return adj_fail(error, _("The chart %s has no rows."), "scales");
    const AdjHeading *row =
        scale ? adj_headings_find(scales->rows, scale) : g_ptr_array_index(scales->rows, 0);
    if (!row)
        return adj_fail(error, _("These rules have no scale called “%s”."), scale);
    charts->scale = row->id;
    return TRUE;
}

gboolean adj_charts_finish(AdjCharts *charts, const char *scale, GError **error)
{
    if (!choose_scale(charts, scale, error))
        return FALSE;
    for (guint i = 0; i < charts->charts->len; i++) {
        const AdjChart *chart = g_ptr_array_index(charts->charts, i);
        if (!prepare_headings(charts, chart->rows, error) || !prepare_headings(charts, chart->columns, error))
            return FALSE;
    }
    for (guint i = 0; i < charts->charts->len; i++)
        if (!check_chart(charts, g_ptr_array_index(charts->charts, i), error))
            return FALSE;

    const AdjCell *stretch = adj_charts_cell(charts, "scales", charts->scale, "stretch");
    charts->stretch = stretch->id ? adj_cell_number(stretch) : ADJ_WHOLE(1);
    return charts->stretch.num > 0 || adj_fail(error, _("%s must be more than 0."), stretch->id);
}
