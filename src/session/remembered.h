/* What was last chosen in Lookup, and the measure. It is only a convenience, so a failure to write it is not
 * reported. */
#pragma once

#include "charts/measure.h"

/* NULL when nothing was. The caller frees it. */
char *adj_remembered(const char *key);
void adj_remember(const char *key, const char *choice);
AdjMeasure adj_remembered_measure(void);
void adj_remember_measure(AdjMeasure measure);
