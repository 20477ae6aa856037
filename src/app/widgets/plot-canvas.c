#include "app/widgets/plot-canvas.h"

#include "app/widgets/widgets.h"

void adj_plot_canvas_ink(const AdjPlotCanvas *canvas, const char *name, float strength)
{
    GdkRGBA color = adj_widget_color(canvas->widget, name);

    color.alpha *= strength;
    gdk_cairo_set_source_rgba(canvas->cr, &color);
}

double adj_plot_canvas_width(const AdjPlotCanvas *canvas, const char *text)
{
    int width = 0;

    pango_layout_set_text(canvas->layout, text, -1);
    pango_layout_get_pixel_size(canvas->layout, &width, NULL);
    return width;
}

void adj_plot_canvas_write(const AdjPlotCanvas *canvas, const char *text, double x, double y, double anchor)
{
    double width = adj_plot_canvas_width(canvas, text);

    adj_plot_canvas_ink(canvas, NULL, 0.8F);
    cairo_move_to(canvas->cr, x - anchor * width, y - adj_widget_line_height(canvas->widget) / 2.0);
    pango_cairo_show_layout(canvas->cr, canvas->layout);
    cairo_new_path(canvas->cr);
}
