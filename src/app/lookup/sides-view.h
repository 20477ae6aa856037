/* The two sides of a what-if, as a column of controls each, with a row for each attribute.
 *
 * Signal: refused (const char *reason), when a description is; with NULL once it no longer stands. */
#pragma once

#include <gtk/gtk.h>

#include "game/what-if.h"

#define ADJ_TYPE_SIDES_VIEW (adj_sides_view_get_type())
G_DECLARE_FINAL_TYPE(AdjSidesView, adj_sides_view, ADJ, SIDES_VIEW, GtkGrid)

/* It borrows the what-if, and describes its sides as the controls are worked. NULL lets go of it. */
void adj_sides_view_show(AdjSidesView *self, AdjWhatIf *what_if, gboolean with_rare);
