/* A button for each prominent order, and a searchable list of the rest. */
#pragma once

#include <adwaita.h>

#include "session/order/pending.h"

#define ADJ_TYPE_VERB_BAR (adj_verb_bar_get_type())
G_DECLARE_FINAL_TYPE(AdjVerbBar, adj_verb_bar, ADJ, VERB_BAR, AdwBin)

void adj_verb_bar_show(AdjVerbBar *self, AdjPending *pending);
