#include "report/strength.h"

#include <glib/gi18n-lib.h>

#include "engine/army/tally.h"
#include "platform/locale.h"

enum { GAP = 8, KEY_LINE = 26, MOST_GRID_LINES = 4, MOST_MARKED_POINTS = 40 };

typedef struct {
    const AdjStrengths *strengths;
    const AdjPlotSurface *surface;
    AdjBox frame; /* what the axes enclose */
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

static void series_clear(gpointer series)
{
    g_array_unref(((AdjStrengthSeries *) series)->men);
}

AdjStrengths *adj_strengths_new(const AdjContext *context, guint most_sides)
{
    g_autoptr(GPtrArray) sides = adj_army_sides(context->state);
    AdjStrengths *strengths = g_new0(AdjStrengths, 1);
    gint64 most_men = 1;

    strengths->series = g_array_new(FALSE, FALSE, sizeof(AdjStrengthSeries));
    g_array_set_clear_func(strengths->series, series_clear);
    strengths->n_points = 2;
    for (guint i = 0; i < MIN(sides->len, most_sides); i++) {
        const AdjRecord *side = sides->pdata[i];
        AdjStrengthSeries series = {adj_record_short_name(side), adj_tally_by_turn(context, side)};

        g_array_append_val(strengths->series, series);
        strengths->n_points = series.men->len;
        for (guint point = 0; point < series.men->len; point++)
            most_men = MAX(most_men, g_array_index(series.men, gint64, point));
    }
    strengths->step = round_step(most_men, MOST_GRID_LINES);
    strengths->ceiling = (most_men + strengths->step - 1) / strengths->step * strengths->step;
    strengths->is_over = adj_record_flag(adj_state_game(context->state), ADJ_GAME_OVER);
    return strengths;
}

void adj_strengths_free(AdjStrengths *strengths)
{
    g_array_unref(strengths->series);
    g_free(strengths);
}

const AdjStrengthSeries *adj_strengths_series(const AdjStrengths *strengths, guint side)
{
    return &g_array_index(strengths->series, AdjStrengthSeries, side);
}

static double x_of(const Plot *plot, guint point)
{
    return plot->frame.x + plot->frame.width * point / (plot->strengths->n_points - 1);
}

static double y_of(const Plot *plot, gint64 men)
{
    return plot->frame.y + plot->frame.height * (1 - (double) men / (double) plot->strengths->ceiling);
}

static double width_of(const Plot *plot, const char *text)
{
    return plot->surface->text_width(plot->surface->data, text);
}

static void write_at(const Plot *plot, const char *text, double x, double y)
{
    plot->surface->write(plot->surface->data, text, (AdjPoint){x, y});
}

static const char *last_label(const Plot *plot)
{
    return plot->strengths->is_over ? _("End") : _("Now");
}

/* Gives the y beneath it. */
static double draw_key(const Plot *plot)
{
    const AdjPlotSurface *surface = plot->surface;
    AdjPoint at = {plot->frame.x, surface->line_height / 2};

    for (guint side = 0; side < plot->strengths->series->len; side++) {
        const char *name = adj_strengths_series(plot->strengths, side)->name;
        double width = KEY_LINE + GAP + width_of(plot, name);

        if (side > 0 && at.x + width > plot->frame.x + plot->frame.width)
            at = (AdjPoint){plot->frame.x, at.y + surface->line_height};
        surface->trace(surface->data, side, (AdjPoint[]){at, {at.x + KEY_LINE, at.y}}, 2);
        surface->mark(surface->data, side, (AdjPoint){at.x + KEY_LINE / 2.0, at.y});
        write_at(plot, name, at.x + KEY_LINE + GAP, at.y);
        at.x += width + 3 * GAP;
    }
    return at.y + surface->line_height / 2;
}

static void draw_grid(const Plot *plot)
{
    for (gint64 men = 0; men <= plot->strengths->ceiling; men += plot->strengths->step) {
        g_autofree char *label = adj_locale_group_digits(men);
        AdjPoint start = {plot->frame.x, y_of(plot, men)};

        write_at(plot, label, start.x - GAP - width_of(plot, label), start.y);
        plot->surface->rule(plot->surface->data, start, plot->frame.width, men == 0);
    }
}

/* As many as there is room for. */
static void name_turns(const Plot *plot, double y)
{
    guint last = plot->strengths->n_points - 1;
    double right = x_of(plot, last);
    double room = width_of(plot, last_label(plot)) + 4 * GAP;
    double spacing = MAX(plot->frame.width / last, 0.001);
    guint stride = (guint) round_step((gint64) (room / spacing) + 1, 1);

    for (guint point = 0; point < last && right - x_of(plot, point) >= room; point += stride) {
        g_autofree char *label = g_strdup_printf(point == 0 ? _("Turn %u") : "%u", point + 1);

        write_at(plot, label, x_of(plot, point) - width_of(plot, label) / 2, y);
    }
    write_at(plot, last_label(plot), right - width_of(plot, last_label(plot)) / 2, y);
}

static void draw_series(const Plot *plot, guint side)
{
    const GArray *men = adj_strengths_series(plot->strengths, side)->men;
    g_autofree AdjPoint *points = g_new(AdjPoint, men->len);
    guint stride = (guint) round_step(men->len, MOST_MARKED_POINTS);

    for (guint i = 0; i < men->len; i++)
        points[i] = (AdjPoint){x_of(plot, i), y_of(plot, g_array_index(men, gint64, i))};
    plot->surface->trace(plot->surface->data, side, points, men->len);
    for (guint i = 0; i < men->len; i += stride)
        plot->surface->mark(plot->surface->data, side, points[i]);
}

void adj_strengths_draw(const AdjStrengths *strengths, const AdjPlotSurface *surface, double width,
                        double height)
{
    g_autofree char *widest = adj_locale_group_digits(strengths->ceiling);
    Plot plot = {.strengths = strengths, .surface = surface};

    plot.frame.x = width_of(&plot, widest) + GAP;
    plot.frame.width = width - plot.frame.x - width_of(&plot, last_label(&plot)) / 2;
    plot.frame.y = draw_key(&plot) + surface->line_height;
    plot.frame.height = MAX(height - 1.5 * surface->line_height - plot.frame.y, 4 * surface->line_height);

    draw_grid(&plot);
    name_turns(&plot, plot.frame.y + plot.frame.height + surface->line_height);
    for (guint side = 0; side < strengths->series->len; side++)
        draw_series(&plot, side);
}
