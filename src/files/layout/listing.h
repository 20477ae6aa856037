/* Army lists in which a formation is a heading above its units: outlines, staircases, and plain or Markdown
 * lists.
 */
#pragma once

#include "files/layout/layout.h"

/* Adds the block's units to `tidy`, and accounts for its lines. FALSE, with nothing added, if it is no such
 * list: it has a row of headers and no headings, or has neither headers nor units. A block with headers must
 * have been begun.
 */
gboolean adj_listing_read(const AdjLayoutRequest *request, const AdjBlock *block, AdjTidy *tidy);
