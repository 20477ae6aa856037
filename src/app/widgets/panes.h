/* Panes side by side, each an AdjPane. Those that do not fit, in a narrow window or with large text, fold
 * into tabs. A pane unfolds when its tab is pressed or the focus enters it, and the room that is left goes to
 * the others, largest share first. A pane whose child is hidden is left out. */
#pragma once

#include "app/widgets/pane.h"

#define ADJ_TYPE_PANES (adj_panes_get_type())
G_DECLARE_FINAL_TYPE(AdjPanes, adj_panes, ADJ, PANES, GtkWidget)

void adj_panes_append(AdjPanes *self, AdjPane *pane);
/* Unfolds the pane that holds this widget, leaving the focus where it is. */
void adj_panes_reveal(GtkWidget *widget);
