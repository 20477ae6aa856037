/* The charts as tables, with each value marked by its source. */
#pragma once

#include "charts/charts.h"
#include "report/paper-table.h"

/* The part of a chart that is wanted. */
typedef struct {
    const AdjChart *chart;
    const char *columns; /* their names, separated by commas; NULL for all */
    GHashTable *rows;    /* a set of AdjHeading; NULL for all */
} AdjChartPart;

/* Adds nothing for a part with no values in force. */
void adj_flow_add_chart(AdjFlow *flow, const AdjCharts *charts, AdjChartPart part);

/* "" for a value that is sourced. */
const char *adj_paper_mark(AdjSource source);
/* The caller frees each of these. A value at the scale in force, with its sign, unit and mark. */
char *adj_paper_value(const AdjCharts *charts, const AdjCell *cell);
/* What the marks mean, for the foot of a page. */
char *adj_paper_legend(void);
/* Those of a chart's columns in force that are named, as in AdjChartPart. Free only the array. */
GPtrArray *adj_paper_columns(const AdjChart *chart, const char *names);
/* What each AdjCode means; nothing if there are none. */
void adj_flow_add_codes(AdjFlow *flow, const AdjCharts *charts, const GPtrArray *codes);
