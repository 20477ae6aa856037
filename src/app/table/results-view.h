/* The last few results, the latest first. */
#pragma once

#include <adwaita.h>

#include "engine/context.h"

#define ADJ_TYPE_RESULTS_VIEW (adj_results_view_get_type())
G_DECLARE_FINAL_TYPE(AdjResultsView, adj_results_view, ADJ, RESULTS_VIEW, GtkBox)

/* It does not keep the context. */
void adj_results_view_show(AdjResultsView *self, const AdjContext *context);
