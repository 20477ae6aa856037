#include "report/strength.h"

#include "engine/army/tally.h"

gint64 adj_round_step(gint64 total, gint64 most_steps)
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

AdjStrengths *adj_strengths_new(const AdjContext *context, guint most_sides, gint64 most_steps)
{
    g_autoptr(GPtrArray) sides = adj_army_sides(context->state);
    AdjStrengths *strengths = g_new0(AdjStrengths, 1);
    gint64 most_men = 1;

    strengths->series = g_array_new(FALSE, FALSE, sizeof(AdjStrengthSeries));
    g_array_set_clear_func(strengths->series, series_clear);
    strengths->n_points = 2;
    for (guint i = 0; i < MIN(sides->len, most_sides); i++) {
        const AdjRecord *side = sides->pdata[i];
        AdjStrengthSeries series = {adj_record_name(side), adj_record_short_name(side),
                                    adj_tally_by_turn(context, side)};

        g_array_append_val(strengths->series, series);
        strengths->n_points = series.men->len;
        for (guint point = 0; point < series.men->len; point++)
            most_men = MAX(most_men, g_array_index(series.men, gint64, point));
    }
    strengths->step = adj_round_step(most_men, most_steps);
    strengths->ceiling = (most_men + strengths->step - 1) / strengths->step * strengths->step;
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

double adj_strengths_x(const AdjStrengths *strengths, guint point)
{
    return strengths->frame.x + strengths->frame.width * point / (strengths->n_points - 1);
}

double adj_strengths_y(const AdjStrengths *strengths, guint side, guint point)
{
    const GArray *men = adj_strengths_series(strengths, side)->men;

    return adj_strengths_level(strengths, g_array_index(men, gint64, point));
}

double adj_strengths_level(const AdjStrengths *strengths, gint64 men)
{
    double bottom = strengths->frame.y + strengths->frame.height;

    return bottom - strengths->frame.height * (double) men / (double) strengths->ceiling;
}
