/* Grades, weapons and cover that a scenario names and the charts in use lack, as when it was made under other
 * rules or a club-mate's charts. Private to src/files. */
#pragma once

#include "engine/army/setup.h"

/* What stands in for `text`, which the unit's field could not take: nothing, so that the muster supplies the
 * default; or as many guns, with those unknown left unnamed. It adds a notice, once for each word, and keeps
 * a copy in the set `noticed`. FALSE for any other field, or any other mistake. */
gboolean adj_scenario_substitute(AdjSetup *setup, GHashTable *noticed, const AdjField *field,
                                 const char *text, AdjValue *out);
