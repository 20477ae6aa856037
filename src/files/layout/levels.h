/* A side or a formation that is named only on its first row. */
#pragma once

#include "files/layout/layout.h"

/* Fills in those empty cells of a block's sides and formations that mean "as above". An empty level is also
 * how a unit is put directly under a higher one, so it asks where the table does not show which is meant. */
void adj_levels_fill(const AdjLayoutRequest *request, const AdjBlock *block);
