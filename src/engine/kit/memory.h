/* What the game remembers of each unit: what it has done, and had done to it, in this phase and this turn.
 * A rule asks here, so that it never rests on the umpire's memory. */
#pragma once

#include "engine/resolve/run.h"

/* Each is a flag of the unit, which lasts for the phase. Modifiers can test it by the field's id. */
typedef enum {
    /* What a unit does. Any of these makes it busy too. */
    ADJ_DEED_MOVED = ADJ_UNIT_MOVED,
    ADJ_DEED_FORMED = ADJ_UNIT_FORMED,
    ADJ_DEED_FIRED = ADJ_UNIT_FIRED,
    ADJ_DEED_CHARGED = ADJ_UNIT_CHARGED,
    ADJ_DEED_BROKE_THROUGH = ADJ_UNIT_BROKE_THROUGH,
    ADJ_DEED_FIXED_BAYONETS = ADJ_UNIT_FIXED_BAYONETS,
    ADJ_DEED_TRIED_RALLY = ADJ_UNIT_TRIED_RALLY,
    ADJ_DEED_REFILLED = ADJ_UNIT_REFILLED,
    ADJ_DEED_BUSY = ADJ_UNIT_BUSY, /* anything at all */

    /* What befalls it. */
    ADJ_DEED_SHOT_AT = ADJ_UNIT_SHOT_AT,
    ADJ_DEED_CHECKED = ADJ_UNIT_CHECKED,
} AdjDeed;

void adj_run_remember(AdjRun *run, AdjKey unit, AdjDeed deed);
void adj_run_remember_party(AdjRun *run, const AdjParty *party, AdjDeed deed);

gboolean adj_did_this_phase(const AdjRecord *unit, AdjDeed deed);
gboolean adj_did_this_turn(const AdjRecord *unit, AdjDeed deed);
/* Conditions know these two by the words below. In this turn it has fired, charged, been shot at or
 * checked morale; or it has neither fought nor done anything else. */
gboolean adj_has_fought(const AdjRecord *unit);
gboolean adj_is_idle(const AdjRecord *unit);
#define ADJ_FOUGHT "fought"
#define ADJ_IDLE "idle"

/* Whether a unit has earned the right to do a thing again. */
typedef gboolean (*AdjExcuse)(const AdjRun *run, const AdjRecord *unit);
/* Warns, in one sentence, of those of the party that have done it already in this phase. The phrase is worded
 * with their names, so it needs a plural. `is_excused` may be NULL. */
void adj_run_warn_of_repeat(AdjRun *run, const AdjParty *party, AdjDeed deed, const AdjPhrase *warning,
                            AdjExcuse is_excused);

/* Clears every field and mark that lasts no longer, and drops the records that have such a field. A phase's
 * deeds are kept to the end of the turn. */
void adj_run_pass_time(AdjRun *run, AdjPassing passing);
/* Those of a record's marks that are then left. */
AdjValue adj_marks_outlasting(AdjValue marks, AdjPassing passing);
