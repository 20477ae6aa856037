#include "files/charts/paste.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "charts/book/book.h"
#include "charts/build.h"
#include "charts/reshape.h"
#include "files/charts/paste-bands.h"
#include "files/table/table.h"
#include "model/error.h"
#include "model/limits.h"
#include "model/text.h"

typedef struct {
    const AdjCharts *charts;
    const AdjChart *chart;
    const AdjHeading *cursor[2]; /* by AdjAxis, as are the other pairs */
    GPtrArray *own[2];
    AdjTable *table;
    guint top; /* the table's first row after any titles */
    gboolean is_turned;
    guint size[2];         /* of the block as it is read, without the titles */
    guint first[2];        /* where the values start in it */
    guint count[2];        /* of values */
    gboolean is_headed[2]; /* whether the block names its rows, or its columns */
} Block;

static void block_clear(Block *block)
{
    g_ptr_array_unref(block->own[ADJ_ROWS]);
    g_ptr_array_unref(block->own[ADJ_COLUMNS]);
    g_clear_pointer(&block->table, adj_table_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Block, block_clear)

static gboolean is_value(const Block *block, const char *text)
{
    const GPtrArray *columns = block->own[ADJ_COLUMNS];
    if (block->chart->takes_codes && (g_str_equal(text, "-") || adj_book_code(block->charts, text)))
        return TRUE;
    for (guint c = 0; c < columns->len; c++) {
        const AdjCellRule *rule = adj_cell_rule(block->cursor[ADJ_ROWS], columns->pdata[c]);
        if (!rule->rows_of && rule->type != ADJ_CELL_TEXT &&
            adj_cell_accepts(block->cursor[ADJ_ROWS], columns->pdata[c], text))
            return TRUE;
    }
    return FALSE;
}

/* Of two with one label, it takes the one whose id is not among those `used`, which may be NULL. */
static const AdjHeading *find_titled(const Block *block, AdjAxis axis, const char *text,
                                     const GPtrArray *used)
{
    g_autofree char *plain = adj_text_squeeze(text);
    const AdjHeading *found = NULL;
    for (guint i = 0; *plain && i < block->own[axis]->len; i++) {
        const AdjHeading *heading = g_ptr_array_index(block->own[axis], i);
        g_autofree char *title = adj_heading_title(heading);
        g_autofree char *label = adj_text_squeeze(title);
        g_autofree char *english = adj_text_squeeze(heading->label);
        if (!g_str_equal(plain, label) && !g_str_equal(plain, english) &&
            !adj_text_same_id(text, heading->name))
            continue;
        found = heading;
        if (!used || !g_ptr_array_find(ADJ_BORROWED(used), heading->id, NULL))
            break;
    }
    return found;
}

static const AdjHeading *find_named(const Block *block, AdjAxis axis, const char *text, const GPtrArray *used)
{
    const AdjHeading *found = find_titled(block, axis, text, used);
    return found || axis != ADJ_ROWS ? found : adj_chart_match_row(block->chart, text);
}

static gboolean is_heading(const Block *block, AdjAxis axis, const char *text)
{
    return !is_value(block, text) && (find_named(block, axis, text, NULL) ||
                                      (block->chart->is_banded[axis] && adj_reads_as_band(text)));
}

/* A spreadsheet copies with tabs. Without any, a line is one value if it can be, as 4,5 and 4 1/2 can. */
static AdjTable *split(const Block *block, const char *text)
{
    g_autoptr(AdjTable) table = adj_table_parse(text, '\t', ADJ_MAX_ROWS + 2);
    gboolean is_whole = TRUE;
    for (guint r = 0; r < table->rows->len; r++)
        is_whole = is_whole && is_value(block, adj_table_cell(table, r, 0));
    if (is_whole || strchr(text, '\t') ||
        adj_cell_rule(block->cursor[ADJ_ROWS], block->cursor[ADJ_COLUMNS])->rows_of)
        return g_steal_pointer(&table);
    if (strpbrk(text, ";,") &&
        (strchr(text, ';') || !strchr(text, ' ') || strstr(text, ", ") || strpbrk(text, G_CSET_a_2_z)))
        return adj_table_parse(text, strchr(text, ';') ? ';' : ',', ADJ_MAX_ROWS + 2);
    /* The spaces within "6 or less" and "7 to 9" part no cells. */
    g_autoptr(GRegex) spaces = g_regex_new("(?<=\\S)(?<! or| and| to) ++(?!(or|and|to) )", 0, 0, NULL);
    g_autofree char *tabbed = g_regex_replace_literal(spaces, text, -1, 0, "\t", 0, NULL);
    return adj_table_parse(tabbed, '\t', ADJ_MAX_ROWS + 2);
}

static guint width_from(const AdjTable *table, guint first)
{
    guint width = 0;
    for (guint r = first; r < table->rows->len; r++)
        width = MAX(width, adj_table_row(table, r)->n_cells);
    return width;
}

static gboolean is_title(const Block *block, guint row)
{
    const char *text = adj_table_cell(block->table, row, 0);
    return adj_table_row(block->table, row)->n_cells == 1 && width_from(block->table, row) > 1 &&
           !is_value(block, text) && !is_heading(block, ADJ_ROWS, text);
}

/* A cell of the block as it is read. */
static const char *cell_at(const Block *block, guint row, guint column)
{
    if (block->is_turned)
        return adj_table_cell(block->table, block->top + column, row);
    return adj_table_cell(block->table, block->top + row, column);
}

static gboolean could_be_heading(const Block *block, AdjAxis axis, const char *text)
{
    return block->chart->is_banded[axis] ? adj_reads_as_band(text)
                                         : find_named(block, axis, text, NULL) != NULL;
}

static const char *edge_at(const Block *block, AdjAxis axis, guint place)
{
    return axis == ADJ_ROWS ? cell_at(block, place, 0) : cell_at(block, 0, place);
}

/* A new code can look like any one heading, and 2-1 like a band. So in a table of results the block's first
 * row or column is taken for bands only if all of it could be, and none comes twice. */
static gboolean is_edge_of_bands(const Block *block, AdjAxis axis, guint first)
{
    for (guint i = first; i < block->size[axis]; i++) {
        const char *text = edge_at(block, axis, i);
        if (!could_be_heading(block, axis, text) ||
            (i > first && g_str_equal(text, edge_at(block, axis, i - 1))))
            return FALSE;
    }
    return first < block->size[axis];
}

static gboolean has_new_code_in(const Block *block, AdjAxis axis, guint first)
{
    if (!block->chart->takes_codes || !block->chart->is_banded[axis] || is_edge_of_bands(block, axis, first))
        return FALSE;
    /* Or else it is a slip among the headings, which is better refused as that. */
    guint bands = 0;
    for (guint i = first; i < block->size[axis]; i++)
        bands += is_heading(block, axis, edge_at(block, axis, i)) ? 1 : 0;
    return bands * 2 < block->size[axis] - first;
}

/* "Die" and "Effect" over a table that has only the one column, whatever we call that. */
static gboolean is_lone_column_headed(const Block *block)
{
    return block->chart->takes_codes && block->own[ADJ_COLUMNS]->len == 1 &&
           !block->chart->is_banded[ADJ_COLUMNS] && block->size[ADJ_COLUMNS] == 2 &&
           !could_be_heading(block, ADJ_ROWS, cell_at(block, 0, 0)) && is_edge_of_bands(block, ADJ_ROWS, 1);
}

static gboolean has_header(const Block *block)
{
    const char *corner = cell_at(block, 0, 0);
    if (block->size[ADJ_ROWS] == 1 || (*corner && has_new_code_in(block, ADJ_COLUMNS, 1)))
        return FALSE;
    if (is_lone_column_headed(block))
        return TRUE;
    for (guint c = is_heading(block, ADJ_ROWS, corner) ? 1 : 0; c < block->size[ADJ_COLUMNS]; c++)
        if (is_heading(block, ADJ_COLUMNS, cell_at(block, 0, c)))
            return TRUE;
    /* Bands of one number each look like values, but the corner over the rows' headings does not. */
    return block->chart->is_banded[ADJ_COLUMNS] && !is_value(block, corner) &&
           !is_heading(block, ADJ_ROWS, corner);
}

static gboolean has_row_headings(const Block *block)
{
    const char *corner = cell_at(block, 0, 0);
    const AdjHeading *column = block->cursor[ADJ_COLUMNS];
    guint width = block->size[ADJ_COLUMNS];
    if (block->is_headed[ADJ_COLUMNS])
        return !is_heading(block, ADJ_COLUMNS, corner) && !is_value(block, corner);
    if (width < 2 || has_new_code_in(block, ADJ_ROWS, 0) ||
        (adj_cell_rule(block->cursor[ADJ_ROWS], column)->rows_of && width <= block->own[ADJ_COLUMNS]->len))
        return FALSE;
    guint names = 0;
    for (guint r = 0; r < block->size[ADJ_ROWS]; r++) {
        const char *text = cell_at(block, r, 0);
        if (is_heading(block, ADJ_ROWS, text))
            return TRUE;
        names += *text && !is_value(block, text);
    }
    return names == block->size[ADJ_ROWS] && adj_chart_growth(block->chart, ADJ_ROWS) != ADJ_GROWS_NOT;
}

static void find_layout(Block *block)
{
    while (is_title(block, block->top))
        block->top++;
    block->size[block->is_turned ? ADJ_COLUMNS : ADJ_ROWS] = block->table->rows->len - block->top;
    block->size[block->is_turned ? ADJ_ROWS : ADJ_COLUMNS] = width_from(block->table, block->top);
    block->is_headed[ADJ_COLUMNS] = has_header(block);
    block->is_headed[ADJ_ROWS] = has_row_headings(block);
    block->first[ADJ_ROWS] = block->is_headed[ADJ_COLUMNS] ? 1 : 0;
    block->first[ADJ_COLUMNS] = block->is_headed[ADJ_ROWS] ? 1 : 0;
    for (AdjAxis axis = ADJ_ROWS; axis <= ADJ_COLUMNS; axis++)
        block->count[axis] = block->size[axis] - block->first[axis];
}

static const char *heading_at(const Block *block, AdjAxis axis, guint i)
{
    return edge_at(block, axis, block->first[axis] + i);
}

/* A block as large as the table fills it, wherever the cursor is. */
static GPtrArray *place_from_cursor(const Block *block, AdjAxis axis, GError **error)
{
    GPtrArray *own = block->own[axis];
    guint start = 0;
    if (block->count[axis] != own->len)
        g_ptr_array_find(own, block->cursor[axis], &start);
    if (start + block->count[axis] > own->len) {
        adj_fail(error,
                 axis == ADJ_ROWS ? _("The block has too many rows: %u, with room for %u from the cursor. "
                                      "Copy it with its headings, or add rows first.")
                                  : _("The block has too many columns: %u, with room for %u from the cursor. "
                                      "Copy it with its headings, or add columns first."),
                 block->count[axis], own->len - start);
        return NULL;
    }
    GPtrArray *ids = g_ptr_array_new();
    for (guint i = 0; i < block->count[axis]; i++)
        g_ptr_array_add(ids, ADJ_BORROWED(((const AdjHeading *) own->pdata[start + i])->id));
    return ids;
}

static const char *add_row(const Block *block, const char *label, const GPtrArray *ids, GArray *patches,
                           GError **error)
{
    guint before = patches->len;
    const AdjHeading *last = g_ptr_array_index(block->own[ADJ_ROWS], block->own[ADJ_ROWS]->len - 1);
    gboolean added =
        block->chart->role == ADJ_CHART_MODIFIERS
            ? adj_reshape_add_modifier(
                  block->charts, block->chart,
                  &(AdjNewModifier){label, "1", NULL, adj_modifiers_usual_owner(block->charts, block->chart)},
                  patches, error)
            : adj_reshape_add(block->charts, last, FALSE, label, patches, error);
    if (!added)
        return NULL;
    /* Each new row follows the one before it, so that they keep the block's order. */
    AdjPatch *addition = &g_array_index(patches, AdjPatch, before);
    for (guint i = 0; i < ids->len; i++)
        if (!adj_headings_find(block->chart->rows, ids->pdata[i]))
            addition->value = ids->pdata[i];
    g_auto(GStrv) parts = g_strsplit(addition->id, ".", 3);
    return adj_intern(parts[1]);
}

/* Militia is another word for Green, but not in a book that lists both. */
static gboolean is_listed_apart(const Block *block, AdjAxis axis, const char *text, const AdjHeading *heading)
{
    if (find_titled(block, axis, text, NULL))
        return FALSE;
    for (guint i = 0; i < block->count[axis]; i++)
        if (find_titled(block, axis, heading_at(block, axis, i), NULL) == heading)
            return TRUE;
    return FALSE;
}

static const char *place_name(const Block *block, AdjAxis axis, const char *text, const GPtrArray *ids,
                              GArray *patches, GError **error)
{
    const AdjHeading *heading = find_named(block, axis, text, ids);
    const char *chart = adj_translate(block->chart->label);
    if (heading && is_listed_apart(block, axis, text, heading))
        heading = NULL;
    if (heading && g_ptr_array_find(ADJ_BORROWED(ids), heading->id, NULL))
        adj_fail(error, _("%s: “%s” is “%s”, which the block has already."), chart, text,
                 adj_translate(heading->label));
    else if (heading)
        return heading->id;
    else if (!*text)
        adj_fail(error, _("%s: a row or column of the block has no heading."), chart);
    else if (axis == ADJ_ROWS && adj_chart_growth(block->chart, axis) != ADJ_GROWS_NOT)
        return add_row(block, text, ids, patches, error);
    else
        adj_fail(error,
                 axis == ADJ_ROWS ? _("%s has no row “%s”.")
                                  : _("%s has no column “%s”. Add or rename one first."),
                 chart, text);
    return NULL;
}

/* The id of the row or column that each of the block's fills. Free only the array. */
static GPtrArray *place(const Block *block, AdjAxis axis, GArray *patches, GError **error)
{
    if (!block->is_headed[axis] || (axis == ADJ_COLUMNS && is_lone_column_headed(block)))
        return place_from_cursor(block, axis, error);
    g_autoptr(GPtrArray) headings = g_ptr_array_new();
    for (guint i = 0; i < block->count[axis]; i++)
        g_ptr_array_add(headings, ADJ_BORROWED(heading_at(block, axis, i)));
    if (adj_chart_growth(block->chart, axis) == ADJ_GROWS_BY_LIMIT)
        return adj_paste_bands(block->chart, axis, headings, patches, error);

    g_autoptr(GPtrArray) ids = g_ptr_array_new();
    for (guint i = 0; i < headings->len; i++) {
        const char *id = place_name(block, axis, headings->pdata[i], ids, patches, error);
        if (!id)
            return NULL;
        g_ptr_array_add(ids, ADJ_BORROWED(id));
    }
    return g_steal_pointer(&ids);
}

static gboolean fail_at_gap(const Block *block, guint row, guint column, GError **error)
{
    guint down = block->is_turned ? column : row;
    guint along = block->is_turned ? row : column;
    return adj_fail(error, _("The block has a gap, in its line %u and column %u."),
                    adj_table_row(block->table, block->top + down)->line, along + 1);
}

static gboolean lay_values(const Block *block, const GPtrArray *rows, const GPtrArray *columns,
                           GArray *patches, GError **error)
{
    for (guint r = 0; r < rows->len; r++)
        for (guint c = 0; c < columns->len; c++) {
            guint row = block->first[ADJ_ROWS] + r;
            guint column = block->first[ADJ_COLUMNS] + c;
            const char *text = cell_at(block, row, column);
            if (!*text)
                return fail_at_gap(block, row, column, error);
            adj_reshape_put(block->chart, ADJ_ROWS, rows->pdata[r], columns->pdata[c], text, patches);
        }
    return TRUE;
}

static gboolean check_size(const Block *block, GError **error)
{
    if (block->count[ADJ_ROWS] <= ADJ_MAX_ROWS && block->count[ADJ_COLUMNS] <= ADJ_MAX_COLUMNS &&
        block->count[ADJ_ROWS] * block->count[ADJ_COLUMNS] <= ADJ_MAX_PATCHES)
        return block->count[ADJ_COLUMNS] > 0 || adj_fail(error, _("There are no values to paste."));
    g_set_error(error, ADJ_ERROR, ADJ_ERROR_LIMIT,
                _("A block can have at most %d rows, %d columns and %d values."), ADJ_MAX_ROWS,
                ADJ_MAX_COLUMNS, ADJ_MAX_PATCHES);
    return FALSE;
}

gboolean adj_paste(const AdjCharts *charts, const AdjHeading *row, const AdjHeading *column, const char *text,
                   AdjPasteWay way, GArray *patches, GError **error)
{
    const AdjChart *chart = row->chart;
    g_auto(Block) block = {
        charts,
        chart,
        {row, column},
        .own = {adj_chart_in_force(chart, ADJ_ROWS), adj_chart_in_force(chart, ADJ_COLUMNS)},
        .is_turned = way == ADJ_PASTE_TURNED};
    if (!row->in_force || (column && !column->in_force))
        return adj_fail(error, _("The chart has changed. Paste again."));
    if (strlen(text) > ADJ_MAX_CHART_ORDER_BYTES) {
        g_set_error(error, ADJ_ERROR, ADJ_ERROR_LIMIT, _("A pasted block can be at most %d bytes long."),
                    ADJ_MAX_CHART_ORDER_BYTES);
        return FALSE;
    }
    block.table = split(&block, text);
    if (block.table->fault)
        return adj_fail(error, "%s", block.table->fault->message);
    if (block.table->rows->len == 0 || !column)
        return adj_fail(error, _("There are no values to paste."));
    find_layout(&block);

    g_autoptr(GPtrArray) columns =
        check_size(&block, error) ? place(&block, ADJ_COLUMNS, patches, error) : NULL;
    g_autoptr(GPtrArray) rows = columns ? place(&block, ADJ_ROWS, patches, error) : NULL;
    return rows && lay_values(&block, rows, columns, patches, error);
}

/* Whether its letters come in order in a word of the title, or in the words from there on. */
static gboolean abbreviates(const char *letters, const char *title)
{
    g_autofree char *folded = adj_text_fold(title ? adj_translate(title) : "");
    const char *at = strchr(folded, *letters);
    while (at && at > folded && at[-1] != ' ')
        at = strchr(at + 1, *letters);
    for (const char *letter = letters + 1; at && *letter; letter++)
        at = strchr(at + 1, *letter);
    return at != NULL;
}

AdjPasteWay adj_paste_likely_way(const AdjChart *chart, const char *text)
{
    g_autofree char *corner = g_strndup(text, strcspn(text, "\t\n;, "));
    g_autofree char *letters = adj_text_squeeze(corner);
    gboolean names_columns = g_utf8_strlen(letters, -1) > 1 && abbreviates(letters, chart->axes[ADJ_COLUMNS]);
    return names_columns && !abbreviates(letters, chart->axes[ADJ_ROWS]) ? ADJ_PASTE_TURNED
                                                                         : ADJ_PASTE_STRAIGHT;
}

/* A spreadsheet would take a name that starts as a formula does for one. */
static void append_title(GString *block, const AdjHeading *heading)
{
    g_autofree char *title = adj_heading_title(heading);
    gboolean is_text = !heading->chart->is_banded[adj_heading_axis(heading)] || heading->label != heading->id;
    g_string_append_printf(block, "%s%s", is_text && strchr("=+-@\"", *title) ? "'" : "", title);
}

char *adj_chart_to_block(const AdjChart *chart)
{
    g_autoptr(GPtrArray) columns = adj_chart_in_force(chart, ADJ_COLUMNS);
    GString *block = g_string_new(NULL);
    for (guint c = 0; c < columns->len; c++)
        append_title(g_string_append_c(block, '\t'), columns->pdata[c]);
    for (const AdjHeading *row = NULL; (row = adj_chart_next_row(chart, row));) {
        append_title(g_string_append_c(block, '\n'), row);
        for (guint c = 0; c < columns->len; c++) {
            g_autofree char *text =
                adj_cell_to_text(&row->cells[((const AdjHeading *) columns->pdata[c])->index]);
            g_string_append_printf(block, "\t%s", text);
        }
    }
    return g_string_free(g_string_append_c(block, '\n'), FALSE);
}
