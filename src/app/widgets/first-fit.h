/* Shows the first of its children that has room for its natural width, or else the last. */
#pragma once

#include <gtk/gtk.h>

#define ADJ_TYPE_FIRST_FIT (adj_first_fit_get_type())
G_DECLARE_FINAL_TYPE(AdjFirstFit, adj_first_fit, ADJ, FIRST_FIT, GtkWidget)
