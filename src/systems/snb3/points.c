#include "systems/snb3/points.h"

#include <stdlib.h>

int snb_points_on_dice(const AdjScene *scene, const char *moment, int points)
{
    AdjTableReading reading = adj_book_step(scene, moment)->reading;
    AdjDice dice = adj_book_dice(scene, moment);
    if (points == 0 || dice.count == 0)
        return 0;
    if (reading == ADJ_READ_PERCENT)
        return points;

    int span = adj_dice_highest(dice) - adj_dice_lowest(dice) + 1;
    if (reading == ADJ_READ_POOL)
        span = dice.sides;
    int nearest = MAX((abs(points) * span + SNB_CERTAIN / 2) / SNB_CERTAIN, 1);
    return points > 0 ? nearest : -nearest;
}

static gboolean goes_against_the_unit(const GArray *effects)
{
    for (guint i = 0; i < effects->len; i++) {
        const AdjEffect *effect = &g_array_index(effects, AdjEffect, i);
        gboolean worsens = effect->kind == ADJ_EFFECT_DROP || effect->kind == ADJ_EFFECT_STATE;
        if (effect->on_enemy ? effect->kind == ADJ_EFFECT_WINS : worsens)
            return TRUE;
    }
    return FALSE;
}

static gboolean is_last_row_bad(const AdjCharts *charts, const AdjBookTable *table)
{
    const AdjHeading *last = adj_chart_last_row(table->results);
    g_autoptr(GPtrArray) columns = adj_chart_in_force(table->results, ADJ_COLUMNS);
    for (guint i = 0; i < columns->len; i++) {
        AdjTableResult result = adj_book_result(charts, table, last, g_ptr_array_index(columns, i));
        if (goes_against_the_unit(result.effects) && !(result.is_number && result.n.num == 0))
            return TRUE;
    }
    return FALSE;
}

int snb_helpful_sign(const AdjCharts *charts, const AdjBookTable *table)
{
    switch (table->reading) {
    case ADJ_READ_BEAT:
        return -1;
    case ADJ_READ_TOTAL:
        return table->results && is_last_row_bad(charts, table) ? -1 : 1;
    case ADJ_READ_POOL:
    case ADJ_READ_PERCENT:
        return goes_against_the_unit(table->means) ? -1 : 1;
    default:
        return 1;
    }
}
