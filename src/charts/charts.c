#include "charts/charts.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "charts/book/book.h"
#include "charts/build.h"
#include "model/text.h"

static const AdjCell no_cell;

const AdjChart *adj_charts_get(const AdjCharts *charts, const char *id)
{
    return g_hash_table_lookup(charts->by_id, id);
}

const AdjSwitch *adj_charts_switch(const AdjCharts *charts, const char *id)
{
    for (guint i = 0; i < charts->switches->len; i++)
        if (adj_text_same_id(g_array_index(charts->switches, AdjSwitch, i).id, id))
            return &g_array_index(charts->switches, AdjSwitch, i);
    return NULL;
}

gboolean adj_charts_is_on(const AdjCharts *charts, const char *switch_id)
{
    const AdjSwitch *found = adj_charts_switch(charts, switch_id);
    return found && found->on;
}

const AdjCell *adj_charts_find_cell(const AdjCharts *charts, const char *id)
{
    g_auto(GStrv) parts = g_strsplit(id, ".", 4);
    const AdjChart *chart = g_strv_length(parts) == 3 ? adj_charts_get(charts, parts[0]) : NULL;
    if (!chart)
        return NULL;
    const AdjHeading *row = adj_headings_find(chart->rows, parts[1]);
    const AdjHeading *column = adj_headings_find(chart->columns, parts[2]);
    const AdjCell *cell = &no_cell;
    if (row && column)
        cell = &row->cells[column->index];
    else if (row && g_str_equal(parts[2], "to"))
        cell = &row->limit;
    else if (column && g_str_equal(parts[1], "to"))
        cell = &column->limit;
    return cell->id ? cell : NULL;
}

static const AdjHeading *named(const GPtrArray *headings, const char *name)
{
    for (guint i = 0; name && i < headings->len; i++) {
        const AdjHeading *heading = g_ptr_array_index(headings, i);
        if (heading->in_force && g_str_equal(heading->name, name))
            return heading;
    }
    return NULL;
}

const AdjHeading *adj_chart_row(const AdjChart *chart, const char *name)
{
    return chart ? named(chart->rows, name) : NULL;
}

const AdjHeading *adj_chart_column(const AdjChart *chart, const char *name)
{
    return chart ? named(chart->columns, name) : NULL;
}

const AdjHeading *adj_charts_row(const AdjCharts *charts, const char *chart_ids, const char *name)
{
    g_auto(GStrv) ids = g_strsplit(chart_ids, " ", -1);
    const AdjHeading *row = NULL;
    for (guint i = 0; !row && ids[i]; i++)
        row = adj_chart_row(adj_charts_get(charts, ids[i]), name);
    return row;
}

const AdjHeading *adj_chart_next_row(const AdjChart *chart, const AdjHeading *previous)
{
    for (guint i = previous ? previous->index + 1 : 0; chart && i < chart->rows->len; i++) {
        const AdjHeading *row = g_ptr_array_index(chart->rows, i);
        if (row->in_force)
            return row;
    }
    return NULL;
}

const char *adj_chart_bands_id(const AdjChart *chart)
{
    return chart->bands ? chart->bands : chart->per;
}

gboolean adj_chart_is_the_programs(const AdjChart *chart)
{
    return g_str_equal(chart->id, ADJ_MOMENTS) || g_str_equal(chart->id, ADJ_AMOUNTS);
}

gboolean adj_chart_lists_parts(const AdjChart *chart)
{
    return chart->role == ADJ_CHART_PARTS || adj_chart_is_the_programs(chart);
}

AdjAxis adj_heading_axis(const AdjHeading *heading)
{
    return heading->cells ? ADJ_ROWS : ADJ_COLUMNS;
}

const GPtrArray *adj_chart_headings(const AdjChart *chart, AdjAxis axis)
{
    return axis == ADJ_ROWS ? chart->rows : chart->columns;
}

GPtrArray *adj_chart_in_force(const AdjChart *chart, AdjAxis axis)
{
    const GPtrArray *all = adj_chart_headings(chart, axis);
    GPtrArray *headings = g_ptr_array_new();
    for (guint i = 0; i < all->len; i++)
        if (((const AdjHeading *) all->pdata[i])->in_force)
            g_ptr_array_add(headings, all->pdata[i]);
    return headings;
}

const AdjHeading *adj_row_heir(const AdjHeading *row)
{
    return named(row->chart->rows, row->heir);
}

static const AdjHeading *band_for(const GPtrArray *headings, AdjFraction value)
{
    const AdjHeading *band = NULL;
    for (guint i = 0; i < headings->len; i++) {
        const AdjHeading *heading = g_ptr_array_index(headings, i);
        if (!heading->in_force)
            continue;
        band = heading;
        if (!band->limit.id || adj_fraction_compare(value, adj_cell_number(&band->limit)) <= 0)
            break;
    }
    return band;
}

const AdjHeading *adj_chart_row_for(const AdjChart *chart, AdjFraction value)
{
    return band_for(chart->rows, value);
}

const AdjHeading *adj_chart_column_for(const AdjChart *chart, AdjFraction value)
{
    return band_for(chart->columns, value);
}

const AdjCell *adj_row_cell(const AdjHeading *row, const char *column)
{
    const AdjHeading *found = row ? adj_chart_column(row->chart, column) : NULL;
    return found ? &row->cells[found->index] : &no_cell;
}

const AdjCell *adj_charts_cell(const AdjCharts *charts, const char *chart, const char *row,
                               const char *column)
{
    return adj_row_cell(adj_chart_row(adj_charts_get(charts, chart), row), column);
}

const AdjCell *adj_charts_value(const AdjCharts *charts, const char *chart, const char *row)
{
    return adj_charts_cell(charts, chart, row, "value");
}

int adj_cell_int(const AdjCell *cell)
{
    return adj_value_int(cell->value);
}

AdjFraction adj_cell_number(const AdjCell *cell)
{
    return adj_value_number(cell->value);
}

const char *adj_cell_text(const AdjCell *cell)
{
    gboolean is_textual = cell->value.type == ADJ_VALUE_WORD || cell->value.type == ADJ_VALUE_TEXT;
    return is_textual && !g_str_equal(cell->value.text, "-") ? cell->value.text : NULL;
}

gboolean adj_cell_is(const AdjCell *cell, const char *word)
{
    return g_strcmp0(adj_value_word(cell->value), word) == 0;
}

AdjFraction adj_cell_distance(const AdjCell *cell, const AdjCharts *charts)
{
    return adj_fraction_multiply(adj_cell_number(cell), charts->stretch);
}

char *adj_cell_to_text(const AdjCell *cell)
{
    if (cell->value.type == ADJ_VALUE_FLAG)
        return adj_value_encode(cell->value);
    if (cell->value.type == ADJ_VALUE_WORD || cell->value.type == ADJ_VALUE_TEXT)
        return g_strdup(cell->value.text);
    return adj_fraction_to_text(adj_cell_number(cell));
}

static const AdjHeading *column_at(const AdjChart *chart, guint index)
{
    return g_ptr_array_index(chart->columns, index);
}

static void list_cell(GPtrArray *cells, const AdjCell *cell)
{
    if (cell->id)
        g_ptr_array_add(cells, ADJ_BORROWED(cell));
}

GPtrArray *adj_charts_all_cells(const AdjCharts *charts)
{
    GPtrArray *cells = g_ptr_array_new();
    for (guint i = 0; i < charts->charts->len; i++) {
        const AdjChart *chart = g_ptr_array_index(charts->charts, i);
        if (adj_chart_is_the_programs(chart))
            continue;
        for (guint c = 0; c < chart->columns->len; c++)
            if (!column_at(chart, c)->removed)
                list_cell(cells, &column_at(chart, c)->limit);
        for (guint r = 0; r < chart->rows->len; r++) {
            const AdjHeading *row = g_ptr_array_index(chart->rows, r);
            if (row->removed)
                continue;
            list_cell(cells, &row->limit);
            for (guint c = 0; c < chart->columns->len; c++)
                if (!column_at(chart, c)->removed)
                    list_cell(cells, &row->cells[c]);
        }
    }
    return cells;
}

AdjTag adj_charts_tag(const AdjCharts *charts, const char *word)
{
    const AdjTag *tag = word ? g_hash_table_lookup(charts->tags, word) : NULL;
    return tag ? *tag : ADJ_NO_TAG;
}

const char *adj_translate(const char *label)
{
    return label && *label ? _(label) : label;
}

AdjValue adj_cell_term(const AdjCell *cell)
{
    return cell->id ? (AdjValue){.type = ADJ_VALUE_TERM, .text = cell->id} : ADJ_NONE;
}

const AdjHeading *adj_weapon_band(const AdjCharts *charts, const AdjHeading *weapon, AdjFraction distance)
{
    const AdjChart *bands = adj_charts_get(charts, weapon->chart->bands);
    for (const AdjHeading *band = NULL; (band = adj_chart_next_row(bands, band));) {
        AdjFraction limit = adj_cell_distance(adj_row_cell(weapon, band->name), charts);
        if (limit.num > 0 && adj_fraction_compare(distance, limit) <= 0)
            return band;
    }
    return NULL;
}

const AdjHeading *adj_weapon_ranges(const AdjCharts *charts, const AdjHeading *weapon)
{
    const AdjHeading *column = weapon ? adj_chart_column(weapon->chart, "class") : NULL;
    if (column && column->rule.rows_of)
        weapon =
            adj_charts_row(charts, column->rule.rows_of, adj_value_word(weapon->cells[column->index].value));
    return weapon && weapon->chart->bands ? weapon : NULL;
}

AdjFraction adj_weapon_reach(const AdjCharts *charts, const AdjHeading *ranges)
{
    return adj_cell_distance(
        adj_row_cell(ranges, adj_chart_last_row(adj_charts_get(charts, ranges->chart->bands))->name), charts);
}

const AdjHeading *adj_chart_last_row(const AdjChart *chart)
{
    const AdjHeading *last = NULL;
    for (const AdjHeading *row = NULL; (row = adj_chart_next_row(chart, row));)
        last = row;
    return last;
}
