/* The book's pages, and the charts, each with how many of its values are stand-ins, under a search of their
 * names and headings.
 *
 * Signals: selected, with a page's or a chart's id; and activated, when the umpire wants to go into it. */
#pragma once

#include <gtk/gtk.h>

#include "charts/charts.h"

#define ADJ_TYPE_CHART_LIST (adj_chart_list_get_type())
G_DECLARE_FINAL_TYPE(AdjChartList, adj_chart_list, ADJ, CHART_LIST, GtkBox)

/* It keeps nothing of them, and emits nothing. */
void adj_chart_list_show(AdjChartList *self, const AdjCharts *charts, GHashTable *drafts,
                         GHashTable *part_drafts, const char *selected);
void adj_chart_list_clear_search(AdjChartList *self);
