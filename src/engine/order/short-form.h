/* Short forms: what an order leaves out is taken from the element that is acting, and from the volleys of
 * this turn and the last. The parser reads their letters (AdjShortForm); this fills in the rest. */
#pragma once

#include "engine/context.h"

/* The line with all that can be supplied written in, or NULL when there is nothing to add. It does not ask
 * whether the order would do as it stands, as a shot with no distance may. `is_typed` is as in parse.h. The
 * caller frees it. */
char *adj_short_form_fill(const AdjContext *context, const char *line, gboolean is_typed);
