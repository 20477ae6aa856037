/* The sequence of play, which the chart `phases` lays out. */
#pragma once

#include "engine/context.h"

/* The row of the phase that the game is in. */
const AdjHeading *adj_sequence_phase(const AdjContext *context);
/* The side whose phase that is; NULL when it is no one side's. */
const AdjRecord *adj_sequence_side(const AdjContext *context, const AdjHeading *phase);
/* Whether the present phase is the unit's side's, or no one side's. */
gboolean adj_sequence_is_active(const AdjContext *context, const AdjRecord *unit);
/* The turn in which a time of day falls; the first for one that is less than six hours before the start. */
int adj_sequence_turn_at(const AdjContext *context, int minutes);
/* The time of day at which a turn starts. */
int adj_sequence_time_of(const AdjContext *context, int turn);
