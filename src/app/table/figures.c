#include "app/table/figures.h"

#include "app/widgets/widgets.h"

/* Drawing is on a grid, one cell of which is a pixel at the usual text size. */
enum {
    HEIGHT = 17,
    MAN_WIDTH = 8,
    GUN_WIDTH = 20,
    STAND_GAP = 5,
    BAR_WIDTH = 36,
    MOST_WIDTH = 150,
    USUAL_FONT_PIXELS = 15,
};

/* Figures may be drawn this much narrower before they give way to the bar. */
#define TIGHTEST 0.6
/* They are a little lighter than text. */
#define INK 0.85

typedef enum { PRESENT, STRAGGLING, LOST } Fate;

typedef struct {
    GtkWidget *widget;
    const GArray *stands; /* AdjStand */
    gboolean guns;
    gboolean is_bar; /* whatever the room */
} Drawing;

static int figures_of(const AdjStand *stand)
{
    return stand->present + stand->straggling + stand->lost;
}

static AdjStand total_of(const Drawing *self)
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

static int figure_width(const Drawing *self)
{
    return self->guns ? GUN_WIDTH : MAN_WIDTH;
}

static int full_width(const Drawing *self)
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

static void set_ink(const Drawing *self, cairo_t *cr, Fate fate, double strength)
{
    static const char *const colors[] = {
        [PRESENT] = NULL, [STRAGGLING] = "warning_color", [LOST] = "error_color"};
    GdkRGBA color = adj_widget_color(self->widget, colors[fate]);

    color.alpha = (float) (strength * INK);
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

static void draw_figure(const Drawing *self, cairo_t *cr, Fate fate)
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
static void draw_stand(const Drawing *self, cairo_t *cr, const AdjStand *stand)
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

static void draw_bar(const Drawing *self, cairo_t *cr, double width)
{
    AdjStand total = total_of(self);
    double each = width / MAX(figures_of(&total), 1);

    set_ink(self, cr, PRESENT, 0.65);
    cairo_rectangle(cr, 0, 5, each * total.present, 7);
    cairo_fill(cr);

    set_ink(self, cr, LOST, 1);
    cairo_rectangle(cr, width - each * total.lost, 10, each * total.lost, 2);
    cairo_fill(cr);

    if (total.straggling > 0) {
        set_ink(self, cr, STRAGGLING, 1);
        cairo_set_line_width(cr, 1);
        cairo_rectangle(cr, each * total.present, 5.5, each * total.straggling, 6);
        cairo_stroke(cr);
    }
}

static Drawing drawing_of(GtkWidget *widget, AdjWho who, const AdjView *view)
{
    gboolean guns = who == ADJ_WHO_ARTILLERY;

    return (Drawing){widget, view->stands, guns,
                     (who & ADJ_WHO_FORMATION) || (!guns && view->track.boxes > 0)};
}

AdjFiguresSize adj_figures_measure(GtkWidget *widget, AdjWho who, const AdjView *view)
{
    if (view->stands->len == 0 || !view->strength)
        return (AdjFiguresSize){0};

    Drawing drawing = drawing_of(widget, who, view);
    double cell = cell_size(widget);
    int width = MIN(full_width(&drawing), MOST_WIDTH);

    return (AdjFiguresSize){(int) (cell * MIN(width, BAR_WIDTH)),
                            (int) (cell * full_width(&drawing) * TIGHTEST) + 1, (int) (cell * width),
                            (int) (cell * HEIGHT)};
}

void adj_figures_draw(GtkWidget *widget, GtkSnapshot *snapshot, AdjWho who, const AdjView *view,
                      const graphene_rect_t *bounds)
{
    Drawing drawing = drawing_of(widget, who, view);
    double cell = cell_size(widget);
    double width = bounds->size.width / cell;
    double squeeze = MIN(1.0, width / full_width(&drawing));
    cairo_t *cr = gtk_snapshot_append_cairo(snapshot, bounds);

    cairo_translate(cr, bounds->origin.x, bounds->origin.y);
    cairo_scale(cr, cell, cell);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    if (drawing.is_bar || squeeze < TIGHTEST) {
        draw_bar(&drawing, cr, width);
    } else {
        cairo_scale(cr, squeeze, 1);
        for (guint i = 0; i < view->stands->len; i++)
            draw_stand(&drawing, cr, &g_array_index(view->stands, AdjStand, i));
    }
    cairo_destroy(cr);
}
