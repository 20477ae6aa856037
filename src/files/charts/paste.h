/* A block of cells copied from a spreadsheet, as patches to a chart. */
#pragma once

#include "charts/patch.h"

/* Turned, the block's rows are read as the chart's columns. */
typedef enum { ADJ_PASTE_STRAIGHT, ADJ_PASTE_TURNED } AdjPasteWay;

/* Bare values are laid down from `row` and `column`. A block with headings is placed by them instead: an
 * unknown name adds a row, and headings such as 1-2, 3-4, 5+ become the chart's bands. The error names the
 * place of a gap, an overlap, or a block that does not fit. */
gboolean adj_paste(const AdjCharts *charts, const AdjHeading *row, const AdjHeading *column, const char *text,
                   AdjPasteWay way, GArray *patches, GError **error);
/* Turned if the block's first cell names what the chart's columns stand for, as FP does Firepower. */
AdjPasteWay adj_paste_likely_way(const AdjChart *chart, const char *text);
/* The whole chart with its headings, as a spreadsheet and adj_paste() take it. The caller frees it. */
char *adj_chart_to_block(const AdjChart *chart);
