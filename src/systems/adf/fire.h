/* The fire order, whose volley a withdrawing battery fires too. */
#pragma once

#include "systems/adf/adf.h"

/* The slots of an order that fires. */
enum { ADF_FIRERS, ADF_TARGETS };

extern const AdjWordSpec adf_fire_words[];
extern const AdjField adf_fire_inputs[];
extern const AdjQuantity *const adf_fire_quantities[];

/* Why the member cannot fire at its distance, or ADJ_NO_MESSAGE. */
AdjMessage adf_cannot_take_aim(const AdjRun *run, const AdjMember *member);
/* TRUE once the volley has been fired. */
gboolean adf_fire_volley(AdjRun *run, const AdjParty *firers);
