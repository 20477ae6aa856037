#include "report/chart-table.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "charts/marks.h"
#include "charts/titles.h"
#include "lookup/tables.h"
#include "session/charts/cell.h"

const char *adj_paper_mark(AdjSource source)
{
    static const char *const marks[] = {
        [ADJ_SOURCED] = "", [ADJ_STAND_IN] = ADJ_STAND_IN_MARK, [ADJ_USER] = ADJ_USER_MARK};
    return marks[source];
}

/* The last band has no limit of its own, and is given by the one before. */
static AdjSource limit_source(const AdjHeading *band)
{
    const GPtrArray *bands = adj_chart_headings(band->chart, adj_heading_axis(band));

    for (guint i = band->index + 1; i > 0; i--) {
        const AdjHeading *other = bands->pdata[i - 1];
        if (other->in_force && other->limit.id)
            return other->limit.source;
    }
    return ADJ_SOURCED;
}

/* The two open ends of a run of bands, in signs rather than words; NULL for any other band. */
static char *terse_band(const AdjHeading *band)
{
    g_autoptr(GPtrArray) bands = adj_chart_in_force(band->chart, adj_heading_axis(band));
    gboolean is_first = band == bands->pdata[0];
    if (bands->len < 2 || (!is_first && band->limit.id))
        return NULL;
    const AdjHeading *edge = bands->pdata[is_first ? 0 : bands->len - 2];
    AdjFraction limit = adj_cell_number(&edge->limit);
    gboolean is_whole = limit.den == 1 && !band->chart->is_fractional;
    g_autofree char *number =
        adj_fraction_display(is_first || !is_whole ? limit : adj_fraction_add(limit, ADJ_WHOLE(1)));
    if (is_first)
        return g_strconcat("≤", number, NULL);
    return is_whole ? g_strconcat(number, "+", NULL) : g_strconcat(">", number, NULL);
}

static char *heading_text(const AdjCharts *charts, const AdjHeading *heading, gboolean is_terse)
{
    g_autofree char *title = adj_modifier_title(charts, heading);
    if (!heading->chart->is_banded[adj_heading_axis(heading)])
        return g_steal_pointer(&title);

    g_autofree char *band = adj_band_title(heading);
    const char *mark = adj_paper_mark(limit_source(heading));
    g_autofree char *signs = is_terse ? terse_band(heading) : NULL;
    if (g_str_equal(title, band))
        return g_strconcat(signs ? signs : band, mark, NULL);
    /* A name such as 2:1 gives the band already. */
    if (g_ascii_isdigit(*title))
        return g_strconcat(title, mark, NULL);
    /* Translators: a band of rolls, its mark if any, and its name: "31–60: Sharp". */
    return g_strdup_printf(_("%s%s: %s"), band, mark, title);
}

static const char *sign_of(const AdjCellAddress *place, const AdjCell *cell)
{
    if (place->chart->role != ADJ_CHART_MODIFIERS || cell->value.type != ADJ_VALUE_NUMBER)
        return "";
    if (place->rule->type == ADJ_CELL_NUMBER)
        return "×";
    return adj_cell_number(cell).num > 0 ? "+" : "";
}

/* A share that a decimal would garble, such as 2/3 or 1/16, stays a fraction. */
static char *bare_value(const AdjCharts *charts, const AdjCell *cell)
{
    if (cell->value.type == ADJ_VALUE_DISTANCE)
        return adj_length_display(adj_cell_distance(cell, charts), charts->measure);

    AdjFraction number = adj_cell_number(cell);
    if (cell->value.type == ADJ_VALUE_NUMBER && number.num > 0 && number.num < number.den &&
        100 % number.den != 0)
        return g_strdup_printf("%d/%d", (int) number.num, (int) number.den);
    return adj_cell_display(charts, cell);
}

char *adj_paper_value(const AdjCharts *charts, const AdjCell *cell)
{
    if (!cell->id)
        return g_strdup("");

    AdjCellAddress place = adj_cell_place(charts, cell->id);
    g_autofree char *value = bare_value(charts, cell);
    gboolean is_percent = place.rule->is_percent && cell->value.type == ADJ_VALUE_NUMBER;
    return g_strconcat(sign_of(&place, cell), g_str_equal(value, "-") ? "–" : value, is_percent ? "%" : "",
                       adj_paper_mark(cell->source), NULL);
}

char *adj_paper_legend(void)
{
    return g_strdup_printf(_("%s A stand-in of Adjutant’s own, not the book’s.   %s Entered by the umpire.   "
                             "Unmarked values are from a publication."),
                           ADJ_STAND_IN_MARK, ADJ_USER_MARK);
}

/* A word of a letter or two is the code that the book prints. */
static char *cell_text(const AdjCharts *charts, const AdjHeading *row, const AdjHeading *column,
                       gboolean is_terse)
{
    const AdjCell *cell = &row->cells[column->index];
    g_autofree char *result = adj_result_display(charts, row, column);

    if (result)
        return g_strconcat(result, adj_paper_mark(cell->source), NULL);
    if (is_terse && cell->value.type == ADJ_VALUE_WORD && g_ascii_isupper(*cell->value.text) &&
        strlen(cell->value.text) <= 2)
        return g_strconcat(cell->value.text, adj_paper_mark(cell->source), NULL);
    return adj_paper_value(charts, cell);
}

/* A column says nothing when it is empty, or when every row only names itself there: "fires as". */
static gboolean says_something(const AdjHeading *column, const GPtrArray *rows)
{
    for (guint i = 0; i < rows->len; i++) {
        const AdjHeading *row = rows->pdata[i];
        if (row->cells[column->index].id && !adj_cell_is(&row->cells[column->index], row->name))
            return TRUE;
    }
    return FALSE;
}

GPtrArray *adj_paper_columns(const AdjChart *chart, const char *names)
{
    GPtrArray *columns = adj_chart_in_force(chart, ADJ_COLUMNS);
    g_auto(GStrv) wanted = names ? g_strsplit(names, ",", -1) : NULL;

    for (guint i = columns->len; wanted && i > 0; i--)
        if (!g_strv_contains((const char *const *) wanted,
                             ((const AdjHeading *) columns->pdata[i - 1])->name))
            g_ptr_array_remove_index(columns, i - 1);
    return columns;
}

static AdjPaperTable *table_of(const AdjCharts *charts, const AdjChart *chart, const GPtrArray *rows,
                               const GPtrArray *columns)
{
    /* A table of numbers against numbers is wide, and nothing would show that it had been turned. */
    gboolean is_terse = chart->is_banded[ADJ_ROWS] && chart->is_banded[ADJ_COLUMNS];
    AdjPaperTable *table = adj_paper_table_new(adj_translate(chart->label),
                                               adj_chart_help_in_force(charts, chart), columns->len + 1);

    table->may_turn = !is_terse;
    adj_paper_table_add(table, "");
    for (guint i = 0; i < columns->len; i++) {
        const AdjHeading *column = columns->pdata[i];
        gboolean needs_no_heading = columns->len == 1 && g_strcmp0(column->label, "Value") == 0;

        adj_paper_table_take(table, needs_no_heading ? g_strdup("") : heading_text(charts, column, is_terse));
    }
    for (guint r = 0; r < rows->len; r++) {
        const AdjHeading *row = rows->pdata[r];

        adj_paper_table_take(table, heading_text(charts, row, is_terse));
        for (guint i = 0; i < columns->len; i++)
            adj_paper_table_take(table, cell_text(charts, row, columns->pdata[i], is_terse));
    }
    return table;
}

void adj_flow_add_chart(AdjFlow *flow, const AdjCharts *charts, AdjChartPart part)
{
    g_autoptr(GPtrArray) rows = adj_chart_in_force(part.chart, ADJ_ROWS);
    g_autoptr(GPtrArray) columns = adj_paper_columns(part.chart, part.columns);

    for (guint i = rows->len; part.rows && i > 0; i--)
        if (!g_hash_table_contains(part.rows, rows->pdata[i - 1]))
            g_ptr_array_remove_index(rows, i - 1);
    for (guint i = columns->len; i > 0; i--)
        if (!says_something(columns->pdata[i - 1], rows))
            g_ptr_array_remove_index(columns, i - 1);
    if (rows->len == 0 && part.chart->table)
        return;
    if (columns->len == 0 && !part.chart->is_banded[ADJ_ROWS])
        return;

    g_autoptr(AdjPaperTable) table = table_of(charts, part.chart, rows, columns);
    /* The help may be about columns that are left out. */
    if (part.columns)
        g_clear_pointer(&table->help, g_free);
    adj_flow_add_table(flow, table);
}

void adj_flow_add_codes(AdjFlow *flow, const AdjCharts *charts, const GPtrArray *codes)
{
    if (codes->len == 0)
        return;

    g_autoptr(AdjPaperTable) table = adj_paper_table_new(_("Result codes"), NULL, 2);
    adj_paper_table_add(table, "");
    adj_paper_table_add(table, "");
    for (guint i = 0; i < codes->len; i++) {
        const AdjCode *code = codes->pdata[i];
        g_autofree char *effects = adj_code_description(charts, code);

        adj_paper_table_add(table, code->row->label);
        adj_paper_table_take(
            table, g_strconcat(effects, adj_paper_mark(adj_row_cell(code->row, "effects")->source), NULL));
    }
    adj_flow_add_table(flow, table);
}
