/* Each side's totals, side by side. */
#pragma once

#include <gtk/gtk.h>

#include "engine/context.h"

#define ADJ_TYPE_TALLY_VIEW (adj_tally_view_get_type())
G_DECLARE_FINAL_TYPE(AdjTallyView, adj_tally_view, ADJ, TALLY_VIEW, GtkGrid)

/* It does not keep the context. Losses are shown once a game has begun. */
void adj_tally_view_show(AdjTallyView *self, const AdjContext *context);
