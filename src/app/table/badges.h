/* A view's badges and gauges, as a line of small labels. It is hidden when there are none. */
#pragma once

#include <gtk/gtk.h>

#include "engine/army/view.h"

#define ADJ_TYPE_BADGES (adj_badges_get_type())
G_DECLARE_FINAL_TYPE(AdjBadges, adj_badges, ADJ, BADGES, GtkBox)

typedef enum { ADJ_GAUGES_AS_PIPS, ADJ_GAUGES_IN_WORDS } AdjGaugeStyle;

/* Makes a label with the style class `rank` show a place in a column, 1 for the front; 0 hides it. */
void adj_rank_show(GtkLabel *label, int rank);

/* It does not keep the view. */
void adj_badges_show(AdjBadges *self, const AdjView *view, AdjGaugeStyle style);
/* One badge on its own. */
GtkWidget *adj_badge_new(const char *text, AdjTone tone);
