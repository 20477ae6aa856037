/* The optional rule for stragglers, in the order of its source: the roll, the penalties, and recovery. */
#pragma once

#include "systems/adf/unit-types.h"

extern const AdjQuantity adf_stragglers;

/* A whole step. Gives how many more figures straggle; 0 while the roll is missing. */
int adf_roll_for_stragglers(AdjWork *work, const AdfUnit *unit);

/* What is left of a unit's firepower points. */
AdjFraction adf_fire_without_stragglers(AdjWork *work, const AdfUnit *unit, const AdfCondition *condition,
                                        AdjFraction points);
gboolean adf_feels_depleted(const AdfUnit *unit, const AdfCondition *condition);
/* Asked once the order's losses have been taken. */
gboolean adf_disintegrates(const AdfCondition *condition);
void adf_lose_stragglers_in_rout(AdfCondition *condition);

void adf_recover_stragglers_by_reforming(AdjRun *run, const AdjRecord *unit);
void adf_recover_stragglers_by_rallying(const AdfUnit *unit, AdfCondition *condition);
