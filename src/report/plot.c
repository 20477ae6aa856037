#include "report/plot.h"

#include <glib/gi18n-lib.h>

#include "platform/locale.h"
#include "report/strength.h"

enum { LEFT = 46, RIGHT = 20, TOP = 8, HEIGHT = 140, MOST_LINES = 6, MOST_TURNS_NAMED = 16, MARKER = 5 };

static const AdjFace axis_face = {.size = 8, .align = PANGO_ALIGN_RIGHT};
static const AdjFace turn_face = {.size = 8, .align = PANGO_ALIGN_CENTER};

typedef struct {
    AdjBlock *block;
    const AdjStrengths *strengths;
    guint stride; /* between the points that are marked */
} Plot;

static gboolean is_marked(const Plot *plot, guint point)
{
    return point == plot->strengths->n_points - 1 ||
           (point % plot->stride == 0 && point + plot->stride < plot->strengths->n_points);
}

static void add_axes(const Plot *plot, gboolean is_over)
{
    for (gint64 men = 0; men <= plot->strengths->ceiling; men += plot->strengths->step) {
        g_autofree char *count = adj_locale_group_digits(men);
        double y = adj_strengths_level(plot->strengths, men);

        adj_block_line(plot->block, (AdjBox){LEFT, y, plot->strengths->frame.width, 0}, men ? 0.25 : 0.7,
                       men ? ADJ_INK_GREY : ADJ_INK_BLACK);
        adj_block_text(plot->block, axis_face, 0, y - 5, LEFT - 6, count);
    }
    for (guint point = 0; point < plot->strengths->n_points; point++) {
        if (!is_marked(plot, point))
            continue;

        g_autofree char *turn = g_strdup_printf("%u", point + 1);
        const char *last = is_over ? _("End") : _("Now");
        adj_block_text(plot->block, turn_face, adj_strengths_x(plot->strengths, point) - RIGHT,
                       TOP + HEIGHT + 4, 2 * RIGHT, point == plot->strengths->n_points - 1 ? last : turn);
    }
}

static double ink_of(guint side)
{
    return side % 2 == 0 ? ADJ_INK_BLACK : ADJ_INK_GREY;
}

/* Black, white, and then crossed. */
static void add_marker(AdjBlock *block, guint side, double x, double y)
{
    AdjBox box = {x - MARKER / 2.0, y - MARKER / 2.0, MARKER, MARKER};

    adj_block_fill(block, box, side == 0 ? ADJ_INK_BLACK : 0);
    adj_block_frame(block, box, 0.7, ADJ_INK_BLACK);
    if (side >= 2)
        adj_block_line(block, box, 0.7, ADJ_INK_BLACK);
}

static void add_series(const Plot *plot, guint side)
{
    for (guint point = 0; point < plot->strengths->n_points; point++) {
        double x = adj_strengths_x(plot->strengths, point);
        double y = adj_strengths_y(plot->strengths, side, point);

        if (point + 1 < plot->strengths->n_points) {
            double next = adj_strengths_y(plot->strengths, side, point + 1);
            adj_block_line(plot->block,
                           (AdjBox){x, y, adj_strengths_x(plot->strengths, point + 1) - x, next - y}, 1.4,
                           ink_of(side));
        }
        if (is_marked(plot, point))
            add_marker(plot->block, side, x, y);
    }
}

static void add_key(const Plot *plot, guint side, const char *name)
{
    double y = plot->block->height + 2;

    adj_block_line(plot->block, (AdjBox){LEFT, y + 6, 24, 0}, 1.4, ink_of(side));
    add_marker(plot->block, side, LEFT + 12, y + 6);
    adj_block_text(plot->block, (AdjFace){.size = 9}, LEFT + 30, y, plot->strengths->frame.width - 30, name);
}

AdjBlock *adj_strength_plot_block(const AdjContext *context, double width)
{
    g_autoptr(AdjStrengths) strengths = adj_strengths_new(context, G_MAXUINT, MOST_LINES);
    Plot plot = {adj_block_new(), strengths, (guint) adj_round_step(strengths->n_points, MOST_TURNS_NAMED)};

    strengths->frame = (AdjBox){LEFT, TOP, width - LEFT - RIGHT, HEIGHT};
    add_axes(&plot, adj_record_flag(adj_state_game(context->state), ADJ_GAME_OVER));
    for (guint side = 0; side < strengths->series->len; side++) {
        add_series(&plot, side);
        add_key(&plot, side, adj_strengths_series(strengths, side)->name);
    }
    return plot.block;
}
