/* Books made up from a system's declarations, for tests of what holds of any book. */
#pragma once

#include "support/table.h"

/* Gives the game a random book, a part at a time: states, phases, counts, marks, codes, and a table at about
 * one in `rarity` of its moments, with their natural rolls and chains. A part that is refused is left out. */
void give_random_book(Table *table, GRand *rand, guint rarity);
