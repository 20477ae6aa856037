/* The morale checks that an order leaves owing, which the window asks for as soon as it is carried out. */
#pragma once

#include "engine/resolve/ruling.h"

/* The order that takes them all, for a ruling that is ready; NULL if it leaves none. The caller frees it. */
char *adj_follow_on_line(const AdjContext *context, const AdjRuling *ruling);
/* Whether what it leaves owing is taken at once, as a fight's checks are. What an order that is given again
 * left owing waits its turn in the log. */
gboolean adj_has_follow_on(const AdjRuling *ruling);
