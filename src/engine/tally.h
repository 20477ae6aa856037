/* Totals for a side or a formation, in men, so that regiments and batteries can be added together. */
#pragma once

#include "engine/context.h"

typedef struct {
    int units;    /* regiments and batteries */
    int fighting; /* of those, the ones that are not removed, nor in the worst morale state */
    gint64 men;   /* at full strength */
    gint64 men_lost;
} AdjTally;

AdjTally adj_tally(const AdjContext *context, const AdjRecord *formation);
/* gint64: the men that it had at the start of each turn so far, and last those that it has now. Free the
 * array. */
GArray *adj_tally_by_turn(const AdjContext *context, const AdjRecord *formation);
