/* A heading in the chart editor's table, or a row's detail. A click activates `charts.edit`. */
#pragma once

#include <gtk/gtk.h>

#include "session/charts/spots.h"

GtkWidget *adj_heading_button_new(const AdjSpot *spot);
/* `traits` is needed only in a chart of modifiers. */
void adj_heading_button_show(GtkWidget *button, AdjSpotKind kind, AdjEditorPlace place, const GArray *traits);
