/* The lines of a block as the entries of an army list. */
#pragma once

#include "files/layout/block.h"
#include "files/layout/listing-chain.h"

/* An array of AdjListingEntry, in order, with at least one for each row below any headers. It stops once
 * there are more units than a game can have. Free the array. */
GArray *adj_listing_entries(const AdjContext *context, const AdjBlock *block);
/* Whether a block with headers has headings among its rows. A table that could be read as it stands has none.
 */
gboolean adj_listing_has_headings(const AdjBlock *block, gboolean needs_sizes);
