/* The tally down the chain of command, in men, figures or guns. */
#pragma once

#include <adwaita.h>

#include "engine/context.h"

#define ADJ_TYPE_TALLY_TREE (adj_tally_tree_get_type())
G_DECLARE_FINAL_TYPE(AdjTallyTree, adj_tally_tree, ADJ, TALLY_TREE, AdwBin)

/* It takes the figures as they are now, and does not keep the context. The sides start open. */
void adj_tally_tree_show(AdjTallyTree *self, const AdjContext *context);
