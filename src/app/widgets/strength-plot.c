#include "app/widgets/strength-plot.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/plot-canvas.h"
#include "app/widgets/widgets.h"
#include "engine/army/tally.h"
#include "session/count.h"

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

typedef struct {
    const char *name; /* interned */
    GArray *men;      /* gint64 */
} Series;

struct _AdjStrengthPlot {
    GtkWidget parent_instance;

    GArray *series; /* Series */
    guint n_points;
    gint64 most_men;
};

G_DEFINE_FINAL_TYPE(AdjStrengthPlot, adj_strength_plot, GTK_TYPE_WIDGET)

typedef struct {
    AdjStrengthPlot *plot;
    AdjPlotCanvas canvas;
    double left, right, top, bottom;
    gint64 step; /* men between grid lines */
    gint64 ceiling;
} Canvas;

static double x_of(const Canvas *canvas, guint point)
{
    return canvas->left + (canvas->right - canvas->left) * point / (canvas->plot->n_points - 1);
}

static double y_of(const Canvas *canvas, gint64 men)
{
    return canvas->bottom - (canvas->bottom - canvas->top) * (double) men / (double) canvas->ceiling;
}

/* The least of 1, 2, 5, 10, 20 … that is at least `wanted`. */
static gint64 round_step(gint64 wanted)
{
    for (gint64 power = 1;; power *= 10) {
        if (wanted <= power)
            return power;
        if (wanted <= 2 * power)
            return 2 * power;
        if (wanted <= 5 * power)
            return 5 * power;
    }
}

static void draw_axes(const Canvas *canvas, double labels_y)
{
    for (gint64 men = 0; men <= canvas->ceiling; men += canvas->step) {
        g_autofree char *label = adj_count_display(men);

        adj_plot_canvas_write(&canvas->canvas, label, canvas->left - GAP, y_of(canvas, men), 1);
        adj_plot_canvas_ink(&canvas->canvas, NULL, men == 0 ? 0.4F : 0.12F);
        cairo_rectangle(canvas->canvas.cr, canvas->left, (int) y_of(canvas, men),
                        canvas->right - canvas->left, 1);
        cairo_fill(canvas->canvas.cr);
    }

    guint last = canvas->plot->n_points - 1;
    double room = adj_plot_canvas_width(&canvas->canvas, _("Now")) + 4 * GAP;
    guint stride = (guint) round_step((gint64) (room / MAX(x_of(canvas, 1) - canvas->left, 0.001)) + 1);
    for (guint point = 0; point < last && canvas->right - x_of(canvas, point) >= room; point += stride) {
        g_autofree char *label = g_strdup_printf(point == 0 ? _("Turn %u") : "%u", point + 1);
        adj_plot_canvas_write(&canvas->canvas, label, x_of(canvas, point), labels_y, 0.5);
    }
    adj_plot_canvas_write(&canvas->canvas, _("Now"), canvas->right, labels_y, 0.5);
}

static void take_pen(const Canvas *canvas, guint index)
{
    adj_plot_canvas_ink(&canvas->canvas, pens[index].color, 1);
    cairo_set_line_width(canvas->canvas.cr, 2);
    cairo_set_dash(canvas->canvas.cr, pens[index].dashes, pens[index].n_dashes, 0);
}

static void draw_series(const Canvas *canvas, guint index)
{
    const GArray *men = g_array_index(canvas->plot->series, Series, index).men;

    take_pen(canvas, index);
    for (guint i = 0; i < men->len; i++)
        cairo_line_to(canvas->canvas.cr, x_of(canvas, i), y_of(canvas, g_array_index(men, gint64, i)));
    cairo_stroke(canvas->canvas.cr);

    for (guint i = 0; men->len <= MOST_MARKED_POINTS && i < men->len; i++) {
        cairo_arc(canvas->canvas.cr, x_of(canvas, i), y_of(canvas, g_array_index(men, gint64, i)), 3, 0,
                  2 * G_PI);
        cairo_fill(canvas->canvas.cr);
    }
}

static void draw_key(const Canvas *canvas, double y)
{
    double x = canvas->left;

    for (guint i = 0; i < canvas->plot->series->len; i++) {
        const char *name = g_array_index(canvas->plot->series, Series, i).name;

        take_pen(canvas, i);
        cairo_move_to(canvas->canvas.cr, x, y);
        cairo_line_to(canvas->canvas.cr, x + KEY_LINE, y);
        cairo_stroke(canvas->canvas.cr);
        adj_plot_canvas_write(&canvas->canvas, name, x + KEY_LINE + GAP, y, 0);
        x += KEY_LINE + adj_plot_canvas_width(&canvas->canvas, name) + 4 * GAP;
    }
}

static void adj_strength_plot_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    AdjStrengthPlot *self = ADJ_STRENGTH_PLOT(widget);
    if (self->n_points < 2)
        return;

    float width = (float) gtk_widget_get_width(widget);
    float height = (float) gtk_widget_get_height(widget);
    double line = adj_widget_line_height(widget);
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, NULL);
    Canvas canvas = {
        .plot = self,
        .canvas = {widget, gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, width, height)),
                   layout},
        .top = 2 * line,
        .bottom = height - 1.5 * line,
        .step = round_step((self->most_men + MOST_GRID_LINES - 1) / MOST_GRID_LINES),
    };
    canvas.ceiling = MAX((self->most_men + canvas.step - 1) / canvas.step, 1) * canvas.step;

    g_autofree char *widest = adj_count_display(canvas.ceiling);
    canvas.left = adj_plot_canvas_width(&canvas.canvas, widest) + GAP;
    canvas.right = width - adj_plot_canvas_width(&canvas.canvas, _("Now")) / 2;

    draw_axes(&canvas, height - line / 2);
    draw_key(&canvas, line / 2);
    for (guint i = 0; i < self->series->len; i++)
        draw_series(&canvas, i);
    cairo_destroy(canvas.canvas.cr);
}

static void adj_strength_plot_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                      int *minimum, int *natural, int *minimum_baseline,
                                      int *natural_baseline)
{
    *minimum = *natural = LINES_HIGH * adj_widget_line_height(widget);
}

static void adj_strength_plot_finalize(GObject *object)
{
    g_array_unref(ADJ_STRENGTH_PLOT(object)->series);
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

static void series_clear(gpointer data)
{
    g_array_unref(((Series *) data)->men);
}

static void adj_strength_plot_init(AdjStrengthPlot *self)
{
    self->series = g_array_new(FALSE, FALSE, sizeof(Series));
    g_array_set_clear_func(self->series, series_clear);
}

static char *describe(const Series *series, AdjCounting counting)
{
    g_autofree char *first = adj_count_display(g_array_index(series->men, gint64, 0));
    g_autofree char *last = adj_count_display(g_array_index(series->men, gint64, series->men->len - 1));

    return g_strdup_printf(counting == ADJ_IN_UNITS ? _("%1$s: %2$s units at the start, %3$s now.")
                                                    : _("%1$s: %2$s men at the start, %3$s now."),
                           series->name, first, last);
}

void adj_strength_plot_show(AdjStrengthPlot *self, const AdjContext *context)
{
    g_autoptr(GPtrArray) sides = adj_army_sides(context->state);
    g_autoptr(GString) spoken = g_string_new(NULL);

    g_array_set_size(self->series, 0);
    self->most_men = 0;
    for (guint side = 0; side < MIN(sides->len, G_N_ELEMENTS(pens)); side++) {
        Series series = {adj_record_short_name(sides->pdata[side]),
                         adj_tally_by_turn(context, sides->pdata[side])};
        g_autofree char *sentence = describe(&series, adj_tally_counting(context));

        g_string_append_printf(spoken, "%s%s", side > 0 ? " " : "", sentence);
        g_array_append_val(self->series, series);
        self->n_points = series.men->len;
        for (guint i = 0; i < series.men->len; i++)
            self->most_men = MAX(self->most_men, g_array_index(series.men, gint64, i));
    }
    adj_part_name(GTK_WIDGET(self), spoken->str);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}
