/* A weapon's bands, with the distance marked.
 *
 * Signal: measured (const char *distance), as it would be typed, when the ruler is clicked or dragged. */
#pragma once

#include <gtk/gtk.h>

#include "engine/resolve/ruling.h"
#include "lookup/lookup.h"

#define ADJ_TYPE_RULER_VIEW (adj_ruler_view_get_type())
G_DECLARE_FINAL_TYPE(AdjRulerView, adj_ruler_view, ADJ, RULER_VIEW, GtkWidget)

/* It keeps neither. With no ruler it hides itself. */
void adj_ruler_view_show(AdjRulerView *self, const AdjContext *context, const AdjRuler *ruler);
/* For the limits, unless the rules are played on a grid, from when it is next shown. */
/* What a click does; `along` runs from 0 at the muzzle to 1 at the far end. */
void adj_ruler_view_measure_at(AdjRulerView *self, double along);
