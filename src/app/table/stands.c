#include "app/table/stands.h"

#include "app/widgets/widgets.h"

/* Drawing is on a grid, one cell of which is a pixel at the usual text size. */
enum {
    HEIGHT = 17,
    MAN_WIDTH = 8,
    GUN_WIDTH = 20,
    STAND_GAP = 5,
    BAR_WIDTH = 48,
    MOST_WIDTH = 150,
    USUAL_FONT_PIXELS = 15,
};

/* Figures may be drawn this much narrower before they give way to the bar. */
#define TIGHTEST 0.6

typedef enum { PRESENT, STRAGGLING, LOST } Fate;

struct _AdjStands {
    GtkWidget parent_instance;

    GArray *stands; /* AdjStand */
    gboolean guns;
    gboolean is_bar; /* whatever the room */
};

G_DEFINE_FINAL_TYPE(AdjStands, adj_stands, GTK_TYPE_WIDGET)

static int figures_of(const AdjStand *stand)
{
    return stand->present + stand->straggling + stand->lost;
}

static AdjStand total_of(const AdjStands *self)
{
    AdjStand total = {0};

    for (guint i = 0; i < self->stands->len; i++) {
        const AdjStand *stand = &g_array_index(self->stands, AdjStand, i);
        total.present += stand->present;
        total.straggling += stand->straggling;
        total.lost += stand->lost;
    }
    return total;
}

static int figure_width(const AdjStands *self)
{
    return self->guns ? GUN_WIDTH : MAN_WIDTH;
}

static int full_width(const AdjStands *self)
{
    AdjStand total = total_of(self);
    if (self->is_bar)
        return BAR_WIDTH;
    return MAX(figures_of(&total) * figure_width(self) + ((int) self->stands->len - 1) * STAND_GAP, 1);
}

static double cell_size(GtkWidget *widget)
{
    const PangoFontDescription *font =
        pango_context_get_font_description(gtk_widget_get_pango_context(widget));
    double pixels = (double) pango_font_description_get_size(font) / PANGO_SCALE;

    /* In halves, so that edges stay sharp. */
    return MAX(1.0, (int) (2 * pixels / USUAL_FONT_PIXELS + 0.5) / 2.0);
}

static void adj_stands_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                               int *natural, int *minimum_baseline, int *natural_baseline)
{
    double cell = cell_size(widget);
    int width = MIN(full_width(ADJ_STANDS(widget)), MOST_WIDTH);
    gboolean across = orientation == GTK_ORIENTATION_HORIZONTAL;

    *natural = (int) (cell * (across ? width : HEIGHT));
    *minimum = across ? MIN(*natural, MAX(BAR_WIDTH, (int) (cell * width * TIGHTEST) + 1)) : *natural;
}

static void set_ink(AdjStands *self, cairo_t *cr, Fate fate, double strength)
{
    static const char *const colors[] = {
        [PRESENT] = NULL, [STRAGGLING] = "warning_color", [LOST] = "error_color"};
    GdkRGBA color = adj_widget_color(GTK_WIDGET(self), colors[fate]);

    color.alpha = (float) strength;
    gdk_cairo_set_source_rgba(cr, &color);
}

static void trace_man(cairo_t *cr)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, 4, 2.6, 1.7, 0, 2 * G_PI);
    cairo_move_to(cr, 1.5, 6);
    cairo_line_to(cr, 6.5, 6);
    cairo_line_to(cr, 5.5, 13.5);
    cairo_line_to(cr, 2.5, 13.5);
    cairo_close_path(cr);
}

static void draw_gun(cairo_t *cr, Fate fate)
{
    cairo_set_line_width(cr, 1.5);
    cairo_new_sub_path(cr);
    cairo_arc(cr, 9, 9.5, 3.6, 0, 2 * G_PI);
    cairo_move_to(cr, 9, 9.5);
    cairo_line_to(cr, 1.5, 13.2);
    cairo_stroke(cr);

    cairo_set_line_width(cr, 1);
    cairo_move_to(cr, 5, 4.5);
    cairo_line_to(cr, 18, 2);
    cairo_line_to(cr, 18.3, 3.6);
    cairo_line_to(cr, 5.5, 7);
    cairo_close_path(cr);
    if (fate == PRESENT)
        cairo_fill_preserve(cr);
    cairo_stroke(cr);
}

static void draw_figure(AdjStands *self, cairo_t *cr, Fate fate)
{
    double middle = figure_width(self) / 2.0;

    set_ink(self, cr, fate, 1);
    if (fate == LOST) {
        cairo_set_line_width(cr, 1.3);
        cairo_move_to(cr, middle - 2.5, 8);
        cairo_line_to(cr, middle + 2.5, 13);
        cairo_move_to(cr, middle + 2.5, 8);
        cairo_line_to(cr, middle - 2.5, 13);
        cairo_stroke(cr);
    } else if (self->guns) {
        draw_gun(cr, fate);
    } else {
        cairo_set_line_width(cr, 1);
        trace_man(cr);
        if (fate == PRESENT)
            cairo_fill_preserve(cr);
        cairo_stroke(cr);
    }
}

/* Leaves the origin at the start of the next stand. */
static void draw_stand(AdjStands *self, cairo_t *cr, const AdjStand *stand)
{
    set_ink(self, cr, PRESENT, stand->lost < figures_of(stand) ? 0.45 : 0.15);
    cairo_rectangle(cr, 0, HEIGHT - 2, figures_of(stand) * figure_width(self), 2);
    cairo_fill(cr);

    for (int i = 0; i < figures_of(stand); i++) {
        Fate absent = i < stand->present + stand->straggling ? STRAGGLING : LOST;
        draw_figure(self, cr, i < stand->present ? PRESENT : absent);
        cairo_translate(cr, figure_width(self), 0);
    }
    cairo_translate(cr, STAND_GAP, 0);
}

static void draw_bar(AdjStands *self, cairo_t *cr, double width)
{
    AdjStand total = total_of(self);
    double each = width / MAX(figures_of(&total), 1);

    set_ink(self, cr, PRESENT, 1);
    cairo_rectangle(cr, 0, 4, each * total.present, 9);
    cairo_fill(cr);

    set_ink(self, cr, LOST, 1);
    cairo_rectangle(cr, width - each * total.lost, 11, each * total.lost, 2);
    cairo_fill(cr);

    if (total.straggling > 0) {
        set_ink(self, cr, STRAGGLING, 1);
        cairo_set_line_width(cr, 1);
        cairo_rectangle(cr, each * total.present, 4.5, each * total.straggling, 8);
        cairo_stroke(cr);
    }
}

static void adj_stands_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    AdjStands *self = ADJ_STANDS(widget);
    int width = gtk_widget_get_width(widget);
    double cell = cell_size(widget);
    double squeeze = MIN(1.0, width / cell / full_width(self));
    graphene_rect_t bounds = GRAPHENE_RECT_INIT(0, 0, (float) width, (float) gtk_widget_get_height(widget));
    cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &bounds);

    cairo_scale(cr, cell, cell);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    if (self->is_bar || squeeze < TIGHTEST) {
        draw_bar(self, cr, width / cell);
    } else {
        cairo_scale(cr, squeeze, 1);
        for (guint i = 0; i < self->stands->len; i++)
            draw_stand(self, cr, &g_array_index(self->stands, AdjStand, i));
    }
    cairo_destroy(cr);
}

static void adj_stands_finalize(GObject *object)
{
    g_array_unref(ADJ_STANDS(object)->stands);
    G_OBJECT_CLASS(adj_stands_parent_class)->finalize(object);
}

static void adj_stands_class_init(AdjStandsClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = adj_stands_finalize;
    widget_class->measure = adj_stands_measure;
    widget_class->snapshot = adj_stands_snapshot;
    gtk_widget_class_set_css_name(widget_class, "stands");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void adj_stands_init(AdjStands *self)
{
    self->stands = g_array_new(FALSE, FALSE, sizeof(AdjStand));
}

static gboolean shows(const AdjStands *self, const GArray *stands)
{
    return self->stands->len == stands->len &&
           (stands->len == 0 ||
            memcmp(self->stands->data, stands->data, stands->len * sizeof(AdjStand)) == 0);
}

void adj_stands_show(AdjStands *self, const AdjRecord *record, const AdjView *view)
{
    gboolean guns = record->who == ADJ_WHO_ARTILLERY;
    gboolean is_bar = !guns && view->track.boxes > 0;

    gtk_widget_set_visible(GTK_WIDGET(self), view->stands->len > 0 && view->strength);
    if (guns == self->guns && is_bar == self->is_bar && shows(self, view->stands))
        return;

    self->guns = guns;
    self->is_bar = is_bar;
    g_array_set_size(self->stands, 0);
    g_array_append_vals(self->stands, view->stands->data, view->stands->len);
    adj_part_name(GTK_WIDGET(self), view->strength ? view->strength : "");
    gtk_widget_queue_resize(GTK_WIDGET(self));
}
