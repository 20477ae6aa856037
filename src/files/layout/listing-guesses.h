/* The lines of an army list whose words mislead, or can be read in two ways. `lines` is of AdjListingEntry,
 * without totals and remarks. */
#pragma once

#include "files/layout/listing-entry.h"

/* Gives its role to a commander who has no rank, or to a regiment that is called a brigade. The lines above
 * have theirs already. */
void adj_guess_role(const GPtrArray *lines, guint index, AdjListingFacts facts);
/* Whether a line is artillery that could as well belong to the formation above `heading`.
 * It is called for each line in turn. */
gboolean adj_guess_artillery(const GPtrArray *lines, guint index, const AdjListingEntry *heading);
