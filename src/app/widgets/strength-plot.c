#include "app/widgets/strength-plot.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/plot-canvas.h"
#include "app/widgets/widgets.h"
#include "engine/army/tally.h"
#include "platform/locale.h"
#include "report/strength.h"

enum { GAP = 8, KEY_LINE = 26, MOST_GRID_LINES = 4, MOST_MARKED_POINTS = 40, LINES_HIGH = 11 };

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

static void draw_axes(const AdjPlotCanvas *canvas, const AdjStrengths *plot, double labels_y)
{
    for (gint64 men = 0; men <= plot->ceiling; men += plot->step) {
        g_autofree char *label = adj_locale_group_digits(men);

        adj_plot_canvas_write(canvas, label, plot->frame.x - GAP, adj_strengths_level(plot, men), 1);
        adj_plot_canvas_ink(canvas, NULL, men == 0 ? 0.4F : 0.12F);
        cairo_rectangle(canvas->cr, plot->frame.x, (int) adj_strengths_level(plot, men), plot->frame.width,
                        1);
        cairo_fill(canvas->cr);
    }

    guint last = plot->n_points - 1;
    double right = adj_strengths_x(plot, last);
    double room = adj_plot_canvas_width(canvas, _("Now")) + 4 * GAP;
    guint stride =
        (guint) adj_round_step((gint64) (room / MAX(adj_strengths_x(plot, 1) - plot->frame.x, 0.001)) + 1, 1);
    for (guint point = 0; point < last && right - adj_strengths_x(plot, point) >= room; point += stride) {
        g_autofree char *label = g_strdup_printf(point == 0 ? _("Turn %u") : "%u", point + 1);
        adj_plot_canvas_write(canvas, label, adj_strengths_x(plot, point), labels_y, 0.5);
    }
    adj_plot_canvas_write(canvas, _("Now"), right, labels_y, 0.5);
}

static void take_pen(const AdjPlotCanvas *canvas, guint index)
{
    adj_plot_canvas_ink(canvas, pens[index].color, 1);
    cairo_set_line_width(canvas->cr, 2);
    cairo_set_dash(canvas->cr, pens[index].dashes, pens[index].n_dashes, 0);
}

static void draw_series(const AdjPlotCanvas *canvas, const AdjStrengths *plot, guint index)
{
    take_pen(canvas, index);
    for (guint i = 0; i < plot->n_points; i++)
        cairo_line_to(canvas->cr, adj_strengths_x(plot, i), adj_strengths_y(plot, index, i));
    cairo_stroke(canvas->cr);

    for (guint i = 0; plot->n_points <= MOST_MARKED_POINTS && i < plot->n_points; i++) {
        cairo_arc(canvas->cr, adj_strengths_x(plot, i), adj_strengths_y(plot, index, i), 3, 0, 2 * G_PI);
        cairo_fill(canvas->cr);
    }
}

static void draw_key(const AdjPlotCanvas *canvas, const AdjStrengths *plot, double y)
{
    double x = plot->frame.x;

    for (guint i = 0; i < plot->series->len; i++) {
        const char *name = adj_strengths_series(plot, i)->short_name;

        take_pen(canvas, i);
        cairo_move_to(canvas->cr, x, y);
        cairo_line_to(canvas->cr, x + KEY_LINE, y);
        cairo_stroke(canvas->cr);
        adj_plot_canvas_write(canvas, name, x + KEY_LINE + GAP, y, 0);
        x += KEY_LINE + adj_plot_canvas_width(canvas, name) + 4 * GAP;
    }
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

    g_autofree char *widest = adj_locale_group_digits(plot->ceiling);
    double left = adj_plot_canvas_width(&canvas, widest) + GAP;
    double right = width - adj_plot_canvas_width(&canvas, _("Now")) / 2;
    double top = 2 * line;
    double bottom = height - 1.5 * line;
    plot->frame = (AdjBox){left, top, right - left, bottom - top};

    draw_axes(&canvas, plot, height - line / 2);
    draw_key(&canvas, plot, line / 2);
    for (guint i = 0; i < plot->series->len; i++)
        draw_series(&canvas, plot, i);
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
                           series->short_name, first, last);
}

void adj_strength_plot_show(AdjStrengthPlot *self, const AdjContext *context)
{
    g_autoptr(GString) spoken = g_string_new(NULL);

    g_clear_pointer(&self->strengths, adj_strengths_free);
    self->strengths = adj_strengths_new(context, G_N_ELEMENTS(pens), MOST_GRID_LINES);
    for (guint side = 0; side < self->strengths->series->len; side++) {
        g_autofree char *sentence =
            describe(adj_strengths_series(self->strengths, side), adj_tally_counting(context));

        g_string_append_printf(spoken, "%s%s", side > 0 ? " " : "", sentence);
    }
    adj_part_name(GTK_WIDGET(self), spoken->str);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}
