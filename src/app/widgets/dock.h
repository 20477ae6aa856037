/* Three children, one above another: a page that scrolls, a scrolled window that is shown whole whenever it
 * can be, and a bar. A GtkBox would either squeeze the second or ask the window to grow for it.
 *
 * Signal: settled, soon after each layout, when it is safe to scroll or to show and hide things. */
#pragma once

#include <gtk/gtk.h>

#define ADJ_TYPE_DOCK (adj_dock_get_type())
G_DECLARE_FINAL_TYPE(AdjDock, adj_dock, ADJ, DOCK, GtkWidget)
