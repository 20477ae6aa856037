/* The chain of command that the headings of an army list make. A heading's level comes from its words, or
 * else from what stands above and below it. */
#pragma once

#include "files/layout/listing-entry.h"

/* Gives each undecided entry its role, and each its place. `entries` must not grow afterwards. */
void adj_listing_chain(GArray *entries, AdjListingFacts facts);
/* Its own detail, or the grade, weapon, arm or arrival that a heading gives to all below it; NULL for none.
 */
const char *adj_listing_entry_detail(const AdjListingEntry *entry, AdjDetail detail);
