/* The middle of the Table page: the pending order's form, working, odds and prompt, or the last result. */
#pragma once

#include <adwaita.h>

#include "session/order/pending.h"

#define ADJ_TYPE_ORDER_PANEL (adj_order_panel_get_type())
G_DECLARE_FINAL_TYPE(AdjOrderPanel, adj_order_panel, ADJ, ORDER_PANEL, AdwBin)

GtkWidget *adj_order_panel_new(AdjPending *pending);
