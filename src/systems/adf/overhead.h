/* Artillery fire, and canister, over friends. */
#pragma once

#include "systems/adf/volley.h"

/* Forbids the volley if it goes over=FRIENDS and the rules do not allow that. TRUE when it is canister
 * that passes over them. */
gboolean adf_judge_overhead(AdjRun *run, const AdjParty *firers, const AdfVolley *volley);
/* Puts the friends' checks on Due. */
void adf_frighten_friends(AdjRun *run);
