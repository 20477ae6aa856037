/* Putting a unit's new condition on the books, and saying what to do on the table. */
#pragma once

#include "systems/adf/unit.h"

/* Writes the condition, with all that follows from it, and says nothing. */
void adf_record(AdjRun *run, const AdfUnit *unit, const AdfCondition *condition);
/* The same, with its sentences. A unit that has become shaken or routed falls back by its state, or by
 * `driven` inches if that is farther. FALSE when there was nothing to say. */
gboolean adf_announce(AdjRun *run, const AdfUnit *unit, const AdfCondition *condition, AdjFraction driven);
/* The same, for a unit whose move has been told already. */
void adf_announce_in_place(AdjRun *run, const AdfUnit *unit, const AdfCondition *condition);

typedef enum { ADF_BY_FIRE, ADF_BY_ANYTHING_ELSE } AdfCause;

/* All that follows from having had to check, whether the unit has rolled or owes the roll. It comes after
 * its condition has been written. */
void adf_remember_check(AdjRun *run, const AdfUnit *unit, AdfCause cause);
/* Puts a check on Due with the unit's present circumstances. `cause` is a row of the chart `checks`. */
void adf_owe_check(AdjRun *run, const AdfUnit *unit, const char *cause, int losses);
