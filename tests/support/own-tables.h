/* Adding to a game's book, as house rules. */
#pragma once

#include "support/table.h"

/* A count, a mark or a table. Its id is its label in lower case. The rest are its cells as stored, each a key
 * and a value, and then NULL. */
void add_part(AdjGame *game, const char *chart, const char *label, ...) G_GNUC_NULL_TERMINATED;
/* Gives `next` until the turn has changed. */
void end_turn(Table *table);
