/* A unit's strength as boxes to tick. */
#pragma once

#include "engine/army/view.h"
#include "report/block.h"

/* Its track if it has one, and otherwise its stands, with a box of `size` for each figure. Gives the y
 * beneath. */
double adj_block_boxes(AdjBlock *block, const AdjView *view, double size, double left, double y,
                       double right);
