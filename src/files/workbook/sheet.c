#include "files/workbook/sheet.h"

#include <stdio.h>

#include "model/text.h"

typedef struct {
    const char *text; /* NULL if empty */
    guint indent;
} Cell;

typedef struct {
    guint number;
    gboolean is_hidden;
    GArray *cells; /* Cell, by column */
} Row;

typedef struct {
    AdjCellPlace first;
    AdjCellPlace last;
} Merge;

struct AdjSheetDraft {
    AdjPackage *package;
    AdjTable *table;
    GTree *rows; /* Row by its number, for those that hold something */
    GArray *merges;
    GStringChunk *text;
};

static int compare_numbers(gconstpointer a, gconstpointer b, gpointer unused)
{
    return (GPOINTER_TO_UINT(a) > GPOINTER_TO_UINT(b)) - (GPOINTER_TO_UINT(a) < GPOINTER_TO_UINT(b));
}

static void row_free(gpointer data)
{
    Row *row = data;

    g_array_unref(row->cells);
    g_free(row);
}

AdjSheetDraft *adj_sheet_draft_new(AdjPackage *package, const char *name, gboolean is_hidden)
{
    AdjSheetDraft *draft = g_new0(AdjSheetDraft, 1);

    draft->package = package;
    draft->table = adj_table_new();
    draft->table->name = adj_text_clean(name);
    draft->table->is_hidden = is_hidden;
    draft->rows = g_tree_new_full(compare_numbers, NULL, NULL, row_free);
    draft->merges = g_array_new(FALSE, FALSE, sizeof(Merge));
    draft->text = g_string_chunk_new(BUFSIZ);
    if (++package->n_sheets > ADJ_WORKBOOK_MOST_SHEETS)
        adj_package_fail_limit(package, ADJ_LIMIT_PARTS, NULL);
    return draft;
}

/* Counts cells, and the text of one, before the work is done. FALSE once there is any fault. */
static gboolean afford(AdjSheetDraft *draft, guint n_cells, const char *text)
{
    AdjPackage *package = draft->package;

    package->n_cells += n_cells;
    package->n_text_bytes += strlen(text);
    if (package->n_rows > ADJ_WORKBOOK_MOST_ROWS || package->n_cells > ADJ_WORKBOOK_MOST_CELLS)
        adj_package_fail_limit(draft->package, ADJ_LIMIT_CELLS, draft->table->name);
    if (package->n_text_bytes > ADJ_WORKBOOK_MOST_BYTES)
        adj_package_fail_limit(package, ADJ_LIMIT_BYTES, draft->table->name);
    return package->fault == NULL;
}

static Row *find_row(const AdjSheetDraft *draft, guint number)
{
    return g_tree_lookup(draft->rows, GUINT_TO_POINTER(number));
}

static Row *find_or_add_row(AdjSheetDraft *draft, guint number)
{
    Row *row = find_row(draft, number);

    if (row == NULL) {
        row = g_new(Row, 1);
        *row = (Row){.number = number, .cells = g_array_new(FALSE, TRUE, sizeof(Cell))};
        g_tree_insert(draft->rows, GUINT_TO_POINTER(number), row);
        draft->package->n_rows++;
    }
    return row;
}

static Cell cell_at(const Row *row, guint column)
{
    return row != NULL && column < row->cells->len ? g_array_index(row->cells, Cell, column) : (Cell){0};
}

/* The empty cells to its left count too, since they take room. */
static void set_cell(AdjSheetDraft *draft, Row *row, guint column, Cell cell)
{
    guint n_cells = MAX(row->cells->len, column + 1);

    if (column >= ADJ_WORKBOOK_MOST_COLUMNS)
        adj_package_fail_limit(draft->package, ADJ_LIMIT_CELLS, draft->table->name);
    if (!afford(draft, MAX(n_cells - row->cells->len, 1), cell.text))
        return;
    g_array_set_size(row->cells, n_cells);
    g_array_index(row->cells, Cell, column) = cell;
}

void adj_sheet_draft_put(AdjSheetDraft *draft, AdjCellPlace place, const char *text, guint indent)
{
    if (*text == '\0')
        return;

    Cell cell = {g_string_chunk_insert(draft->text, text), indent + adj_table_measure_indent(text)};
    set_cell(draft, find_or_add_row(draft, place.row), place.column, cell);
}

void adj_sheet_draft_hide_row(AdjSheetDraft *draft, guint row)
{
    Row *found = find_row(draft, row);

    if (found != NULL)
        found->is_hidden = TRUE;
}

void adj_sheet_draft_repeat_row(AdjSheetDraft *draft, guint row, guint n_copies)
{
    const Row *original = find_row(draft, row);

    for (guint i = 1; original != NULL && i <= n_copies && draft->package->fault == NULL; i++) {
        Row *copy = find_or_add_row(draft, row + i);

        copy->is_hidden = original->is_hidden;
        for (guint column = 0; column < original->cells->len; column++)
            if (cell_at(original, column).text != NULL)
                set_cell(draft, copy, column, cell_at(original, column));
    }
}

void adj_sheet_draft_merge(AdjSheetDraft *draft, AdjCellPlace first, AdjCellPlace last)
{
    Merge merge = {first, last};

    g_array_append_val(draft->merges, merge);
}

/* The first row of the range, from `number` on, that holds something; or NULL. */
static Row *merged_row(const AdjSheetDraft *draft, const Merge *merge, guint number)
{
    GTreeNode *node = g_tree_lower_bound(draft->rows, GUINT_TO_POINTER(number));
    Row *row = node != NULL ? g_tree_node_value(node) : NULL;

    return row != NULL && row->number <= merge->last.row && draft->package->fault == NULL ? row : NULL;
}

/* A cell that a merge covers may keep a value, which nobody sees. */
static void clear_covered(AdjSheetDraft *draft, const Merge *merge)
{
    for (Row *row = merged_row(draft, merge, merge->first.row); row != NULL;
         row = merged_row(draft, merge, row->number + 1)) {
        guint column = row->number == merge->first.row ? merge->first.column + 1 : merge->first.column;

        afford(draft, 1, "");
        for (; column <= merge->last.column && column < row->cells->len && afford(draft, 1, ""); column++)
            g_array_index(row->cells, Cell, column) = (Cell){0};
        while (row->cells->len > 0 && cell_at(row, row->cells->len - 1).text == NULL)
            g_array_set_size(row->cells, row->cells->len - 1);
    }
}

/* A row with nothing of its own stays empty, or a unit that is drawn two rows high would come twice. */
static void fill_down(AdjSheetDraft *draft, const Merge *merge)
{
    Cell cell = cell_at(find_row(draft, merge->first.row), merge->first.column);

    if (cell.text == NULL)
        return;
    for (Row *row = merged_row(draft, merge, merge->first.row + 1); row != NULL;
         row = merged_row(draft, merge, row->number + 1))
        if (row->cells->len > 0)
            set_cell(draft, row, merge->first.column, cell);
}

static gboolean add_to_table(gpointer number, gpointer value, gpointer data)
{
    const Row *row = value;
    AdjTable *table = data;

    table->open_row.line = row->number + 1;
    table->open_row.is_hidden = row->is_hidden;
    for (guint column = 0; column < row->cells->len; column++) {
        if (table->open_row.n_cells == 0)
            table->open_row.indent = cell_at(row, column).indent;
        adj_table_add_cell(table, cell_at(row, column).text);
    }
    adj_table_end_row(table);
    return FALSE;
}

AdjTable *adj_sheet_draft_finish(AdjSheetDraft *draft)
{
    AdjTable *table = draft->table;

    for (guint i = 0; i < draft->merges->len; i++)
        clear_covered(draft, &g_array_index(draft->merges, Merge, i));
    for (guint i = 0; i < draft->merges->len; i++)
        fill_down(draft, &g_array_index(draft->merges, Merge, i));
    if (draft->package->fault == NULL)
        g_tree_foreach(draft->rows, add_to_table, table);

    g_tree_unref(draft->rows);
    g_array_unref(draft->merges);
    g_string_chunk_free(draft->text);
    g_free(draft);
    return table;
}
