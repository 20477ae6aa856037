/* One table, or one list, cut out of a sheet; and what its columns hold, as far as its layout depends on it.
 */
#pragma once

#include "engine/context.h"
#include "files/layout/ledger.h"
#include "files/table/table.h"

/* The first four are in the order of AdjLevel. */
typedef enum {
    ADJ_ROLE_SIDE,
    ADJ_ROLE_CORPS,
    ADJ_ROLE_DIVISION,
    ADJ_ROLE_BRIGADE,
    ADJ_ROLE_NAME,
    ADJ_ROLE_LABEL,
    ADJ_ROLE_ARM,
    ADJ_ROLE_SIZE, /* men, figures or stands */
    ADJ_ROLE_GUNS,
    ADJ_ROLE_GUN_TYPE,
    ADJ_ROLE_OTHER, /* known to the importer, but nothing to the layout */
    ADJ_ROLE_UNKNOWN,
} AdjColumnRole;

enum { ADJ_N_LEVEL_ROLES = ADJ_ROLE_BRIGADE + 1, ADJ_MAX_COLUMNS = 256 };

/* What the importer makes of a header. */
typedef struct {
    AdjColumnRole role;
    const char *id; /* shared by headers that mean the same, as Unit and Regiment do; or NULL */
    guint rank;     /* of two columns in one role, the lower is the likelier */
    gboolean is_mapped;
} AdjHeaderSense;

typedef struct {
    AdjTable *table;    /* its own rows and columns, without hidden rows, ditto marks, titles or notes */
    AdjLinePlace place; /* of its sheet and its first column */
    GArray *headers;    /* AdjHeaderSense for each cell of row 0; NULL if it has no row of headers */
    const char *levels[ADJ_N_LEVEL_ROLES]; /* what a title or the sheet's name gives every row, or NULL */
    const AdjTable
        *as_written; /* has its lines before dittos and blanks were filled in; NULL if `table` does */
} AdjBlock;

/* The likeliest column in that role, or -1. */
int adj_block_column(const AdjBlock *block, AdjColumnRole role);
AdjColumnRole adj_block_role(const AdjBlock *block, guint column);
/* "" where no column has that role. Of several columns, the first that the row fills. */
const char *adj_block_cell(const AdjBlock *block, guint row, AdjColumnRole role);

/* Empty, or a dash. */
gboolean adj_layout_cell_is_blank(const char *cell);
/* A whole number, which may have thousands marks. `number` may be NULL. */
gboolean adj_layout_cell_number(const char *cell, gint64 *number);
guint adj_table_n_filled(const AdjTable *table, guint row);
/* The first column that a row fills. */
guint adj_table_first_filled(const AdjTable *table, guint row);
/* Adds part of another table's row, unless that part is empty. Its text is borrowed, not copied. */
void adj_table_borrow_cells(AdjTable *table, const AdjTable *from, guint row, guint first, guint end);
void adj_table_borrow_row(AdjTable *table, const AdjTable *from, guint row);
