/* Mending an earlier result through the pending order. Entries go by their numbers. It needs no display. */
#pragma once

#include "session/order/pending.h"

/* Takes back an entry and all that rest on it, and leaves its order on the line. */
void adj_mend_begin(AdjPending *pending, guint number);
/* The waiting entry whose order is on the line, or else the first that waits; 0 when none does. */
guint adj_mend_present(AdjPending *pending);
/* Puts the order of that present entry on the line, unless it is there. */
void adj_mend_edit(AdjPending *pending);
/* Leaves it out. */
void adj_mend_drop(AdjPending *pending);
/* Gives the one on the line as it has been edited, or else the next as it was. One that needs a new roll or
 * is refused stays on the line. TRUE if it was given, and another waits. */
gboolean adj_mend_give_next(AdjPending *pending);
