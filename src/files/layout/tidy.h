/* The one table that every layout is reduced to: a row of headers, and then a row for each unit. It is built
 * a block at a time, and keeps the ledger as it goes. */
#pragma once

#include "files/layout/block.h"

typedef struct AdjTidy AdjTidy;

AdjTidy *adj_tidy_new(void);
void adj_tidy_free(AdjTidy *tidy);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AdjTidy, adj_tidy_free)

/* `lines` is of AdjTakenLine, and must outlast the building. */
void adj_tidy_set_taken(AdjTidy *tidy, const GArray *lines);
/* Whatever would leave out a row by a guess asks this first. */
gboolean adj_tidy_is_taken(const AdjTidy *tidy, const AdjBlock *block, guint row);

/* Building. `row` is always a row of the block's table. The layout accounts for a block's row of headers. */

/* Gives each of the block's columns a column of the tidy table. It comes before the block's rows. */
void adj_tidy_begin_block(AdjTidy *tidy, const AdjBlock *block);
/* Starts a row that comes from that line, and accounts for the line. A line may give several. The row is
 * empty but for the block's `levels`. */
void adj_tidy_add_row(AdjTidy *tidy, const AdjBlock *block, guint row);
/* Copies the cells of that line to the newest row, each under its own header. */
void adj_tidy_copy_cells(AdjTidy *tidy, const AdjBlock *block, guint row);
/* Sets a cell of the newest row to a copy of `text`; NULL does nothing. `id` is a roster's own header, such
 * as "brigade" or "men". The column that means the same is used, or else one is made. */
void adj_tidy_set(AdjTidy *tidy, const char *id, const char *text);
/* The same, for the column that one of the block's own columns was given. */
void adj_tidy_set_column(AdjTidy *tidy, guint column, const char *text);
/* Accounts for a line as a heading, a header or left out, and lends its item until the next call. If the line
 * is the last one accounted for, its item is changed and keeps its rows. `reason` is copied, and may be NULL.
 */
AdjLedgerItem *adj_tidy_account(AdjTidy *tidy, const AdjBlock *block, guint row, AdjLineFate fate,
                                const char *reason);
/* Adds a sentence to the account of the last line, and marks it as one for the umpire to look at. */
void adj_tidy_add_doubt(AdjTidy *tidy, const AdjBlock *block, guint row, const char *sentence);
/* The hash that the first row from a line has in the tidy table. */
guint adj_tidy_hash_of_line(const AdjTableRow *line, const AdjLinePlace *place);
void adj_tidy_leave_sheet(AdjTidy *tidy, const AdjLinePlace *place, const char *reason);
/* Without the row of headers. It goes on counting past the limit on units, though no more rows are kept. */
guint adj_tidy_n_rows(const AdjTidy *tidy);
/* Hands over the table, whose row 0 is the headers. Nothing more can be added. */
AdjTable *adj_tidy_finish(AdjTidy *tidy, GError **error);

/* Reading. Here `row` and `column` are those of the tidy table. */

/* AdjLedgerItem, in the order of the files. */
const GArray *adj_tidy_ledger(const AdjTidy *tidy);
const AdjLinePlace *adj_tidy_place(const AdjTidy *tidy, guint row);
/* As adj_line_place_text() gives it. `column` may be -1. The caller frees it. */
char *adj_tidy_place_text(const AdjTidy *tidy, guint row, int column);
