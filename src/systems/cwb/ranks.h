/* Stragglers that leave the ranks or rejoin them away from any fight. */
#pragma once

#include "systems/cwb/unit.h"

/* Gives the brigade that many stragglers, and says what follows: a new fire level, its being wrecked or made
 * whole, and its division's, its elimination or its return. */
void cwb_set_stragglers(AdjRun *run, AdjKey brigade, int stragglers);
