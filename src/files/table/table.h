/* A table as a spreadsheet saves or copies it. Nothing here knows what its columns mean. */
#pragma once

#include <glib.h>

typedef struct {
    guint line;    /* of the file, counting from 1, on which the row starts; or a sheet's row number */
    guint n_cells; /* up to the last that is not empty */
    guint hash;    /* of its cells as the text has them; never 0 */
    guint first;   /* its place in the table's cells */
    guint indent;  /* of its first filled cell, in spaces; only how it compares with others' has a meaning */
    gboolean is_hidden;
} AdjTableRow;

typedef struct {
    GArray *rows;     /* AdjTableRow; empty rows are left out */
    GPtrArray *cells; /* each cleaned, as by adj_text_clean() */
    GStringChunk *text;
    GError *fault; /* why the rows stop before the end of the text, or NULL */
    char *name;    /* a sheet's, or NULL for text; the table frees it */
    gboolean is_hidden;
    AdjTableRow open_row; /* the one that adj_table_add_cell() adds to */
} AdjTable;

/* A file's bytes as UTF-8, without a byte-order mark. `encoding` is NULL for UTF-8. The caller frees it. */
char *adj_table_decode(GBytes *bytes, const char *encoding, GError **error);
/* The separators that the text may use: the one that a first line `sep=;` names, or else the usual ones. The
 * caller frees it. */
char *adj_table_separators(const char *text);

/* A table is built a cell at a time. The text is copied and cleaned, and NULL is an empty cell. A row with no
 * filled cell is left out. */
AdjTable *adj_table_new(void);
void adj_table_add_cell(AdjTable *table, const char *text);
void adj_table_end_row(AdjTable *table);
/* The width of the blank space with which the text starts. */
guint adj_table_measure_indent(const char *text);

/* Reads no further than `max_rows`. Never NULL. */
AdjTable *adj_table_parse(const char *text, char separator, guint max_rows);
void adj_table_free(AdjTable *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AdjTable, adj_table_free)

const AdjTableRow *adj_table_row(const AdjTable *table, guint row);
/* "" past the end of the row. */
const char *adj_table_cell(const AdjTable *table, guint row, guint column);
/* `text` must outlive the table. */
void adj_table_set_cell(AdjTable *table, guint row, guint column, const char *text);
