/* Charts made from other charts: for one game's scale, switches and corrections, or brought up to date.
 * The caller owns each result. */
#pragma once

#include "charts/patch.h"

typedef struct {
    const char *scale; /* NULL for the first */
    AdjValue switches; /* the list of those that are on */
    const GArray *patches;
} AdjTailoring;

/* Fails, naming the place, when the patches would leave a chart unsound. */
AdjCharts *adj_charts_tailor(const AdjCharts *base, const AdjTailoring *tailoring, GError **error);
/* The tailoring's patches with `changes` laid over them, each id once and each value in its plain form. Fails
 * as adj_charts_tailor() does. */
GArray *adj_patches_amend(const AdjCharts *base, const AdjTailoring *tailoring, const GArray *changes,
                          GError **error);
/* With some of our own values changed, as stand-ins. */
AdjCharts *adj_charts_with_stand_ins(const AdjCharts *base, const GArray *values, GError **error);
/* An old game's charts, with whatever they lack taken from the shipped ones. */
AdjCharts *adj_charts_complete(const AdjCharts *stored, const AdjCharts *shipped, GError **error);
