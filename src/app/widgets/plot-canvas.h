/* Drawing a plot's lines and words in the colours and type of its widget. */
#pragma once

#include <gtk/gtk.h>

/* It borrows all three. */
typedef struct {
    GtkWidget *widget;
    cairo_t *cr;
    PangoLayout *layout;
} AdjPlotCanvas;

/* `name` is a colour of the style, or NULL for the text's. */
void adj_plot_canvas_ink(const AdjPlotCanvas *canvas, const char *name, float strength);
double adj_plot_canvas_width(const AdjPlotCanvas *canvas, const char *text);
/* Centred on `y`; `anchor` is 0 to start at `x` and 1 to end there. */
void adj_plot_canvas_write(const AdjPlotCanvas *canvas, const char *text, double x, double y, double anchor);
