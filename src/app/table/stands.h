/* A unit's stands, drawn: a figure that is present is solid, a straggler is hollow, and one that is lost is
 * a cross. Their size follows the font's. Where there is no room for figures, or a regiment has a loss track
 * instead, a bar shows the proportions. */
#pragma once

#include <gtk/gtk.h>

#include "engine/army/view.h"

#define ADJ_TYPE_STANDS (adj_stands_get_type())
G_DECLARE_FINAL_TYPE(AdjStands, adj_stands, ADJ, STANDS, GtkWidget)

/* It keeps neither, and is hidden when there are no stands, or no strength to speak of. */
void adj_stands_show(AdjStands *self, const AdjRecord *record, const AdjView *view);
