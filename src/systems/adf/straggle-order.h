/* The straggler roll, which continuous movement and scenarios call for. */
#pragma once

#include "systems/adf/adf.h"

extern const AdjQuantity adf_stragglers;

/* Disorders the party and, if `rolls`, has each regiment roll for stragglers. */
void adf_tire(AdjRun *run, const AdjParty *party, gboolean rolls);
