/* Laying what a book's table comes to on a unit's condition. */
#pragma once

#include "systems/adf/unit.h"

/* One unit's part of a blow on `count` of them. Figures are shared out, with odd ones to the earlier places,
 * and the rest befalls each. */
AdjBlow adf_share_of_blow(const AdjBlow *blow, guint place, guint count);
/* The hits that it comes to for this unit: with those of whole stands, and less its saves. */
int adf_blow_hits(const AdfUnit *unit, const AdfCondition *condition, const AdjBlow *blow);
/* All of it but its hits. */
void adf_feel_blow(const AdfUnit *unit, AdfCondition *condition, const AdjBlow *blow);
/* Its hits, and then the rest. */
void adf_take_blow(const AdfUnit *unit, AdfCondition *condition, const AdjBlow *blow);
