/* Setting an order's odds against its rolls, where there are too many to play out all at once.
 *
 * Its dice are thrown at random, and at each roll every throw is played: the odds before it must be the mean
 * of the odds after, and once no roll is left they must be the result itself. Where few enough rolls are
 * left, the whole tree is played out. */
#pragma once

#include "support/table.h"

/* The odds of a ruling that waits for a roll, which must be there and sum to one. */
AdjOdds *count_odds(const AdjRuling *ruling, const char *line);
/* A tree of up to `most_rulings` is played out whole. TRUE if it came to one. */
gboolean walk_odds(Table *t, const char *order, GRand *rand, guint most_rulings);
