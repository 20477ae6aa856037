/* How far a unit may go. */
#pragma once

#include "systems/adf/unit.h"

typedef struct {
    const char *moves;        /* the row of the chart `moves` that says how many; NULL for one */
    gboolean in_disorder;     /* at the disorder rate, whatever its state */
    gboolean is_charge;       /* with a charge's bonus */
    gboolean is_breakthrough; /* as far as it has earned, whatever else is said here */
    AdjLeader leader;         /* who speeds it */
} AdfMarch;

/* For each member, the leader whose benefit speeds it: the best who is with any of the party's units from its
 * own brigade. Free the array. */
AdjLeader *adf_speeding_leaders(AdjRun *run, const AdjParty *party);
/* The distance, worked out with no lines. */
AdjFraction adf_reach(const AdjRun *run, const AdjRecord *unit, AdfMarch march);
/* The same, shown as a step that ends in the figure `allowance`. */
/* The step is headed by `names`: all who go at this unit's pace. */
AdjValue adf_allowance_of(AdjRun *run, AdjValue names, const AdjRecord *unit, AdfMarch march);
/* It has moved, and so has left any cover. */
void adf_leave_ground(AdjRun *run, AdjKey unit);
