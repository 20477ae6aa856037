/* Small-arms ammunition: wagons, which hold a few points each, and the army train, which never runs out. */
#pragma once

#include "systems/cwb/unit.h"

gboolean cwb_is_army_train(const AdjRecord *unit);
/* A brigade that is low, or a wagon that is not full. */
gboolean cwb_needs_ammunition(const AdjRecord *unit);
/* The train that a brigade or wagon would draw on: the nearest in its chain of command with anything to give,
 * and a wagon before the army train; or NULL. With a run, which may be NULL, as that has left them. */
const AdjRecord *cwb_source_for(const AdjState *state, const AdjRun *run, const AdjRecord *unit);
