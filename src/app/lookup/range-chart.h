/* Every weapon's bands on one ruler, with the distance marked. The ruler is stretched at its near end, so
 * that a musket's bands can be read beside a rifled gun's.
 *
 * Each weapon is a button, named by its bands, that emits "picked" with words that would look it up. */
#pragma once

#include <gtk/gtk.h>

#include "lookup/lookup.h"

#define ADJ_TYPE_RANGE_CHART (adj_range_chart_get_type())
G_DECLARE_FINAL_TYPE(AdjRangeChart, adj_range_chart, ADJ, RANGE_CHART, GtkWidget)

/* It borrows the lookup until it is given another, or NULL. */
void adj_range_chart_show(AdjRangeChart *self, const AdjLookup *lookup);
