/* Mustering records in a game that is open, by the same code as mustered its first. */
#pragma once

#include "engine/resolve/run.h"

/* Fills in drafts of units, which must have labels, and of new formations. A unit that the system gives to
 * such a formation, such as its train, is made and announced. FALSE when the order is rejected. */
gboolean adj_enlist(AdjRun *run, const GPtrArray *drafts);
/* Says that a new unit has joined. */
void adj_enlist_announce(AdjRun *run, const AdjRecord *unit);
/* Rejects the order if its new units take the game past the limit. */
void adj_enlist_check_limit(AdjRun *run);
