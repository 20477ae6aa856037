/* The order line: the pending order as text, with completion and recall, and the orders set aside.
 * gtk_widget_grab_focus() on it focuses its entry. */
#pragma once

#include <adwaita.h>

#include "session/order/pending.h"

#define ADJ_TYPE_ORDER_LINE (adj_order_line_get_type())
G_DECLARE_FINAL_TYPE(AdjOrderLine, adj_order_line, ADJ, ORDER_LINE, AdwBin)

GtkWidget *adj_order_line_new(AdjPending *pending);
