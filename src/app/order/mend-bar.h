/* The strip over the order line while orders that a mend took back wait to be given again. */
#pragma once

#include <adwaita.h>

#include "session/order/pending.h"

#define ADJ_TYPE_MEND_BAR (adj_mend_bar_get_type())
G_DECLARE_FINAL_TYPE(AdjMendBar, adj_mend_bar, ADJ, MEND_BAR, AdwBin)

/* It borrows the pending order, and follows it from then on. */
void adj_mend_bar_set_pending(AdjMendBar *self, AdjPending *pending);
