/* A shot's expected losses against its distance, as steps, with the present distance marked. Its accessible
 * name and its tooltip give the same in words. */
#pragma once

#include <gtk/gtk.h>

#include "engine/resolve/ruling.h"
#include "lookup/lookup.h"

#define ADJ_TYPE_LOSS_PLOT (adj_loss_plot_get_type())
G_DECLARE_FINAL_TYPE(AdjLossPlot, adj_loss_plot, ADJ, LOSS_PLOT, GtkWidget)

/* It keeps neither. FALSE when there is nothing to plot. */
gboolean adj_loss_plot_show(AdjLossPlot *self, const AdjContext *context, const AdjRuling *ruling);
