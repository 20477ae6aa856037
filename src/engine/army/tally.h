/* Totals for a side, a formation or one unit, and the points that a side has won. Leaders and trains are not
 * counted. Troops that have left the table, or are still to come, count with the men that they have. */
#pragma once

#include "engine/context.h"

typedef struct {
    int units;    /* regiments and batteries */
    int fighting; /* of those, the ones that are not removed, nor in the worst morale state */
    gint64 men;   /* at full strength; regiments and batteries together */
    gint64 men_lost;
    gint64 men_straggling;
    int figures; /* at full strength; regiments alone */
    int figures_lost;
    int figures_straggling;
    int guns;
    int guns_lost;
} AdjTally;

typedef enum { ADJ_IN_MEN, ADJ_IN_FIGURES, ADJ_IN_GUNS, ADJ_IN_UNITS, ADJ_N_COUNTINGS } AdjCounting;

/* The lost, the straggling and those left add up to the full strength. */
typedef struct {
    gint64 full;
    gint64 lost;
    gint64 straggling;
    gint64 left;
    int percent_lost; /* rounded half up */
} AdjCount;

AdjTally adj_tally(const AdjContext *context, const AdjRecord *record);
/* What losses are told in: men, or whole units where the rules give them no strength. */
AdjCounting adj_tally_counting(const AdjContext *context);
AdjCount adj_tally_count(const AdjTally *tally, AdjCounting counting);
/* The formations and troops directly under a record, whose tallies add up to its own. Free only the array. */
GPtrArray *adj_tally_parts(const AdjState *state, const AdjRecord *record);
/* Whether it has troops, and none of them is still fighting. */
gboolean adj_tally_is_beaten(const AdjContext *context, const AdjRecord *formation);
/* Of the objectives awarded to a side. They are the state's records of ADJ_WHO_OBJECTIVE. */
int adj_tally_points(const AdjState *state, const AdjRecord *side);
/* gint64: the men, or units, that it had at the start of each turn so far, and last those that it has now.
 * Free the array. */
GArray *adj_tally_by_turn(const AdjContext *context, const AdjRecord *formation);
