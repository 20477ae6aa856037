/* Strength, drawn: a figure that is present is solid, a straggler is hollow, and one that is lost is a cross.
 * Their size follows the widget's font. A bar shows the proportions where there is no room for figures, and
 * for a formation or a regiment with a loss track. */
#pragma once

#include <gtk/gtk.h>

#include "engine/army/view.h"

/* In pixels. All are 0 when there are no stands, or no strength to speak of. */
typedef struct {
    int least_width; /* of the bar */
    int tight_width; /* the least in which the figures can be drawn */
    int width;
    int height;
} AdjFiguresSize;

AdjFiguresSize adj_figures_measure(GtkWidget *widget, AdjWho who, const AdjView *view);
void adj_figures_draw(GtkWidget *widget, GtkSnapshot *snapshot, AdjWho who, const AdjView *view,
                      const graphene_rect_t *bounds);
