/* The chart `states` is a ladder: our morale states, with any that the umpire has put among them. A rung is
 * the index of a row. A morale is the place of one of our rows among ours, as a system's enum has it, and
 * each rung counts as one of those. */
#pragma once

#include "charts/charts.h"

/* The rung of that name. An unknown name is good order. */
guint adj_rung_named(const AdjCharts *charts, const char *name);
const AdjHeading *adj_rung_row(const AdjCharts *charts, guint rung);
/* So many rungs worse, or better if negative, as far as the ladder goes. */
guint adj_rung_worsened(const AdjCharts *charts, guint rung, int rungs);
/* The morale that it counts as. */
guint adj_rung_morale(const AdjCharts *charts, guint rung);
/* Whether it counts as the worst of ours. */
gboolean adj_rung_is_broken(const AdjCharts *charts, guint rung);

/* Our own row for a morale. Its index is its rung. */
const AdjHeading *adj_morale_row(const AdjCharts *charts, guint morale);

/* The error names a state that counts as one which is not its neighbour among ours. */
gboolean adj_ladder_check(const AdjCharts *charts, GError **error);
