/* What one line of an army list says: "3rd Ohio (400, veteran)", "1st Brigade – Col. John Alder". */
#pragma once

#include "files/layout/listing-details.h"

/* One AdjListed or more, since a heading may have its units after it on the line. `text` has no markup. Free
 * the array. */
GPtrArray *adj_listing_line_read(const AdjContext *context, const char *text);
