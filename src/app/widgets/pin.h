/* Keeps its child in sight, over its neighbours, while the viewport that they are in scrolls: the heading of
 * a row or a column. One that would hide half the view scrolls with the rest. */
#pragma once

#include <gtk/gtk.h>

#define ADJ_TYPE_PIN (adj_pin_get_type())
G_DECLARE_FINAL_TYPE(AdjPin, adj_pin, ADJ, PIN, GtkWidget)

typedef enum { ADJ_PIN_START = 1, ADJ_PIN_TOP = 2 } AdjPinEdges;

/* It must lie on those edges of what scrolls. `child` may be NULL, for a blank corner. */
GtkWidget *adj_pin_new(GtkWidget *child, AdjPinEdges edges);
/* How much of the view it hides along that axis, in pixels. */
int adj_pin_get_cover(AdjPin *self, GtkOrientation axis);
