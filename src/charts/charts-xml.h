/* Charts from and to a <rules> element. The caller owns each result. */
#pragma once

#include "charts/charts.h"
#include "charts/xml.h"

/* With the first scale and the default switches in force. */
AdjCharts *adj_charts_read(const xmlNode *rules, GError **error);
AdjCharts *adj_charts_parse(GBytes *bytes, GError **error);
/* Appends the whole element, ending with a line break. */
void adj_charts_write(const AdjCharts *charts, GString *out);
