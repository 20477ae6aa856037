/* How far a unit may go. */
#pragma once

#include "systems/snb3/snb3.h"

typedef struct {
    gboolean is_grand; /* a grand tactical move, not an impulse's */
    const char *steel; /* "bayonet", "sabre" or NULL: a row of the chart `distances` to add */
} SnbMarch;

/* The distance, worked out with no lines. */
AdjFraction snb_reach(const AdjRun *run, const AdjRecord *unit, SnbMarch march);
/* That of the party's slowest unit, shown as a step that ends in the figure `allowance`. */
AdjValue snb_allowance(AdjRun *run, const AdjParty *party, SnbMarch march);
/* It has moved, and so has left any cover, and any train that it held. */
void snb_leave_ground(AdjRun *run, AdjKey unit);
