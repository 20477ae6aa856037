/* The optional rule for continuous movement: who may use it, the extra move, and how that is forfeited. The
 * disorder and the straggler roll come at the end of the order `move`. */
#pragma once

#include "systems/adf/movement.h"

/* Why it may not, or ADJ_NO_MESSAGE. */
AdjMessage adf_cannot_move_continuously(const AdjRun *run, const AdjRecord *unit);
/* The row of the chart `moves` that says how many moves it makes. */
const char *adf_continuous_moves(const AdjRun *run, const AdjRecord *unit);
/* Keeps how much of `distance` it owes to the extra move, in case it turns out to have checked on the way. */
void adf_remember_continuous_move(AdjRun *run, const AdjRecord *unit, AdfMarch march, AdjValue distance);
/* For a unit that is caught on the way by a check, after its move has been entered. */
void adf_forfeit_extra_move(AdjRun *run, const AdjRecord *unit);
