/* Panes side by side, or one above another, that share its room in fixed proportions. A pane that needs more
 * than its share has it from the others, and one that is hidden has none.
 *
 * A GtkGrid with spans would do the same, but it reports a wrong least height for panes whose text wraps.
 *
 * Properties: shares (a number for each child: "7 12 6"), orientation. */
#pragma once

#include <gtk/gtk.h>

#define ADJ_TYPE_SPLIT_BOX (adj_split_box_get_type())
G_DECLARE_FINAL_TYPE(AdjSplitBox, adj_split_box, ADJ, SPLIT_BOX, GtkWidget)
