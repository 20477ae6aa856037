/* Taking a club-mate's books. */
#pragma once

#include "files/charts/own-charts.h"

typedef enum {
    ADJ_MERGE_BESIDE,  /* it becomes a new book */
    ADJ_MERGE_REPLACE, /* his book becomes the same as it */
    ADJ_MERGE_OVER,    /* his book keeps whatever it does not mention */
    ADJ_N_MERGE_WAYS,
} AdjMergeWay;

/* AdjOwnBook, for all that a file holds. Free only the array. */
GPtrArray *adj_own_charts_offered(const AdjOwnCharts *theirs);
/* His book that one of theirs would replace or lie over: its namesake, or else `open` if that is for the same
 * rules, or else his usual one. `open` may be NULL. */
AdjOwnBook *adj_own_charts_counterpart(const AdjOwnCharts *own_charts, const AdjOwnBook *theirs,
                                       const AdjOwnBook *open);
/* Takes one book in memory, or fails and changes nothing. It gives the book of his that now has it. */
AdjOwnBook *adj_own_charts_merge(AdjOwnCharts *own_charts, const AdjOwnBook *theirs, AdjMergeWay way,
                                 AdjOwnBook *counterpart, GError **error);
