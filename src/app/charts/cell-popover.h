/* The cell editor in a popover, for a line of a working.
 *
 * Signal: overrule (const char *figure, guint subject), once it has closed, when he would rather overrule the
 * line for this order alone. */
#pragma once

#include <gtk/gtk.h>

#include "session/charts/reference.h"

#define ADJ_TYPE_CELL_POPOVER (adj_cell_popover_get_type())
G_DECLARE_FINAL_TYPE(AdjCellPopover, adj_cell_popover, ADJ, CELL_POPOVER, GtkPopover)

GtkWidget *adj_cell_popover_new(void);
/* The line must read a chart value. */
void adj_cell_popover_open(AdjCellPopover *self, AdjReference *reference, const AdjLine *line,
                           gboolean can_overrule);
