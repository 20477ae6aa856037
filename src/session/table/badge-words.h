/* A view's badges, gauges and rank, as text. The caller frees each. */
#pragma once

#include "engine/army/view.h"

/* "Shaken, Low on ammunition"; empty when there are none. */
char *adj_badges_in_words(const AdjView *view);
/* "Actions: 1 of 2" */
char *adj_gauge_in_words(const AdjGauge *gauge);
/* "●◐○"; NULL for a gauge that a few pips cannot show. */
char *adj_gauge_in_pips(const AdjGauge *gauge);
char *adj_rank_in_words(int rank);
