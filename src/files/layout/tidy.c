#include "files/layout/tidy.h"

#include <glib/gi18n-lib.h>

#include "model/error.h"
#include "model/limits.h"
#include "model/text.h"
#include "model/value.h"

enum { LONGEST_LINE = 120, NO_COLUMN = -1 };

typedef struct {
    const char *header;
    const char *squeezed; /* equal ones are one pointer */
    AdjHeaderSense sense;
    guint taken_by; /* the last block that has a column here, counting from 1 */
} Column;

struct AdjTidy {
    AdjTable *table;
    GArray *ledger;
    GArray *places;      /* AdjLinePlace, for each row */
    GArray *origins;     /* gint16, for each of the table's cells: its column in its sheet, or NO_COLUMN */
    GArray *firsts;      /* guint, for each row: where its origins start */
    GArray *columns;     /* Column */
    const GArray *taken; /* AdjTakenLine; or NULL */
    guint n_rows;
    gboolean is_too_wide;

    guint n_blocks;
    guint block_start;          /* the column of its sheet at which the present block starts */
    int given[ADJ_MAX_COLUMNS]; /* for each of that block's columns */
};

static const char *const level_ids[ADJ_N_LEVEL_ROLES] = {"side", "corps", "division", "brigade"};

static void append_row(AdjTidy *tidy, const AdjLinePlace *place, guint hash)
{
    AdjTableRow row = {.line = place->line, .hash = MAX(hash, 1), .first = tidy->table->cells->len};

    g_array_append_val(tidy->table->rows, row);
    g_array_append_vals(tidy->places, place, 1);
    g_array_append_val(tidy->firsts, row.first);
}

AdjTidy *adj_tidy_new(void)
{
    AdjTidy *tidy = g_new0(AdjTidy, 1);

    tidy->table = adj_table_new();
    tidy->ledger = adj_ledger_new();
    tidy->places = g_array_new(FALSE, FALSE, sizeof(AdjLinePlace));
    tidy->origins = g_array_new(FALSE, FALSE, sizeof(gint16));
    tidy->firsts = g_array_new(FALSE, FALSE, sizeof(guint));
    tidy->columns = g_array_new(FALSE, FALSE, sizeof(Column));
    append_row(tidy, &(AdjLinePlace){0}, 1);
    return tidy;
}

void adj_tidy_free(AdjTidy *tidy)
{
    g_clear_pointer(&tidy->table, adj_table_free);
    g_array_unref(tidy->ledger);
    g_array_unref(tidy->places);
    g_array_unref(tidy->origins);
    g_array_unref(tidy->firsts);
    g_array_unref(tidy->columns);
    g_free(tidy);
}

void adj_tidy_set_taken(AdjTidy *tidy, const GArray *lines)
{
    tidy->taken = lines;
}

gboolean adj_tidy_is_taken(const AdjTidy *tidy, const AdjBlock *block, guint row)
{
    const AdjTableRow *cells = adj_table_row(block->table, row);
    AdjLinePlace place = block->place;

    place.line = cells->line;
    for (guint i = 0; tidy->taken != NULL && i < tidy->taken->len; i++) {
        const AdjTakenLine *line = &g_array_index(tidy->taken, AdjTakenLine, i);

        if (line->hash == cells->hash && adj_line_place_equal(&line->place, &place))
            return TRUE;
    }
    return FALSE;
}

static Column *column_at(const AdjTidy *tidy, guint column)
{
    return &g_array_index(tidy->columns, Column, column);
}

static const char *squeeze(AdjTidy *tidy, const char *header)
{
    g_autofree char *squeezed = adj_text_squeeze(header);

    return g_string_chunk_insert_const(tidy->table->text, *squeezed != '\0' ? squeezed : header);
}

static int add_column(AdjTidy *tidy, const char *header, AdjHeaderSense sense)
{
    Column column = {g_string_chunk_insert_const(tidy->table->text, header), squeeze(tidy, header), sense,
                     .taken_by = tidy->n_blocks};

    if (tidy->columns->len == ADJ_MAX_COLUMNS) {
        tidy->is_too_wide = TRUE;
        return NO_COLUMN;
    }
    g_array_append_val(tidy->columns, column);
    return (int) tidy->columns->len - 1;
}

/* One that the present block has not taken yet, with that header or else with that id. */
static int take_column(AdjTidy *tidy, const char *squeezed, const char *id)
{
    for (guint i = 0; i < tidy->columns->len; i++) {
        Column *column = column_at(tidy, i);
        gboolean matches = id != NULL ? g_strcmp0(column->sense.id, id) == 0 : column->squeezed == squeezed;

        if (matches && column->taken_by != tidy->n_blocks) {
            column->taken_by = tidy->n_blocks;
            return (int) i;
        }
    }
    return NO_COLUMN;
}

static AdjHeaderSense sense_of(const AdjBlock *block, guint column)
{
    if (column >= block->headers->len)
        return (AdjHeaderSense){.role = ADJ_ROLE_UNKNOWN};
    return g_array_index(block->headers, AdjHeaderSense, column);
}

static guint width_of(const AdjTable *table)
{
    guint width = 0;

    for (guint row = 0; row < table->rows->len; row++)
        width = MAX(width, adj_table_row(table, row)->n_cells);
    return width;
}

void adj_tidy_begin_block(AdjTidy *tidy, const AdjBlock *block)
{
    guint width = block->headers != NULL ? width_of(block->table) : 0;

    if (tidy->n_blocks++ == 0) {
        AdjLinePlace *place = &g_array_index(tidy->places, AdjLinePlace, 0);

        *place = block->place;
        place->line = block->table->rows->len > 0 ? adj_table_row(block->table, 0)->line : 1;
    }
    tidy->block_start = block->place.column;
    for (guint column = 0; column < ADJ_MAX_COLUMNS; column++)
        tidy->given[column] = NO_COLUMN;
    if (width > ADJ_MAX_COLUMNS) {
        tidy->is_too_wide = TRUE;
        return;
    }

    /* The same headers are paired first, so that Battery does not take the place of Regiment. */
    for (guint column = 0; column < width; column++)
        tidy->given[column] = take_column(tidy, squeeze(tidy, adj_table_cell(block->table, 0, column)), NULL);
    for (guint column = 0; column < width; column++) {
        AdjHeaderSense sense = sense_of(block, column);

        if (tidy->given[column] == NO_COLUMN && sense.id != NULL && !sense.is_mapped)
            tidy->given[column] = take_column(tidy, NULL, sense.id);
        if (tidy->given[column] == NO_COLUMN)
            tidy->given[column] = add_column(tidy, adj_table_cell(block->table, 0, column), sense);
    }
}

static char *line_text(const AdjTable *table, guint row)
{
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint column = 0; column < adj_table_row(table, row)->n_cells; column++) {
        const char *cell = adj_table_cell(table, row, column);

        if (*cell != '\0' && text->len > 0)
            g_string_append(text, " · ");
        g_string_append(text, cell);
    }
    return adj_text_abridge(text->str, LONGEST_LINE);
}

static int compare_lines(const void *a, const void *b)
{
    return (int) ((const AdjTableRow *) a)->line - (int) ((const AdjTableRow *) b)->line;
}

static char *text_as_written(const AdjBlock *block, guint row)
{
    const AdjTable *written = block->as_written;
    const AdjTableRow *found = NULL;

    if (written != NULL)
        found = bsearch(adj_table_row(block->table, row), written->rows->data, written->rows->len,
                        sizeof *found, compare_lines);
    if (found == NULL)
        return line_text(block->table, row);
    return line_text(written, (guint) (found - adj_table_row(written, 0)));
}

static AdjLedgerItem *last_item(const AdjTidy *tidy)
{
    return &g_array_index(tidy->ledger, AdjLedgerItem, tidy->ledger->len - 1);
}

static AdjLedgerItem *item_for(AdjTidy *tidy, const AdjBlock *block, guint row)
{
    AdjLedgerItem item = {.place = block->place, .fate = ADJ_LINE_ROWS};

    item.place.line = adj_table_row(block->table, row)->line;
    if (tidy->ledger->len == 0 || last_item(tidy)->place.order != item.place.order ||
        !adj_line_place_equal(&last_item(tidy)->place, &item.place)) {
        item.text = text_as_written(block, row);
        item.hash = adj_table_row(block->table, row)->hash;
        g_array_append_val(tidy->ledger, item);
    }
    return last_item(tidy);
}

AdjLedgerItem *adj_tidy_account(AdjTidy *tidy, const AdjBlock *block, guint row, AdjLineFate fate,
                                const char *reason)
{
    AdjLedgerItem *item = item_for(tidy, block, row);

    item->fate = fate;
    g_free(item->reason);
    item->reason = g_strdup(reason);
    return item;
}

void adj_tidy_add_doubt(AdjTidy *tidy, const AdjBlock *block, guint row, const char *sentence)
{
    AdjLedgerItem *item = item_for(tidy, block, row);
    g_autofree char *before = item->reason;

    item->reason = item->is_doubtful ? g_strjoin(" ", before, sentence, NULL) : g_strdup(sentence);
    item->is_doubtful = TRUE;
}

void adj_tidy_leave_sheet(AdjTidy *tidy, const AdjLinePlace *place, const char *reason)
{
    AdjLedgerItem item = {*place, g_strdup(""), ADJ_LINE_LEFT_OUT, .reason = g_strdup(reason)};

    g_array_append_val(tidy->ledger, item);
}

/* A mend finds its row by this, so it tells apart the rows of one line, and like lines of different tables.
 */
static guint row_hash(const AdjTableRow *line, const AdjLedgerItem *item)
{
    const AdjLinePlace *place = &item->place;
    guint parts[] = {place->file != NULL ? g_str_hash(place->file) : 0,
                     place->sheet != NULL ? g_str_hash(place->sheet) : 0, place->column, item->n_rows};
    guint hash = line->hash;

    for (guint i = 0; i < G_N_ELEMENTS(parts); i++)
        hash = hash * 31 + parts[i];
    return hash;
}

guint adj_tidy_hash_of_line(const AdjTableRow *line, const AdjLinePlace *place)
{
    return row_hash(line, &(AdjLedgerItem){.place = *place, .n_rows = 1});
}

void adj_tidy_add_row(AdjTidy *tidy, const AdjBlock *block, guint row)
{
    if (++tidy->n_rows > ADJ_MAX_UNITS)
        return;

    AdjLedgerItem *item = item_for(tidy, block, row);
    if (item->n_rows++ == 0)
        item->first_row = tidy->n_rows;
    append_row(tidy, &item->place, row_hash(adj_table_row(block->table, row), item));
    for (guint level = 0; level < ADJ_N_LEVEL_ROLES; level++)
        adj_tidy_set(tidy, level_ids[level], block->levels[level]);
}

/* The newest row's cells are the last of the table's, so it can grow where it is. */
static void set_cell(AdjTidy *tidy, int column, const char *text, gint16 origin)
{
    AdjTable *table = tidy->table;
    AdjTableRow *row = &g_array_index(table->rows, AdjTableRow, table->rows->len - 1);
    const gint16 none = NO_COLUMN;

    if (column == NO_COLUMN || tidy->n_rows > ADJ_MAX_UNITS)
        return;

    guint at = row->first + (guint) column;
    while (table->cells->len <= at) {
        g_ptr_array_add(table->cells, NULL);
        g_array_append_val(tidy->origins, none);
    }
    if (origin != NO_COLUMN)
        g_array_index(tidy->origins, gint16, at) = origin;
    if (text == NULL)
        return;
    table->cells->pdata[at] = g_string_chunk_insert_const(table->text, text);
    if (*text != '\0')
        row->n_cells = MAX(row->n_cells, (guint) column + 1);
}

void adj_tidy_set_column(AdjTidy *tidy, guint column, const char *text)
{
    if (column < ADJ_MAX_COLUMNS)
        set_cell(tidy, tidy->given[column], text, (gint16) (tidy->block_start + column));
}

void adj_tidy_copy_cells(AdjTidy *tidy, const AdjBlock *block, guint row)
{
    guint width = MAX(adj_table_row(block->table, row)->n_cells, adj_table_row(block->table, 0)->n_cells);

    for (guint column = 0; column < width; column++) {
        const char *cell = adj_table_cell(block->table, row, column);

        adj_tidy_set_column(tidy, column, *cell != '\0' ? cell : NULL);
    }
}

void adj_tidy_set(AdjTidy *tidy, const char *id, const char *text)
{
    int found = NO_COLUMN;
    guint rank = G_MAXUINT;

    if (text == NULL)
        return;
    for (guint i = 0; i < tidy->columns->len; i++) {
        const AdjHeaderSense *sense = &column_at(tidy, i)->sense;

        if (g_strcmp0(sense->id, id) == 0 && sense->rank < rank) {
            found = (int) i;
            rank = sense->rank;
        }
    }
    if (found == NO_COLUMN)
        found = take_column(tidy, squeeze(tidy, id), NULL);
    if (found == NO_COLUMN)
        found = add_column(tidy, id, (AdjHeaderSense){.role = ADJ_ROLE_OTHER});
    if (found != NO_COLUMN && column_at(tidy, (guint) found)->sense.id == NULL)
        column_at(tidy, (guint) found)->sense.id = adj_intern(id);
    set_cell(tidy, found, text, NO_COLUMN);
}

guint adj_tidy_n_rows(const AdjTidy *tidy)
{
    return tidy->n_rows;
}

AdjTable *adj_tidy_finish(AdjTidy *tidy, GError **error)
{
    AdjTableRow *headers = &g_array_index(tidy->table->rows, AdjTableRow, 0);

    if (tidy->is_too_wide) {
        g_set_error(error, ADJ_ERROR, ADJ_ERROR_LIMIT, _("A roster can have at most %d columns."),
                    ADJ_MAX_COLUMNS);
        return NULL;
    }
    if (tidy->n_rows > ADJ_MAX_UNITS) {
        g_set_error(error, ADJ_ERROR, ADJ_ERROR_LIMIT, _("A game can have at most %d units."), ADJ_MAX_UNITS);
        return NULL;
    }
    headers->line = adj_tidy_place(tidy, 0)->line;
    headers->first = tidy->table->cells->len;
    g_array_append_val(tidy->firsts, headers->first);
    for (guint column = 0; column < tidy->columns->len; column++) {
        g_ptr_array_add(tidy->table->cells, ADJ_BORROWED(column_at(tidy, column)->header));
        if (*column_at(tidy, column)->header != '\0')
            headers->n_cells = column + 1;
    }
    adj_ledger_sort(tidy->ledger);
    return g_steal_pointer(&tidy->table);
}

const GArray *adj_tidy_ledger(const AdjTidy *tidy)
{
    return tidy->ledger;
}

const AdjLinePlace *adj_tidy_place(const AdjTidy *tidy, guint row)
{
    return &g_array_index(tidy->places, AdjLinePlace, row);
}

char *adj_tidy_place_text(const AdjTidy *tidy, guint row, int column)
{
    guint first = g_array_index(tidy->firsts, guint, row);
    guint n_origins = g_array_index(tidy->firsts, guint, row + 1) - first;
    int origin = NO_COLUMN;

    if (column >= 0 && (guint) column < n_origins)
        origin = g_array_index(tidy->origins, gint16, first + (guint) column);
    return adj_line_place_text(adj_tidy_place(tidy, row), origin);
}
