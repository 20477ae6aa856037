#include "report/chart-table.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "charts/marks.h"
#include "charts/titles.h"
#include "lookup/lookup.h"
#include "session/charts/cell.h"

#define GAP 2.5
#define LEAST_SIZE 6.0
#define SIZE_STEP 0.5
#define SMALLER 0.9      /* column heads and help, beside the values */
#define LABEL_SHARE 0.25 /* of the width, the least that is kept for labels that wrap */
#define VALUE_SHARE 0.42 /* and the most that one column takes */

/* Texts, row by row. Row 0 and column 0 hold the headings. */
typedef struct {
    GPtrArray *texts;
    guint n_rows;
    guint n_columns;
    gboolean is_turned; /* then the two counts are as it is shown, and the texts as they were */
    double size;
    double width;
} Table;

static const char *text_at(const Table *table, guint row, guint column)
{
    return table->texts
        ->pdata[table->is_turned ? column * table->n_rows + row : row * table->n_columns + column];
}

static Table turned(Table table)
{
    return (Table){table.texts, table.n_columns, table.n_rows, TRUE, table.size, table.width};
}

static const char *mark_of(AdjSource source)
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

static char *heading_text(const AdjHeading *heading, gboolean is_terse)
{
    g_autofree char *title = adj_heading_title(heading);
    if (!heading->chart->is_banded[adj_heading_axis(heading)])
        return g_steal_pointer(&title);

    g_autofree char *band = adj_band_title(heading);
    const char *mark = mark_of(limit_source(heading));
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

/* A word of a letter or two is the code that the book prints. */
static char *cell_text(const AdjCharts *charts, const AdjCell *cell, gboolean is_terse)
{
    if (!cell->id)
        return g_strdup("");
    if (is_terse && cell->value.type == ADJ_VALUE_WORD && g_ascii_isupper(*cell->value.text) &&
        strlen(cell->value.text) <= 2)
        return g_strconcat(cell->value.text, mark_of(cell->source), NULL);

    AdjCellAddress place = adj_cell_place(charts, cell->id);
    g_autofree char *value = cell->value.type == ADJ_VALUE_DISTANCE
                                 ? adj_length_display(adj_cell_distance(cell, charts), charts->measure)
                                 : adj_cell_display(charts, cell);
    gboolean is_percent = place.rule->is_percent && cell->value.type == ADJ_VALUE_NUMBER;
    return g_strconcat(sign_of(&place, cell), g_str_equal(value, "-") ? "–" : value, is_percent ? "%" : "",
                       mark_of(cell->source), NULL);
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

/* A table of numbers against numbers is wide, and is no use in parts. */
static Table table_of(const AdjCharts *charts, const AdjChart *chart)
{
    gboolean is_terse = chart->is_banded[ADJ_ROWS] && chart->is_banded[ADJ_COLUMNS];
    g_autoptr(GPtrArray) rows = adj_chart_in_force(chart, ADJ_ROWS);
    g_autoptr(GPtrArray) columns = adj_chart_in_force(chart, ADJ_COLUMNS);
    GPtrArray *texts = g_ptr_array_new_with_free_func(g_free);

    for (guint i = columns->len; i > 0; i--)
        if (!says_something(columns->pdata[i - 1], rows))
            g_ptr_array_remove_index(columns, i - 1);

    g_ptr_array_add(texts, g_strdup(""));
    for (guint i = 0; i < columns->len; i++)
        g_ptr_array_add(texts, heading_text(columns->pdata[i], is_terse));
    for (guint r = 0; r < rows->len; r++) {
        const AdjHeading *row = rows->pdata[r];

        g_ptr_array_add(texts, heading_text(row, is_terse));
        for (guint i = 0; i < columns->len; i++)
            g_ptr_array_add(
                texts, cell_text(charts, &row->cells[((AdjHeading *) columns->pdata[i])->index], is_terse));
    }
    return (Table){texts, .n_rows = rows->len + 1, .n_columns = columns->len + 1};
}

static AdjFace face_at(const Table *table, guint row, guint column)
{
    return (AdjFace){.size = row == 0 ? table->size * SMALLER : table->size,
                     .align = column == 0 ? PANGO_ALIGN_LEFT : PANGO_ALIGN_CENTER};
}

/* Headings may wrap between words; values do not. */
static double column_width(const Table *table, guint column)
{
    double width = 0;

    for (guint row = 0; row < table->n_rows; row++) {
        AdjFace face = face_at(table, row, column);
        const char *text = text_at(table, row, column);
        gboolean may_wrap = (row == 0 || column == 0) && strchr(text, ' ');
        double wanted = may_wrap ? adj_text_least_width(face, text) : adj_text_width(face, text);

        if (column == 0 && may_wrap)
            wanted = MAX(wanted, MIN(adj_text_width(face, text), table->width * LABEL_SHARE));
        width = MAX(width, wanted + GAP);
    }
    return MIN(width, table->width * VALUE_SHARE);
}

/* The column after the last that fits beside the labels, starting from `first`. */
static guint end_of_part(const Table *table, guint first)
{
    double used = column_width(table, 0);
    guint end = first;

    for (; end < table->n_columns; end++) {
        used += column_width(table, end);
        if (used > table->width)
            break;
    }
    return end;
}

/* One for each column, and 0 for those outside the part. The labels have first call on spare room. */
static double *part_widths(const Table *table, guint first, guint end)
{
    double *widths = g_new0(double, table->n_columns);
    double spare = table->width;
    double labels = column_width(table, 0);

    for (guint row = 1; row < table->n_rows; row++)
        labels = MAX(labels, adj_text_width(face_at(table, row, 0), text_at(table, row, 0)) + GAP);
    for (guint column = first; column < end; column++) {
        widths[column] = column_width(table, column);
        spare -= widths[column];
    }
    widths[0] = first == end ? spare : MIN(labels, spare);
    for (guint column = first; column < end; column++)
        widths[column] += (spare - widths[0]) / (end - first);
    return widths;
}

static AdjBlock *table_row(const Table *table, guint row, const double *widths)
{
    g_autoptr(AdjBlock) words = adj_block_new();
    AdjBlock *block = adj_block_new();
    double x = 0;

    for (guint column = 0; column < table->n_columns; column++) {
        if (widths[column] > 0)
            adj_block_text(words, face_at(table, row, column), x + 1, 0, widths[column] - 2,
                           text_at(table, row, column));
        x += widths[column];
    }
    if (row > 0 && row % 2 == 0)
        adj_block_fill(block, (AdjBox){0, 0, table->width, words->height}, ADJ_INK_TINT);
    adj_block_place(block, words, 0, 0, 1);
    if (row == 0 && block->height > 0)
        adj_block_line(block, (AdjBox){0, block->height, table->width, 0}, 0.3, ADJ_INK_GREY);
    return block;
}

AdjBlock *adj_chart_heading(const char *title, const char *help, double width, double size)
{
    AdjBlock *block = adj_block_new();
    double y = adj_block_text(block, (AdjFace){.size = size + 1, .bold = TRUE}, 1, 0, width - 2, title);

    adj_block_line(block, (AdjBox){0, y, width, 0}, 0.7, ADJ_INK_BLACK);
    block->height = adj_block_text(block, (AdjFace){.size = size * SMALLER}, 1, y + 1, width - 2, help);
    return block;
}

static void add_part(AdjFlow *flow, const AdjChart *chart, const Table *table, guint first, guint end,
                     double size)
{
    g_autofree double *widths = part_widths(table, first, end);
    g_autofree char *continued = adj_continued(adj_translate(chart->label));
    g_autoptr(AdjBlock) heads = table_row(table, 0, widths);
    g_autoptr(AdjBlock) head =
        adj_chart_heading(adj_translate(chart->label), adj_translate(chart->help), table->width, size);
    g_autoptr(AdjBlock) again = adj_chart_heading(continued, NULL, table->width, size);
    g_autoptr(GPtrArray) rows = adj_blocks_new();

    adj_block_place(head, heads, 0, head->height, 1);
    adj_block_place(again, heads, 0, again->height, 1);
    for (guint row = 1; row < table->n_rows; row++)
        g_ptr_array_add(rows, table_row(table, row, widths));
    adj_flow_add(flow, (AdjRowGroup){first == 1 ? head : again, again, rows, .keep_whole = TRUE,
                                     .space_after = size * 0.7});
}

/* Upright or on its side, in the largest type that keeps it in one piece; otherwise as it was. */
static Table fitted(Table table, gboolean may_turn)
{
    Table upright = table;

    while (upright.size >= LEAST_SIZE) {
        Table on_its_side = turned(upright);

        if (end_of_part(&upright, 1) == upright.n_columns)
            return upright;
        if (may_turn && end_of_part(&on_its_side, 1) == on_its_side.n_columns)
            return on_its_side;
        upright.size -= SIZE_STEP;
    }
    return table;
}

void adj_flow_add_chart(AdjFlow *flow, const AdjCharts *charts, const AdjChart *chart, double size)
{
    Table table = table_of(charts, chart);
    g_autoptr(GPtrArray) texts = table.texts;

    table.size = size;
    table.width = adj_flow_width(flow);
    if (table.n_columns == 1 && !chart->is_banded[ADJ_ROWS])
        return;
    /* A lone column headed "Value" needs no heading. */
    if (table.n_columns == 2 && g_str_equal(texts->pdata[1], adj_translate("Value")))
        *(char *) texts->pdata[1] = '\0';

    /* With numbers along both edges, nothing would show that it had been turned. */
    table = fitted(table, !chart->is_banded[ADJ_ROWS] || !chart->is_banded[ADJ_COLUMNS]);
    guint first = 1;
    do {
        guint end = end_of_part(&table, first);
        add_part(flow, chart, &table, first, end, size);
        first = end;
    } while (first < table.n_columns);
}
