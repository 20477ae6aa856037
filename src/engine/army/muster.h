/* For rule systems: from a roster's men and guns to the points that a system counts. */
#pragma once

#include "engine/army/setup.h"

/* The full strength that a unit's men or guns come to. */
typedef int (*AdjPointsFor)(const AdjContext *context, const AdjRecord *unit);

/* Its men over the `men` of its row of `arms`, to the nearest multiple of `step`, and at least one of those.
 */
int adj_points_for_men(const AdjCharts *charts, const AdjRecord *unit, int step);
/* Gives its points to each unit whose roster named no strength. A battery with a strength but no guns gets so
 * many of its weapon for each point, and one with neither gets a notice. */
void adj_muster_strengths(AdjSetup *setup, AdjPointsFor points_for, int guns_a_point);
/* After a correction to a battery's guns, brings its full strength into line, and keeps its losses. Any other
 * record is left alone. */
void adj_follow_guns(const AdjContext *context, const AdjRecord *before, AdjRecord *after,
                     AdjPointsFor points_for);
