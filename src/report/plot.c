#include "report/plot.h"

#include <glib/gi18n-lib.h>

#include "engine/army/tally.h"
#include "platform/locale.h"

enum { LEFT = 46, RIGHT = 20, TOP = 8, HEIGHT = 140, MOST_LINES = 6, MOST_TURNS_NAMED = 16, MARKER = 5 };

static const AdjFace axis_face = {.size = 8, .align = PANGO_ALIGN_RIGHT};
static const AdjFace turn_face = {.size = 8, .align = PANGO_ALIGN_CENTER};

typedef struct {
    AdjBlock *block;
    double width; /* between the axes */
    gint64 top;   /* men */
    guint n_points;
    guint stride; /* between the points that are marked */
} Plot;

/* The least of 1, 2, 5, 10, 20… that covers the total in so many steps. */
static gint64 round_step(gint64 total, gint64 most_steps)
{
    static const int leads[] = {1, 2, 5};

    for (gint64 power = 1;; power *= 10)
        for (guint i = 0; i < G_N_ELEMENTS(leads); i++)
            if (leads[i] * power * most_steps >= total)
                return leads[i] * power;
}

static double x_of(const Plot *plot, guint point)
{
    return LEFT + plot->width * point / (plot->n_points - 1);
}

static double y_of(const Plot *plot, gint64 men)
{
    return TOP + HEIGHT * (1 - (double) men / (double) plot->top);
}

static gboolean is_marked(const Plot *plot, guint point)
{
    return point == plot->n_points - 1 ||
           (point % plot->stride == 0 && point + plot->stride < plot->n_points);
}

static void add_axes(const Plot *plot, gint64 step, gboolean is_over)
{
    for (gint64 men = 0; men <= plot->top; men += step) {
        g_autofree char *count = adj_locale_group_digits(men);

        adj_block_line(plot->block, (AdjBox){LEFT, y_of(plot, men), plot->width, 0}, men ? 0.25 : 0.7,
                       men ? ADJ_INK_GREY : ADJ_INK_BLACK);
        adj_block_text(plot->block, axis_face, 0, y_of(plot, men) - 5, LEFT - 6, count);
    }
    for (guint point = 0; point < plot->n_points; point++) {
        if (!is_marked(plot, point))
            continue;

        g_autofree char *turn = g_strdup_printf("%u", point + 1);
        const char *last = is_over ? _("End") : _("Now");
        adj_block_text(plot->block, turn_face, x_of(plot, point) - RIGHT, TOP + HEIGHT + 4, 2 * RIGHT,
                       point == plot->n_points - 1 ? last : turn);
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

static void add_series(const Plot *plot, guint side, const GArray *men)
{
    for (guint point = 0; point < men->len; point++) {
        double x = x_of(plot, point);
        double y = y_of(plot, g_array_index(men, gint64, point));

        if (point + 1 < men->len) {
            double next = y_of(plot, g_array_index(men, gint64, point + 1));
            adj_block_line(plot->block, (AdjBox){x, y, x_of(plot, point + 1) - x, next - y}, 1.4,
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
    adj_block_text(plot->block, (AdjFace){.size = 9}, LEFT + 30, y, plot->width - 30, name);
}

static void drop_series(gpointer series)
{
    g_array_unref(series);
}

AdjBlock *adj_strength_plot_block(const AdjContext *context, double width)
{
    g_autoptr(GPtrArray) sides = adj_army_sides(context->state);
    g_autoptr(GPtrArray) series = g_ptr_array_new_with_free_func(drop_series);
    Plot plot = {adj_block_new(), width - LEFT - RIGHT, .top = 1, .n_points = 2};

    for (guint side = 0; side < sides->len; side++) {
        GArray *men = adj_tally_by_turn(context, sides->pdata[side]);

        for (guint i = 0; i < men->len; i++)
            plot.top = MAX(plot.top, g_array_index(men, gint64, i));
        plot.n_points = men->len;
        g_ptr_array_add(series, men);
    }
    gint64 step = round_step(plot.top, MOST_LINES);
    plot.top = (plot.top + step - 1) / step * step;
    plot.stride = (guint) round_step(plot.n_points, MOST_TURNS_NAMED);

    add_axes(&plot, step, adj_record_flag(adj_state_game(context->state), ADJ_GAME_OVER));
    for (guint side = 0; side < sides->len; side++) {
        add_series(&plot, side, series->pdata[side]);
        add_key(&plot, side, adj_record_name(sides->pdata[side]));
    }
    return plot.block;
}
