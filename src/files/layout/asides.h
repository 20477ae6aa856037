/* Tables that are no roster, such as victory points or a turn record, on a sheet that also has one. */
#pragma once

#include "files/layout/header-row.h"

/* If such a table starts on that row, the row after its last; otherwise `row`. It goes no further than `end`.
 * `name_column` is that of the roster above it, or -1 in a list. */
guint adj_aside_end(const AdjTable *table, guint row, guint end, int name_column);
/* Whether those columns, which stand clear of a roster's, hold such a table. */
gboolean adj_aside_is_beside(AdjLayout *layout, const AdjTable *sheet, guint first, guint end);
/* Accounts for one of its lines. */
AdjLedgerItem *adj_aside_leave_out(AdjTidy *tidy, const AdjBlock *block, guint row);
