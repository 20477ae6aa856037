/* From a stack's condition to its records, and to the sentences that say what to do on the map. */
#pragma once

#include "systems/cwb/combat/stack.h"

/* FALSE when there was nothing to say. */
gboolean cwb_announce(AdjRun *run, const CwbStack *stack, const CwbCondition *condition);
/* Warns of an order given outside its kind of phase, or, unless `unit` is NULL, outside that unit's turn. */
void cwb_expect_phase(AdjRun *run, const char *kind, const AdjRecord *unit, const AdjPhrase *warning);
