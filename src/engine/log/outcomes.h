/* What an entry did to each unit, read from its sentences, its working and its changes. The parts that the
 * sentences play are declared with their phrases (model/message.h), so an old game's entries are read too. */
#pragma once

#include "engine/context.h"

typedef struct {
    AdjKey unit;
    int losses;
    AdjValue
        morale; /* a word of the chart `states`; ADJ_NONE for a leader, or where an old entry does not say */
    AdjFraction moves; /* negative is back */
    gboolean is_removed;
    /* AdjMessage, the entry's: the verdicts of its working on the unit, and then its sentences. NULL for a
     * unit that has no row, because the entry only moved it or corrected its books. */
    GPtrArray *told;
} AdjUnitOutcome;

typedef struct {
    GArray *units;     /* AdjUnitOutcome, in the order first told of */
    GPtrArray *others; /* AdjMessage, the entry's: the sentences that are in no unit's row */
} AdjOutcomes;

/* It must not outlast the entry. */
AdjOutcomes adj_entry_outcomes(const AdjState *state, const AdjEntry *entry);
void adj_outcomes_clear(AdjOutcomes *outcomes);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(AdjOutcomes, adj_outcomes_clear)

/* Completes the `states` of an entry that has its changes, and has not been applied to `state`. */
void adj_entry_note_states(AdjEntry *entry, const AdjState *state);
