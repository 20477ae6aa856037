/* One value of a chart: its text, the mark of its source, and the choices of a word or a flag.
 *
 * Signal: chosen, when a choice has been put in as if typed. */
#pragma once

#include <adwaita.h>

#include "session/charts/drafts.h"
#include "session/charts/places.h"

#define ADJ_TYPE_CHART_CELL (adj_chart_cell_get_type())
G_DECLARE_FINAL_TYPE(AdjChartCell, adj_chart_cell, ADJ, CHART_CELL, GtkBox)

/* Text that is still being typed is left alone. `draft` may be NULL. */
void adj_chart_cell_show(AdjChartCell *self, const AdjCharts *charts, AdjEditorPlace place, gboolean is_house,
                         const AdjDraft *draft);
/* What has been typed since the last call, or NULL. The caller frees it. */
char *adj_chart_cell_take_typed(AdjChartCell *self);
/* Whether Left (-1) or Right (+1) would move the caret within the text, and so must not leave the cell. */
gboolean adj_chart_cell_keeps_arrow(AdjChartCell *self, int step);
/* Call it before each key. Typing replaces the selected value, and X11 can take a selection away at any time.
 */
void adj_chart_cell_expect_key(AdjChartCell *self);
void adj_chart_cell_place_caret(AdjChartCell *self);
void adj_chart_cell_offer_choices(AdjChartCell *self);

/* Where a value comes from, as a sentence with any citation. The caller frees it. */
char *adj_chart_cell_source(const AdjCell *cell, gboolean is_house);
