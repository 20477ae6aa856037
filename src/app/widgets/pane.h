/* One pane of an AdjPanes. Its properties:
 *   title  is on the tab that stands for it while it is folded;
 *   ems    is the least width at which it is of use, in ems, so that it grows with the text;
 *   share  is its part of the whole width. With none it keeps to `ems`. */
#pragma once

#include <adwaita.h>

#define ADJ_TYPE_PANE (adj_pane_get_type())
G_DECLARE_FINAL_TYPE(AdjPane, adj_pane, ADJ, PANE, AdwBin)

/* The button belongs to the pane; AdjPanes places it. */
GtkWidget *adj_pane_get_tab(AdjPane *self);
int adj_pane_get_share(AdjPane *self);
/* In pixels, and never less than its child needs. */
int adj_pane_get_useful_width(AdjPane *self);
