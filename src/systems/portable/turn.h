/* The order of a turn's phases, what each is for, and exhaustion. */
#pragma once

#include "systems/portable/portable.h"

typedef enum { PORTABLE_ARTILLERY, PORTABLE_RALLY, PORTABLE_ACTION } PortablePart;

/* The side that goes first this turn. */
AdjKey portable_initiative(const AdjState *state);
const AdjHeading *portable_phase_after(const AdjContext *context, const AdjHeading *phase);
void portable_begin_phase(AdjRun *run);

/* Whether it is that part of the turn for the unit's side. */
gboolean portable_is_time_for(const AdjContext *context, const AdjRecord *unit, PortablePart part);
/* Warns if it is not. */
void portable_advise_phase(AdjRun *run, const AdjRecord *unit, PortablePart part);
/* Marks that a unit has done a thing which it does once a turn, with a warning if it had already.
 * It has then passed up any choice to fall back. */
void portable_spend(AdjRun *run, const AdjRecord *unit, AdjDeed deed, const AdjPhrase *again);
gboolean portable_owes_rally(const AdjContext *context, const AdjRecord *unit);

typedef struct {
    int lost;
    int limit;
    gboolean is_exhausted;
} PortableLosses;

PortableLosses portable_losses(const AdjContext *context, const AdjRecord *side);
/* Says how a side stands, with the units that this order has removed. */
void portable_say_losses(AdjRun *run, const AdjRecord *side);
/* Batteries take turns in the artillery phase, and a side's troops in its own. */
AdjPart portable_part_in_phase(const AdjContext *context, const AdjRecord *side);
