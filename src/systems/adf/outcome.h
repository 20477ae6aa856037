/* Putting a unit's new condition on the books, and saying what to do on the table. */
#pragma once

#include "systems/adf/unit.h"

/* Writes the condition, with all that follows from it, and says nothing. */
void adf_record(AdjRun *run, const AdfUnit *unit, const AdfCondition *condition);
/* The same, with its sentences. A unit whose state has worsened falls back as that state says, or as a table
 * has said if that is farther. FALSE when there was nothing to say. */
gboolean adf_announce(AdjRun *run, const AdfUnit *unit, const AdfCondition *condition);
/* The same, and a check that a table has called for is then owed. */
gboolean adf_announce_with_check(AdjRun *run, const AdfUnit *unit, const AdfCondition *condition);
/* As adf_announce(), for a unit whose move has been told already. */
void adf_announce_in_place(AdjRun *run, const AdfUnit *unit, const AdfCondition *condition);

/* Takes so many steps off the ammunition of each of a list of units, if the game counts it. */
void adf_spend_ammunition(AdjRun *run, AdjValue units, int steps);

typedef enum { ADF_BY_FIRE, ADF_BY_ANYTHING_ELSE } AdfCause;

/* All that follows from having had to check, whether the unit has rolled or owes the roll. It comes after
 * its condition has been written. */
void adf_remember_check(AdjRun *run, const AdfUnit *unit, AdfCause cause);
/* Puts a check on Due with the unit's present circumstances. */
void adf_owe_check(AdjRun *run, const AdfUnit *unit, AdjCheck check);
/* The same for the check that its condition owes, if any, and says so. `cause` is a row of the chart
 * `checks`, or NULL. */
void adf_leave_check_owing(AdjRun *run, const AdfUnit *unit, const AdfCondition *condition,
                           const char *cause);
