/* Putting a scale and switches in force, and checking that the charts are then sound. */
#include <glib/gi18n-lib.h>

#include "charts/book/read.h"
#include "charts/build.h"
#include "charts/ladder.h"
#include "charts/titles.h"
#include "model/error.h"

static gboolean put_in_force(const AdjCharts *charts, AdjHeading *heading, GError **error)
{
    const AdjChart *scales = adj_charts_get(charts, "scales");
    g_auto(GStrv) needs = g_strsplit(heading->needs ? heading->needs : "", " ", -1);
    heading->in_force = !heading->removed;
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

static gboolean prepare_headings(AdjCharts *charts, const AdjChart *chart, AdjAxis axis, GError **error)
{
    const GPtrArray *headings = adj_chart_headings(chart, axis);
    const AdjChart *bands =
        adj_chart_bands_id(chart) ? adj_charts_get(charts, adj_chart_bands_id(chart)) : NULL;
    for (guint i = 0; i < headings->len; i++) {
        AdjHeading *heading = g_ptr_array_index(headings, i);
        heading->index = i;
        heading->is_range = adj_heading_axis(heading) == ADJ_COLUMNS && bands &&
                            adj_headings_named(bands->rows, heading->name);
        if (!put_in_force(charts, heading, error))
            return FALSE;
        if (!adj_condition_parse(heading->when ? heading->when : "", charts->tags, &heading->condition,
                                 error))
            return adj_part_blame(heading, NULL, error);
    }
    return TRUE;
}

static gboolean refuse_overlap(const AdjHeading *before, const AdjHeading *band, GError **error)
{
    g_autofree char *first = adj_fraction_display(adj_cell_number(&before->limit));
    g_autofree char *second = adj_fraction_display(adj_cell_number(&band->limit));
    return adj_fail(
        error,
        adj_heading_axis(band) == ADJ_ROWS
            ? _("%s: the row that ends at %s comes after one that ends at %s, so the two overlap.")
            : _("%s: the column that ends at %s comes after one that ends at %s, so the two overlap."),
        adj_translate(band->chart->label), second, first);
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
            return refuse_overlap(before, band, error);
        before = band;
    }
    return TRUE;
}

/* A cell that names a row may spell it as the umpire would, or name one that he has removed. */
static gboolean settle_reference(const AdjCharts *charts, AdjHeading *row, const AdjHeading *column,
                                 GError **error)
{
    AdjCell *cell = &row->cells[column->index];
    const char *chart_ids = adj_cell_rule(row, column)->rows_of;
    const AdjHeading *named = adj_charts_row(charts, chart_ids, cell->value.text);
    g_auto(GStrv) ids = g_strsplit(chart_ids, " ", -1);
    for (guint i = 0; !named && ids[i]; i++)
        named = adj_chart_match_row(adj_charts_get(charts, ids[i]), cell->value.text);
    if (named) {
        cell->value = adj_word(named->name);
        return TRUE;
    }
    g_autofree char *place = adj_cell_title(row, column);
    const AdjChart *chart = ids[0] ? adj_charts_get(charts, ids[0]) : NULL;
    return adj_fail(error, _("“%s” names “%s”, which is not a row of the chart “%s”."), place,
                    cell->value.text, chart ? adj_translate(chart->label) : chart_ids);
}

static gboolean check_cells(const AdjCharts *charts, AdjHeading *row, GError **error)
{
    for (guint i = 0; i < row->chart->columns->len; i++) {
        const AdjHeading *column = g_ptr_array_index(row->chart->columns, i);

        const AdjCell *cell = &row->cells[i];
        if (!cell->id)
            return adj_fail(error, _("%s.%s.%s has no value."), row->chart->id, row->id, column->id);
        if (row->in_force && adj_cell_rule(row, column)->rows_of && cell->value.type == ADJ_VALUE_WORD &&
            !adj_cell_is(cell, "-") && !settle_reference(charts, row, column, error))
            return FALSE;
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

static gboolean check_not_empty(const AdjChart *chart, GError **error)
{
    gboolean may_be_empty = chart->role != ADJ_CHART_TABLE && chart->role != ADJ_CHART_FIXED;
    if (!may_be_empty && !adj_chart_next_row(chart, NULL))
        return adj_fail(error, _("The chart “%s” needs at least one row."), adj_translate(chart->label));
    g_autoptr(GPtrArray) columns = adj_chart_in_force(chart, ADJ_COLUMNS);
    if (chart->is_banded[ADJ_COLUMNS] && columns->len == 0)
        return adj_fail(error, _("The chart “%s” needs at least one column."), adj_translate(chart->label));
    return TRUE;
}

static gboolean check_chart(const AdjCharts *charts, const AdjChart *chart, GError **error)
{
    for (guint i = 0; i < chart->rows->len; i++) {
        AdjHeading *row = g_ptr_array_index(chart->rows, i);
        if (!check_cells(charts, row, error) ||
            (chart->bands && !row->removed && !check_ranges(charts, row, error)))
            return FALSE;
    }
    return check_bands(chart->rows, error) && check_bands(chart->columns, error);
}

static gboolean choose_scale(AdjCharts *charts, const char *scale, GError **error)
{
    const AdjChart *scales = adj_charts_get(charts, "scales");
    if (!scales || scales->rows->len == 0)
        return adj_fail(error, _("The chart “%s” needs at least one row."), "scales");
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
        if (!prepare_headings(charts, chart, ADJ_ROWS, error) ||
            !prepare_headings(charts, chart, ADJ_COLUMNS, error) || !check_not_empty(chart, error))
            return FALSE;
    }
    for (guint i = 0; i < charts->charts->len; i++)
        if (!check_chart(charts, g_ptr_array_index(charts->charts, i), error))
            return FALSE;
    if (!adj_ladder_check(charts, error))
        return FALSE;

    const AdjCell *stretch = adj_charts_cell(charts, "scales", charts->scale, "stretch");
    charts->stretch = stretch->id ? adj_cell_number(stretch) : ADJ_WHOLE(1);
    if (charts->stretch.num <= 0)
        return adj_fail(error, _("%s must be more than 0."), stretch->id);
    return adj_book_read(charts, error);
}
