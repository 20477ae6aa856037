/* Mending an earlier result: what must be taken back with an entry, and the orders that then wait. Entries go
 * by their numbers here. */
#pragma once

#include "engine/order/procedure.h"

/* Why that entry cannot be mended, as a sentence that the caller frees; NULL if it can be. */
char *adj_mending_obstacle(const AdjHistory *history, guint number);
/* What became of an entry that was taken back, as a sentence that the caller frees; NULL for any other. */
char *adj_mending_fate(const AdjHistory *history, guint number);
/* An entry that can be mended, and then every later one that rests on it, as guint. Free the array. */
GArray *adj_mending_reach(const AdjContext *context, guint number);

/* The line that gives a waiting order again with its dice: "again 5 fire 103 at 206 2". The caller frees it.
 */
char *adj_mending_line(const AdjContext *context, guint number);
/* Whether the entry gives an earlier one again, and came out otherwise. */
gboolean adj_mending_changed_result(const AdjEntry *entry);
