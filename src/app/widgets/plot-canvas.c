#include "app/widgets/plot-canvas.h"

#include "app/widgets/widgets.h"

void adj_easel_ink(const AdjEasel *easel, const char *name, float strength)
{
    GdkRGBA color = adj_widget_color(easel->widget, name);

    color.alpha *= strength;
    gdk_cairo_set_source_rgba(easel->cr, &color);
}

double adj_easel_width(const AdjEasel *easel, const char *text)
{
    int width = 0;

    pango_layout_set_text(easel->layout, text, -1);
    pango_layout_get_pixel_size(easel->layout, &width, NULL);
    return width;
}

void adj_easel_write(const AdjEasel *easel, const char *text, double x, double y, double anchor)
{
    double width = adj_easel_width(easel, text);

    adj_easel_ink(easel, NULL, 0.8F);
    cairo_move_to(easel->cr, x - anchor * width, y - adj_widget_line_height(easel->widget) / 2.0);
    pango_cairo_show_layout(easel->cr, easel->layout);
    cairo_new_path(easel->cr);
}
