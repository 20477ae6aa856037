/* Asks the table who is affected by an item that is due, offering its candidates first, and then gives its
 * order with those chosen. */
#pragma once

#include <adwaita.h>

#include "engine/kit/due.h"
#include "session/order/pending.h"

#define ADJ_TYPE_WHO_WINDOW (adj_who_window_get_type())
G_DECLARE_FINAL_TYPE(AdjWhoWindow, adj_who_window, ADJ, WHO_WINDOW, AdwWindow)

/* It borrows the pending order, and does not keep the item. */
GtkWindow *adj_who_window_new(GtkWindow *parent, AdjPending *pending, const AdjDueItem *item);
