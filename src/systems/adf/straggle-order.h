/* Having a party roll for stragglers, as continuous movement and scenarios call for. */
#pragma once

#include "systems/adf/adf.h"

/* Disorders the party and, if `rolls`, has each regiment roll for stragglers. */
void adf_tire(AdjRun *run, const AdjParty *party, gboolean rolls);
