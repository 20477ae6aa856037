/* A unit's figures (figures.h), as a widget. */
#pragma once

#include <gtk/gtk.h>

#include "engine/army/view.h"

#define ADJ_TYPE_STANDS (adj_stands_get_type())
G_DECLARE_FINAL_TYPE(AdjStands, adj_stands, ADJ, STANDS, GtkWidget)

/* It keeps neither, and is hidden when there are no stands, or no strength to speak of. */
void adj_stands_show(AdjStands *self, const AdjRecord *record, const AdjView *view);
