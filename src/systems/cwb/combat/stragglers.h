/* The straggler table, which fire, forced marches and emergency retreats all roll on. */
#pragma once

#include "systems/cwb/unit.h"

/* Which half of the table a check is made on. */
typedef enum { CWB_NO_STRAGGLER_CHECK, CWB_LIGHT_HALF, CWB_HEAVY_HALF } CwbHalf;

/* Each unit has its own. */
extern const AdjQuantity cwb_stragglers;

/* The unit as modifiers see it, with the tags `night` and `wrecked`. A procedure that rolls on the table
 * lists the chart `straggler-modifiers`. */
AdjSubject cwb_subject(const AdjRun *run, const AdjRecord *unit);

typedef struct {
    const AdjCharts *charts;
    AdjSubject subject;
    const AdjHeading *grade;
    CwbHalf half;
    int in_the_ranks; /* no more than these can straggle */
} CwbStragglerCheck;

/* The column for a morale rating, in either half of the table or in that for recovery. */
const AdjHeading *cwb_straggler_column(const AdjChart *table, const AdjHeading *grade);
/* A whole step, which gives the strength points that straggle. FALSE while it waits for its roll. */
gboolean cwb_roll_stragglers(AdjWork *work, const CwbStragglerCheck *check, int *stragglers);
