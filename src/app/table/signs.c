#include "app/table/signs.h"

/* The side of the square, in the units of the drawings. */
#define GRID 14.0

typedef struct {
    double x;
    double y;
} Point;

static void trace_three(cairo_t *cr, Point first, Point second, Point third)
{
    cairo_move_to(cr, first.x, first.y);
    cairo_line_to(cr, second.x, second.y);
    cairo_line_to(cr, third.x, third.y);
}

static void trace_circle(cairo_t *cr, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, GRID / 2, GRID / 2, radius, 0, 2 * G_PI);
}

static void trace_crosshair(cairo_t *cr)
{
    trace_circle(cr, 4.2);
    cairo_move_to(cr, 7, 1);
    cairo_line_to(cr, 7, 13);
    cairo_move_to(cr, 1, 7);
    cairo_line_to(cr, 13, 7);
}

/* Half full, or empty and struck out. */
static void draw_cartridge(cairo_t *cr, gboolean is_empty)
{
    cairo_set_line_width(cr, 1);
    if (is_empty) {
        cairo_move_to(cr, 2, 12);
        cairo_line_to(cr, 12, 3);
    } else {
        cairo_rectangle(cr, 4.5, 8, 5, 4.5);
        cairo_fill(cr);
    }
    trace_three(cr, (Point){9.5, 5}, (Point){9.5, 12.5}, (Point){4.5, 12.5});
    cairo_line_to(cr, 4.5, 5);
    cairo_curve_to(cr, 5, 0.5, 9, 0.5, 9.5, 5);
}

/* What it leaves traced is to be stroked. */
static void draw(cairo_t *cr, AdjSign sign)
{
    switch (sign) {
    case ADJ_SIGN_FOLDED:
        trace_three(cr, (Point){5.5, 3.5}, (Point){9, 7}, (Point){5.5, 10.5});
        break;
    case ADJ_SIGN_UNFOLDED:
        trace_three(cr, (Point){3.5, 5.5}, (Point){7, 9}, (Point){10.5, 5.5});
        break;
    case ADJ_SIGN_YET_TO_ACT:
        trace_circle(cr, 3.2);
        break;
    case ADJ_SIGN_ACTING:
        trace_three(cr, (Point){3.5, 2.5}, (Point){11.5, 7}, (Point){3.5, 11.5});
        cairo_close_path(cr);
        cairo_fill_preserve(cr);
        break;
    case ADJ_SIGN_ACTED:
        trace_three(cr, (Point){2.5, 7.5}, (Point){5.5, 10.5}, (Point){11.5, 4});
        break;
    case ADJ_SIGN_NAMED:
        trace_circle(cr, 3.8);
        cairo_fill_preserve(cr);
        break;
    case ADJ_SIGN_TARGET:
        trace_crosshair(cr);
        break;
    case ADJ_SIGN_LOW_AMMUNITION:
    case ADJ_SIGN_NO_AMMUNITION:
        draw_cartridge(cr, sign == ADJ_SIGN_NO_AMMUNITION);
        break;
    }
}

void adj_sign_draw(GtkSnapshot *snapshot, AdjSign sign, const GdkRGBA *color, const graphene_rect_t *square)
{
    cairo_t *cr = gtk_snapshot_append_cairo(snapshot, square);

    cairo_translate(cr, square->origin.x, square->origin.y);
    cairo_scale(cr, square->size.width / GRID, square->size.width / GRID);
    cairo_set_line_width(cr, 1.5);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    gdk_cairo_set_source_rgba(cr, color);
    draw(cr, sign);
    cairo_stroke(cr);
    cairo_destroy(cr);
}
