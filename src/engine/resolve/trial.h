/* A work that shows nothing, and in which each roll goes every way in turn. Run a step on it, take the chance
 * of that run, and go on to the next until there is none. */
#pragma once

#include "engine/resolve/work.h"

/* For the same order as `work`. */
AdjWork *adj_trial_new(const AdjWork *work);
void adj_trial_free(AdjWork *trial);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AdjWork, adj_trial_free)

/* That the rolls go as they did in the last run. */
double adj_trial_chance(const AdjWork *trial);
/* The last roll that has another way to go takes it. FALSE when none has, and the trial can begin afresh. */
gboolean adj_trial_next(AdjWork *trial);
