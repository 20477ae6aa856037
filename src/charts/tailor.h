/* Charts made from other charts: for one game's scale, switches and corrections, or brought up to date.
 * The caller owns each result. */
#pragma once

#include "charts/patch.h"

typedef struct {
    const char *scale; /* NULL for the first */
    AdjValue switches; /* the list of those that are on */
    const AdjPatch *patches;
    guint n_patches;
} AdjTailoring;

/* Fails, naming the place, when the patches would leave a chart unsound. */
AdjCharts *adj_charts_tailor(const AdjCharts *base, const AdjTailoring *tailoring, GError **error);
/* An old game's charts, with whatever they lack taken from the shipped ones. */
AdjCharts *adj_charts_complete(const AdjCharts *stored, const AdjCharts *shipped, GError **error);
