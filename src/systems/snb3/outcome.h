/* Putting a unit's new condition on the books, with the cause of its casualties, and saying what to do on
 * the table. */
#pragma once

#include "systems/snb3/unit.h"

/* Who caused casualties. All zeros for nobody in particular. */
typedef struct {
    AdjValue elements; /* those of the units that did */
    gboolean
        is_reply; /* opportunity fire, or the defenders' part in a fight: the victim's element was acting */
} SnbCause;

SnbCause snb_cause(const AdjRun *run, const AdjParty *party, gboolean is_reply);

/* It falls back by the farthest of `driven` inches, any distance that a table gave it, and the chart's for a
 * unit that has broken. A test that it owes goes on Due. FALSE when there was nothing else to say. */
gboolean snb_announce(AdjRun *run, const SnbUnit *unit, const SnbCondition *condition, SnbCause cause,
                      AdjFraction driven);

/* One casualty record of the present impulse, as a fight sees it. */
typedef struct {
    AdjMessage label;
    int count;
    gboolean is_counted;
} SnbCasualties;

/* SnbCasualties: those that `victims` have taken in this impulse, and whether each counts in a fight with
 * `enemies`. Free the array. */
GArray *snb_casualties(const AdjRun *run, const AdjParty *victims, const AdjParty *enemies,
                       gboolean are_attacking);
