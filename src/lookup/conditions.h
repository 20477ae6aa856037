/* A modifier's conditions, in the words that the charts and the unit's card use. */
#pragma once

#include "lookup/findings.h"

/* "Unit: Shaken or Routed · Enemy: Cavalry, but not Dismounted"; NULL when there are none. The caller frees
 * it. */
char *adj_conditions_display(const AdjContext *context, const char *when);
/* The terms found in any spelling of what makes it apply. */
AdjFound adj_find_in_conditions(const AdjContext *context, const GPtrArray *terms, const char *when);
