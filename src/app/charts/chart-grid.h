/* A chart as a table that is typed across like a spreadsheet. It has a cursor, which stays where it was when
 * the focus leaves or the charts change.
 *
 * Signals: shown, after values or drafts have changed; moved, then and when the cursor has. */
#pragma once

#include "app/charts/chart-cell.h"

#define ADJ_TYPE_CHART_GRID (adj_chart_grid_get_type())
G_DECLARE_FINAL_TYPE(AdjChartGrid, adj_chart_grid, ADJ, CHART_GRID, GtkGrid)

/* It borrows both. */
AdjChartGrid *adj_chart_grid_new(AdjReference *reference, GHashTable *drafts);
/* Shows a chart as it is now. Call it whenever the charts or the drafts have changed. */
void adj_chart_grid_show(AdjChartGrid *self, const char *id);
/* Makes what has been typed count: in force if it is sound, and otherwise as a draft. */
void adj_chart_grid_commit(AdjChartGrid *self);
/* Tries the drafts again. */
void adj_chart_grid_settle(AdjChartGrid *self);
/* As if it were typed at the cursor and committed. FALSE on a heading. */
gboolean adj_chart_grid_type(AdjChartGrid *self, const char *text);

/* Empty in an empty chart. */
AdjEditorPlace adj_chart_grid_get_cursor(AdjChartGrid *self);
/* The value or limit under the cursor; NULL on a heading. */
const AdjCell *adj_chart_grid_get_cell(AdjChartGrid *self);
/* Leaves the focus where it is; gtk_widget_grab_focus() brings it to the cursor. */
void adj_chart_grid_set_cursor(AdjChartGrid *self, AdjEditorPlace place);
/* As Tab does. FALSE at the end of the chart. */
gboolean adj_chart_grid_advance(AdjChartGrid *self, int step);
/* Scrolls its parent, a viewport, to the cursor at the next frame. */
void adj_chart_grid_reveal_cursor(AdjChartGrid *self);
