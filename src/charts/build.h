/* Putting charts together, for the reader and the tailor alone: everyone else gets them finished. */
#pragma once

#include "charts/charts.h"

enum { ADJ_MAX_CHARTS = 200, ADJ_MAX_ROWS = 500, ADJ_MAX_COLUMNS = 60 };

AdjCharts *adj_charts_new(const char *id, const char *name, const char *credit);
AdjCharts *adj_charts_copy(const AdjCharts *charts);

/* Each copies the plain members of its model, and gives the new thing, which is empty. */
AdjChart *adj_charts_add_chart(AdjCharts *charts, const AdjChart *model);
AdjHeading *adj_chart_add_row(AdjChart *chart, const AdjHeading *model);
AdjHeading *adj_chart_add_column(AdjChart *chart, const AdjHeading *model);

/* By id, in force or not. */
AdjHeading *adj_headings_find(const GPtrArray *headings, const char *id);
/* Whether text can be the id of a chart, row or column. */
gboolean adj_is_chart_id(const char *text);

/* Each reads `text` by the cell's rule. The error names the value and what would do. */
gboolean adj_cell_fill(AdjHeading *row, const AdjHeading *column, const char *text, AdjSource source,
                       const char *citation, GError **error);
gboolean adj_limit_fill(AdjHeading *band, gboolean is_row, const char *text, AdjSource source,
                        const char *citation, GError **error);

/* Puts a scale (NULL for the first) and the switches marked on in force, and checks that every chart is
 * sound. The error names the place. */
gboolean adj_charts_finish(AdjCharts *charts, const char *scale, GError **error);
