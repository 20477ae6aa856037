#include "report/plot.h"

#include "report/strength.h"

enum { HEIGHT = 190, LINE_HEIGHT = 12, MARKER = 5 };

static const AdjFace face = {.size = 8, .one_line = TRUE};

static double text_width(gpointer block, const char *text)
{
    return adj_text_width(face, text);
}

static void add_text(gpointer block, const char *text, AdjPoint at)
{
    adj_block_text(block, face, at.x, at.y - 5, adj_text_width(face, text) + 1, text);
}

static void add_rule(gpointer block, AdjPoint start, double length, gboolean is_axis)
{
    adj_block_line(block, (AdjBox){start.x, start.y, length, 0}, is_axis ? 0.7 : 0.25,
                   is_axis ? ADJ_INK_BLACK : ADJ_INK_GREY);
}

static void add_trace(gpointer block, guint side, const AdjPoint *points, guint n_points)
{
    for (guint i = 1; i < n_points; i++) {
        AdjPoint from = points[i - 1];
        AdjBox span = {from.x, from.y, points[i].x - from.x, points[i].y - from.y};

        adj_block_line(block, span, 1.4, side % 2 == 0 ? ADJ_INK_BLACK : ADJ_INK_GREY);
    }
}

/* Black, white, and then crossed. */
static void add_marker(gpointer block, guint side, AdjPoint at)
{
    AdjBox box = {at.x - MARKER / 2.0, at.y - MARKER / 2.0, MARKER, MARKER};

    adj_block_fill(block, box, side == 0 ? ADJ_INK_BLACK : 0);
    adj_block_frame(block, box, 0.7, ADJ_INK_BLACK);
    if (side >= 2)
        adj_block_line(block, box, 0.7, ADJ_INK_BLACK);
}

AdjBlock *adj_strength_plot_block(const AdjContext *context, double width)
{
    g_autoptr(AdjStrengths) strengths = adj_strengths_new(context, G_MAXUINT);
    AdjBlock *block = adj_block_new();
    AdjPlotSurface surface = {block, LINE_HEIGHT, text_width, add_text, add_rule, add_trace, add_marker};

    adj_strengths_draw(strengths, &surface, width, HEIGHT);
    return block;
}
