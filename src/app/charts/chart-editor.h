/* Where the umpire makes the charts his book's: their values, and their shape. docs/chart-editor.md has the
 * keys. */
#pragma once

#include <adwaita.h>

#include "session/charts/reference.h"

#define ADJ_TYPE_CHART_EDITOR (adj_chart_editor_get_type())
G_DECLARE_FINAL_TYPE(AdjChartEditor, adj_chart_editor, ADJ, CHART_EDITOR, AdwBin)

GtkWidget *adj_chart_editor_new(AdjReference *reference);
/* Shows a chart by its id, or by that of a row or value in it, and puts the cursor there. For a procedure,
 * or a part of the book such as a table, it shows its page: see session/book/page.h. */
void adj_chart_editor_show(AdjChartEditor *self, const char *id);
