/* The buttons under the order line that complete a word. Each gives `line.accept` its place among them. */
#pragma once

#include <gtk/gtk.h>

#include "engine/order/complete.h"

/* In a GtkBox that holds nothing else. `completion` may be NULL. */
void adj_suggestions_show(GtkWidget *box, const AdjCompletion *completion);
