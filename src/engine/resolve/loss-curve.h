/* The losses that a shot can be expected to cause at each distance, from its exact odds. */
#pragma once

#include "engine/resolve/ruling.h"

/* A stretch of distance, from the one before it, over which the odds do not change. */
typedef struct {
    AdjFraction limit; /* on the table; the stretch includes it */
    AdjValue band;     /* a term */
    double losses;     /* the mean; 0 where the rules forbid the shot */
} AdjLossStep;

/* AdjLossStep, rising, for the ruling's order with no dice yet thrown. It is empty unless the ruling has a
 * ruler, and the shot is allowed at some distance. Free the array. */
GArray *adj_loss_curve(const AdjContext *context, const AdjRuling *ruling);
