/* Each side's strength by turn, as lines told apart by their markers and not by colour. */
#pragma once

#include "engine/context.h"
#include "report/block.h"

/* The caller owns the block. */
AdjBlock *adj_strength_plot_block(const AdjContext *context, double width);
