/* One chart as a table in a narrow column. A chart that is too wide is turned on its side or, failing that,
 * set in parts. */
#pragma once

#include "charts/charts.h"
#include "report/flow.h"

/* Adds nothing for a chart with no values in force. `size` is the type's. */
void adj_flow_add_chart(AdjFlow *flow, const AdjCharts *charts, const AdjChart *chart, double size);
/* A title as the charts have theirs. `help` may be NULL. The caller owns the block. */
AdjBlock *adj_chart_heading(const char *title, const char *help, double width, double size);
