/* Putting charts together, for those who read or patch them: everyone else gets them finished. */
#pragma once

#include "charts/charts.h"

enum { ADJ_MAX_CHARTS = 200, ADJ_MAX_ROWS = 500, ADJ_MAX_COLUMNS = 60 };

AdjCharts *adj_charts_new(const char *id, const char *name, const char *credit, AdjMeasure measure);
AdjCharts *adj_charts_copy(const AdjCharts *charts);

/* Each copies the plain members of its model, and gives the new thing, which is empty. */
AdjChart *adj_charts_add_chart(AdjCharts *charts, const AdjChart *model);
AdjHeading *adj_chart_add_row(AdjChart *chart, const AdjHeading *model);
AdjHeading *adj_chart_add_column(AdjChart *chart, const AdjHeading *model);

/* A last row or column in which every value is a dash, a nought or a no. */
AdjHeading *adj_chart_add_blank(AdjChart *chart, AdjAxis axis, const AdjHeading *model);

/* A copy of `model` beside it, whose values are stand-ins. */
AdjHeading *adj_heading_copy(AdjHeading *model, const char *id, const char *name, gboolean before);

/* The first with that name, in force or not. */
AdjHeading *adj_headings_named(const GPtrArray *headings, const char *name);
/* By id, in force or not. */
AdjHeading *adj_headings_find(const GPtrArray *headings, const char *id);
/* Whether it describes the program's own procedures, and so holds nothing that an umpire can change. */
gboolean adj_chart_is_the_programs(const AdjChart *chart);
/* Whether text can be the id of a chart, row or column. */
gboolean adj_is_chart_id(const char *text);

/* For a band's limit, one of the two is NULL. The caller frees it. */
char *adj_cell_id(const AdjHeading *row, const AdjHeading *column);

/* Each reads `text` by the cell's rule. The error names the value and what would do. */
gboolean adj_cell_fill(AdjHeading *row, const AdjHeading *column, const char *text, AdjSource source,
                       const char *citation, GError **error);
gboolean adj_limit_fill(AdjHeading *band, const char *text, AdjSource source, const char *citation,
                        GError **error);

/* Whether text could be one of a book's codes. The error says why not. */
gboolean adj_code_check(const char *text, GError **error);
/* Whether the row, in that column, could hold the text other than as one of the book's codes. */
gboolean adj_cell_accepts(const AdjHeading *row, const AdjHeading *column, const char *text);
const AdjCellRule *adj_cell_rule(const AdjHeading *row, const AdjHeading *column);

/* Puts a scale (NULL for the first) and the switches marked on in force, and checks that every chart is
 * sound. The error names the place. */
gboolean adj_charts_finish(AdjCharts *charts, const char *scale, GError **error);
