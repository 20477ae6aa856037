/* The sides of a roster, however its rows spell them. Private to src/files. */
#pragma once

#include "engine/army/setup.h"

typedef struct AdjSides AdjSides;

/* It borrows the setup, and knows the sides of any game that this reinforces. */
AdjSides *adj_sides_new(AdjSetup *setup);
void adj_sides_free(AdjSides *sides);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AdjSides, adj_sides_free)

/* The name by which the game, or else an earlier row, knows the side; interned. A new spelling of a known
 * side gets a notice. */
const char *adj_sides_name(AdjSides *sides, const char *spelling);

/* A third side is more often a slip in one cell than a third army, so it gets a notice. */
void adj_sides_notice_extra(AdjSetup *setup);
