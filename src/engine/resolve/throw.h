/* One throw that is to be made on a table, and what each way that it may fall would mean. */
#pragma once

#include "engine/resolve/roll-table.h"
#include "engine/resolve/ruling.h"

typedef struct {
    const AdjRollTable *table;
    AdjMessage question;
    AdjMessage asked_as;
    AdjDice dice;
    gboolean is_apart; /* the result is given, so that only the naturals apart from it are rolled for */

    /* The table's naturals that it is thrown for. Those left out keep their places, and cannot be met. */
    AdjShows naturals[ADJ_MAX_NATURALS];
    guint n_naturals;
} AdjThrow;

/* FALSE if the result is given and leaves nothing to roll for. */
gboolean adj_throw_init(AdjThrow *throw, const AdjRollTable *table, gboolean is_given);
/* Whose dice they are. */
AdjKey adj_throw_roller(const AdjThrow *throw);

AdjReading adj_throw_locate(const AdjThrow *throw, int natural, AdjNaturalSet met);
AdjRollResult adj_throw_result(const AdjThrow *throw, int natural, AdjNaturalSet met);
/* The highest natural total that is sure to have the result of this one, if it meets the same naturals. */
int adj_throw_alike_up_to(const AdjThrow *throw, int natural);

/* Whether the faces of the app's roll are worth keeping. */
gboolean adj_throw_reads_faces(const AdjThrow *throw);
/* The naturals that a roll meets. `in_doubt` gets those that only its faces, which it lacks, could tell. */
AdjNaturalSet adj_throw_met(const AdjThrow *throw, const AdjRoll *roll, AdjNaturalSet *in_doubt);

/* Fills in the prompt's `needs`, `naturals` and `in_doubt`. */
void adj_throw_foretell(const AdjThrow *throw, AdjPrompt *prompt);
