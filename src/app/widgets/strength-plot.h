/* A plot of each side's men, at the start of every turn and now. Each line has its own dashes and is named
 * in the key. */
#pragma once

#include <gtk/gtk.h>

#include "engine/context.h"

#define ADJ_TYPE_STRENGTH_PLOT (adj_strength_plot_get_type())
G_DECLARE_FINAL_TYPE(AdjStrengthPlot, adj_strength_plot, ADJ, STRENGTH_PLOT, GtkWidget)

/* It does not keep the context. */
void adj_strength_plot_show(AdjStrengthPlot *self, const AdjContext *context);
