#include "app/widgets/strength-plot.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/plot-canvas.h"
#include "app/widgets/widgets.h"
#include "engine/army/tally.h"
#include "platform/locale.h"
#include "report/strength.h"

enum { LINES_HIGH = 11 };

static const struct {
    const char *color;
    double dashes[2];
    int n_dashes;
} pens[] = {
    {"accent_color", {0}, 0},
    {NULL, {6, 5}, 2},
    {"warning_color", {1, 5}, 2},
    {"success_color", {14, 6}, 2},
};

struct _AdjStrengthPlot {
    GtkWidget parent_instance;

    AdjStrengths *strengths; /* or NULL */
};

G_DEFINE_FINAL_TYPE(AdjStrengthPlot, adj_strength_plot, GTK_TYPE_WIDGET)

static double text_width(gpointer canvas, const char *text)
{
    return adj_plot_canvas_width(canvas, text);
}

static void draw_text(gpointer canvas, const char *text, AdjPoint at)
{
    adj_plot_canvas_write(canvas, text, at.x, at.y, 0);
}

static void draw_rule(gpointer data, AdjPoint start, double length, gboolean is_axis)
{
    const AdjPlotCanvas *canvas = data;

    adj_plot_canvas_ink(canvas, NULL, is_axis ? 0.4F : 0.12F);
    cairo_rectangle(canvas->cr, start.x, (int) start.y, length, 1);
    cairo_fill(canvas->cr);
}

static void draw_trace(gpointer data, guint side, const AdjPoint *points, guint n_points)
{
    const AdjPlotCanvas *canvas = data;

    adj_plot_canvas_ink(canvas, pens[side].color, 1);
    cairo_set_line_width(canvas->cr, 2);
    cairo_set_dash(canvas->cr, pens[side].dashes, pens[side].n_dashes, 0);
    cairo_new_path(canvas->cr);
    for (guint i = 0; i < n_points; i++)
        cairo_line_to(canvas->cr, points[i].x, points[i].y);
    cairo_stroke(canvas->cr);
}

static void draw_marker(gpointer data, guint side, AdjPoint at)
{
    const AdjPlotCanvas *canvas = data;

    adj_plot_canvas_ink(canvas, pens[side].color, 1);
    cairo_arc(canvas->cr, at.x, at.y, 3, 0, 2 * G_PI);
    cairo_fill(canvas->cr);
}

static void adj_strength_plot_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    AdjStrengths *plot = ADJ_STRENGTH_PLOT(widget)->strengths;
    if (plot == NULL || plot->series->len == 0)
        return;

    float width = (float) gtk_widget_get_width(widget);
    float height = (float) gtk_widget_get_height(widget);
    double line = adj_widget_line_height(widget);
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, NULL);
    AdjPlotCanvas canvas = {
        widget, gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, width, height)), layout};

    AdjPlotSurface surface = {&canvas, line, text_width, draw_text, draw_rule, draw_trace, draw_marker};

    adj_strengths_draw(plot, &surface, width, height);
    cairo_destroy(canvas.cr);
}

static void adj_strength_plot_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                      int *minimum, int *natural, int *minimum_baseline,
                                      int *natural_baseline)
{
    *minimum = *natural = LINES_HIGH * adj_widget_line_height(widget);
}

static void adj_strength_plot_finalize(GObject *object)
{
    g_clear_pointer(&ADJ_STRENGTH_PLOT(object)->strengths, adj_strengths_free);
    G_OBJECT_CLASS(adj_strength_plot_parent_class)->finalize(object);
}

static void adj_strength_plot_class_init(AdjStrengthPlotClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = adj_strength_plot_finalize;
    widget_class->measure = adj_strength_plot_measure;
    widget_class->snapshot = adj_strength_plot_snapshot;
    gtk_widget_class_set_css_name(widget_class, "strengthplot");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void adj_strength_plot_init(AdjStrengthPlot *self)
{
}

static char *describe(const AdjStrengthSeries *series, AdjCounting counting)
{
    g_autofree char *first = adj_locale_group_digits(g_array_index(series->men, gint64, 0));
    g_autofree char *last = adj_locale_group_digits(g_array_index(series->men, gint64, series->men->len - 1));

    return g_strdup_printf(counting == ADJ_IN_UNITS ? _("%1$s: %2$s units at the start, %3$s now.")
                                                    : _("%1$s: %2$s men at the start, %3$s now."),
                           series->name, first, last);
}

void adj_strength_plot_show(AdjStrengthPlot *self, const AdjContext *context)
{
    g_autoptr(GString) spoken = g_string_new(NULL);

    g_clear_pointer(&self->strengths, adj_strengths_free);
    self->strengths = adj_strengths_new(context, G_N_ELEMENTS(pens));
    for (guint side = 0; side < self->strengths->series->len; side++) {
        g_autofree char *sentence =
            describe(adj_strengths_series(self->strengths, side), adj_tally_counting(context));

        g_string_append_printf(spoken, "%s%s", side > 0 ? " " : "", sentence);
    }
    adj_part_name(GTK_WIDGET(self), spoken->str);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}
