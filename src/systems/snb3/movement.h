/* How far a unit may go. */
#pragma once

#include "systems/snb3/snb3.h"

typedef enum { SNB_NO_STEEL, SNB_BAYONET, SNB_SABRE } SnbSteel;

typedef enum {
    SNB_GRAND_MOVE,
    SNB_TACTICAL_MOVE,
    SNB_CHARGE,
} SnbMarch;

/* What the unit goes in with, by the order's words and by what it has done in this impulse. */
SnbSteel snb_steel_of(const AdjRun *run, const AdjRecord *unit, SnbMarch march);
/* Its row of the charts `distances` and `action`, which is also its word; NULL for none. */
const char *snb_steel_name(SnbSteel steel);
/* The objection to steel that is not for the unit, or to a breakthrough of that distance. */
AdjMessage snb_cannot_march(const AdjRun *run, const AdjRecord *unit, SnbMarch march, AdjValue distance);

/* The distance, worked out with no lines. */
AdjFraction snb_reach(const AdjRun *run, const AdjRecord *unit, SnbMarch march);
/* That of the party's slowest unit, shown as a step that ends in the figure `allowance`. */
AdjValue snb_allowance(AdjRun *run, const AdjParty *party, SnbMarch march);
/* It has moved or fallen back, and so has left any cover, any train that it held, and any mortar's aim. */
void snb_leave_ground(AdjRun *run, AdjKey unit);
