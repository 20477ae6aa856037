/* Which of a game's sides and formations a roster means by a name. */
#pragma once

#include "model/state.h"

/* The same interned text for all the names of one side: "CSA", "C.S.A." and "Confederate". */
const char *adj_side_meaning(const char *name);

/* The formation that `formation`, a record of another state, stands for under `parent`; or NULL. A side's
 * parent is ADJ_NO_KEY. A roster may leave out levels, so it may be at any depth, if it is alone there. */
const AdjRecord *adj_namesake(const AdjState *state, const AdjRecord *formation, AdjKey parent);
