/* Give All Again. A few orders are simply given; many show how far they have come, and can be cancelled. */
#pragma once

#include <gtk/gtk.h>

#include "session/order/pending.h"

/* Each order is saved whole as it is given, and those that Cancel forestalls go on waiting. The pending order
 * must last as long as the owner is on show. */
void adj_give_all_again(GtkWidget *owner, AdjPending *pending);
