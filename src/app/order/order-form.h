/* The pending order as controls, generated from its procedure's declaration. */
#pragma once

#include <adwaita.h>

#include "lookup/lookup.h"
#include "session/order/pending.h"

#define ADJ_TYPE_ORDER_FORM (adj_order_form_get_type())
G_DECLARE_FINAL_TYPE(AdjOrderForm, adj_order_form, ADJ, ORDER_FORM, GtkBox)

/* With no order, it forgets the last. */
void adj_order_form_show(AdjOrderForm *self, AdjPending *pending);
/* Opens an editor for NAME=VALUE, if the order takes it, and puts the focus there. */
void adj_order_form_edit(AdjOrderForm *self, const char *name, AdjKey subject);
/* For an order whose units are chosen elsewhere. The ruler takes their place. */
void adj_order_form_hide_parties(AdjOrderForm *self);
/* FALSE unless the order has a distance to mark on a ruler. */
gboolean adj_order_form_focus_distance(AdjOrderForm *self);
