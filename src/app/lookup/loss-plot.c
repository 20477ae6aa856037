#include "app/lookup/loss-plot.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "app/widgets/plot-canvas.h"
#include "app/widgets/widgets.h"
#include "engine/resolve/loss-curve.h"
#include "engine/wording.h"

enum { GAP = 6, MOST_GRID_LINES = 4, LINES_HIGH = 12, LINES_WIDE = 12, DOT = 4 };

struct _AdjLossPlot {
    GtkWidget parent_instance;

    GArray *steps; /* AdjLossStep */
    AdjValue distance;
    AdjMeasure measure;
};

G_DEFINE_FINAL_TYPE(AdjLossPlot, adj_loss_plot, GTK_TYPE_WIDGET)

typedef struct {
    AdjLossPlot *plot;
    AdjPlotCanvas canvas;
    double line; /* the height of one of text */
    double left, right, top, bottom;
    double reach; /* the distance at the right */
    double rung;  /* losses between grid lines */
    int n_rungs;
} Canvas;

static const AdjLossStep *step_at(const AdjLossPlot *self, guint index)
{
    return &g_array_index(self->steps, AdjLossStep, index);
}

static char *word_losses(double losses)
{
    return g_strdup_printf("%.2f", losses);
}

static double x_of(const Canvas *canvas, AdjFraction length)
{
    return canvas->left +
           (canvas->right - canvas->left) * MIN(adj_fraction_to_double(length) / canvas->reach, 1);
}

static double y_of(const Canvas *canvas, double losses)
{
    return canvas->bottom - (canvas->bottom - canvas->top) * losses / (canvas->rung * canvas->n_rungs);
}

/* The least of 0.01, 0.02, 0.05, 0.1 … that is at least `wanted`. */
static double round_rung(double wanted)
{
    double power = pow(10, floor(log10(MAX(wanted, 0.01))));

    if (wanted <= 2 * power)
        return wanted <= power ? power : 2 * power;
    return wanted <= 5 * power ? 5 * power : 10 * power;
}

static void draw_axes(const Canvas *canvas)
{
    static const char *const titles[] = {[ADJ_INCHES] = N_("Distance in inches"),
                                         [ADJ_CENTIMETRES] = N_("Distance in centimetres"),
                                         [ADJ_HEXES] = N_("Distance in hexes"),
                                         [ADJ_SQUARES] = N_("Distance in squares")};

    for (int i = 0; i <= canvas->n_rungs; i++) {
        g_autofree char *label = g_strdup_printf("%g", i * canvas->rung);
        double y = y_of(canvas, i * canvas->rung);

        adj_plot_canvas_write(&canvas->canvas, label, canvas->left - GAP, y, 1);
        adj_plot_canvas_ink(&canvas->canvas, NULL, i == 0 ? 0.4F : 0.12F);
        cairo_rectangle(canvas->canvas.cr, canvas->left, floor(y), canvas->right - canvas->left, 1);
        cairo_fill(canvas->canvas.cr);
    }

    double free_up_to = G_MAXDOUBLE;

    for (guint i = canvas->plot->steps->len; i > 0; i--) {
        g_autofree char *label =
            adj_length_number(step_at(canvas->plot, i - 1)->limit, canvas->plot->measure);
        double x = x_of(canvas, step_at(canvas->plot, i - 1)->limit);
        double half = adj_plot_canvas_width(&canvas->canvas, label) / 2;

        if (x + half > free_up_to)
            continue;
        adj_plot_canvas_write(&canvas->canvas, label, x, canvas->bottom + 0.7 * canvas->line, 0.5);
        free_up_to = x - half - GAP;
    }
    adj_plot_canvas_write(&canvas->canvas, _("Expected losses"), 0, canvas->line / 2, 0);
    adj_plot_canvas_write(&canvas->canvas, _(titles[canvas->plot->measure]),
                          (canvas->left + canvas->right) / 2, canvas->bottom + 1.7 * canvas->line, 0.5);
}

static void draw_steps(const Canvas *canvas)
{
    double x = canvas->left;

    for (guint i = 0; i < canvas->plot->steps->len; i++) {
        const AdjLossStep *step = step_at(canvas->plot, i);

        cairo_line_to(canvas->canvas.cr, x, y_of(canvas, step->losses));
        x = x_of(canvas, step->limit);
        cairo_line_to(canvas->canvas.cr, x, y_of(canvas, step->losses));
    }
    cairo_line_to(canvas->canvas.cr, x, canvas->bottom);
    adj_plot_canvas_ink(&canvas->canvas, "accent_color", 1);
    cairo_set_line_width(canvas->canvas.cr, 2);
    cairo_stroke_preserve(canvas->canvas.cr);
    cairo_line_to(canvas->canvas.cr, canvas->left, canvas->bottom);
    adj_plot_canvas_ink(&canvas->canvas, "accent_color", 0.15F);
    cairo_fill(canvas->canvas.cr);
}

/* NULL with no distance, or beyond range. */
static const AdjLossStep *present_step(const AdjLossPlot *self)
{
    for (guint i = 0; self->distance.type != ADJ_VALUE_NONE && i < self->steps->len; i++)
        if (adj_fraction_compare(self->distance.number, step_at(self, i)->limit) <= 0)
            return step_at(self, i);
    return NULL;
}

static void draw_mark(const Canvas *canvas, const AdjLossStep *step)
{
    g_autofree char *losses = word_losses(step->losses);
    g_autofree char *distance = adj_length_display(canvas->plot->distance.number, canvas->plot->measure);
    /* Translators: expected losses and a distance, as in "0.75 at 4″". */
    g_autofree char *label = g_strdup_printf(_("%s at %s"), losses, distance);
    double x = x_of(canvas, canvas->plot->distance.number);
    double y = y_of(canvas, step->losses);

    adj_plot_canvas_ink(&canvas->canvas, NULL, 0.9F);
    cairo_rectangle(canvas->canvas.cr, floor(x), y, 1, canvas->bottom - y);
    cairo_fill(canvas->canvas.cr);
    cairo_arc(canvas->canvas.cr, x, y, DOT, 0, 2 * G_PI);
    cairo_fill(canvas->canvas.cr);
    adj_plot_canvas_write(&canvas->canvas, label,
                          MIN(x + GAP, canvas->right - adj_plot_canvas_width(&canvas->canvas, label)),
                          y - 0.7 * canvas->line, 0);
}

static void adj_loss_plot_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    AdjLossPlot *self = ADJ_LOSS_PLOT(widget);
    if (self->steps->len == 0)
        return;

    double most = 0;
    for (guint i = 0; i < self->steps->len; i++)
        most = MAX(most, step_at(self, i)->losses);

    float width = (float) gtk_widget_get_width(widget);
    float height = (float) gtk_widget_get_height(widget);
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, NULL);
    Canvas canvas = {
        .plot = self,
        .canvas = {widget, gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, width, height)),
                   layout},
        .line = adj_widget_line_height(widget),
        .reach = adj_fraction_to_double(step_at(self, self->steps->len - 1)->limit),
        .rung = round_rung(most / MOST_GRID_LINES),
    };
    canvas.n_rungs = MAX((int) ceil(most / canvas.rung), 1);
    canvas.top = 2.3 * canvas.line;
    canvas.bottom = height - 2.2 * canvas.line;
    canvas.left = adj_plot_canvas_width(&canvas.canvas, "0.00") + GAP;
    canvas.right = width - adj_plot_canvas_width(&canvas.canvas, "00");

    draw_axes(&canvas);
    draw_steps(&canvas);
    if (present_step(self))
        draw_mark(&canvas, present_step(self));
    cairo_destroy(canvas.canvas.cr);
}

static void adj_loss_plot_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                                  int *natural, int *minimum_baseline, int *natural_baseline)
{
    *minimum = *natural =
        (orientation == GTK_ORIENTATION_VERTICAL ? LINES_HIGH : LINES_WIDE) * adj_widget_line_height(widget);
}

static char *describe(const AdjLossPlot *self, const AdjContext *context)
{
    GString *text = g_string_new(_("Expected losses against distance."));

    for (guint i = 0; i < self->steps->len; i++) {
        g_autofree char *band = adj_word_value(context, step_at(self, i)->band);
        g_autofree char *limit = adj_length_display(step_at(self, i)->limit, self->measure);
        g_autofree char *losses = word_losses(step_at(self, i)->losses);

        g_string_append_c(text, '\n');
        /* Translators: a band, its limit and the losses expected, as in "Close, up to 2″: 0.75." */
        g_string_append_printf(text, _("%s, up to %s: %s."), band, limit, losses);
    }
    return g_string_free(text, FALSE);
}

gboolean adj_loss_plot_show(AdjLossPlot *self, const AdjContext *context, const AdjRuling *ruling)
{
    self->measure = adj_measure_shown(context->charts->measure);
    g_array_unref(self->steps);
    self->steps = adj_loss_curve(context, ruling);
    self->distance = ruling->ruler ? ruling->ruler->distance : ADJ_NONE;

    g_autofree char *words = describe(self, context);

    adj_part_name(GTK_WIDGET(self), words);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self), words);
    gtk_widget_queue_draw(GTK_WIDGET(self));
    return self->steps->len > 0;
}

static void adj_loss_plot_finalize(GObject *object)
{
    g_array_unref(ADJ_LOSS_PLOT(object)->steps);
    G_OBJECT_CLASS(adj_loss_plot_parent_class)->finalize(object);
}

static void adj_loss_plot_class_init(AdjLossPlotClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = adj_loss_plot_finalize;
    widget_class->measure = adj_loss_plot_measure;
    widget_class->snapshot = adj_loss_plot_snapshot;
    gtk_widget_class_set_css_name(widget_class, "lossplot");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void adj_loss_plot_init(AdjLossPlot *self)
{
    self->steps = g_array_new(FALSE, FALSE, sizeof(AdjLossStep));
}
