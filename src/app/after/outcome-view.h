/* How a battle ended: the winner, each side's tally and the plot of their strengths. */
#pragma once

#include <adwaita.h>

#include "engine/context.h"

#define ADJ_TYPE_OUTCOME_VIEW (adj_outcome_view_get_type())
G_DECLARE_FINAL_TYPE(AdjOutcomeView, adj_outcome_view, ADJ, OUTCOME_VIEW, AdwBin)

/* It does not keep the context. */
void adj_outcome_view_show(AdjOutcomeView *self, const AdjContext *context);
