#include "engine/army/muster.h"

#include <glib/gi18n-lib.h>

#include "model/limits.h"

int adj_points_for_men(const AdjCharts *charts, const AdjRecord *unit, int step)
{
    int men_a_point =
        adj_cell_int(adj_charts_cell(charts, "arms", adj_record_text(unit, ADJ_UNIT_ARM), "men"));
    int steps = adj_fraction_round_half_up(
        adj_fraction(adj_record_int(unit, ADJ_UNIT_MEN), MAX(men_a_point * step, 1)));
    return CLAMP(steps * step, step, ADJ_MAX_STRENGTH);
}

static void guns_from_strength(AdjSetup *setup, const AdjRecord *battery, int guns_a_point)
{
    if (adj_record_has(battery, ADJ_UNIT_GUNS))
        return;
    int guns = MIN(adj_record_int(battery, ADJ_UNIT_FULL_STRENGTH) * guns_a_point, ADJ_MAX_GUNS);
    if (guns == 0)
        g_ptr_array_add(
            setup->notices,
            g_strdup_printf(_("%s has no guns listed, so it has the least strength that a battery can."),
                            adj_record_name(battery)));
    AdjValue list = ADJ_NONE;
    for (; guns > 0; guns--)
        list = adj_list_append(list, adj_record_get(battery, ADJ_UNIT_WEAPON));
    adj_state_set(setup->state, battery->key, ADJ_UNIT_GUNS, list);
}

void adj_muster_strengths(AdjSetup *setup, AdjPointsFor points_for, int guns_a_point)
{
    for (const AdjRecord *unit = NULL;
         (unit = adj_state_next(setup->state, unit, ADJ_WHO_TROOPS | ADJ_WHO_TRAIN));) {
        if (unit->who == ADJ_WHO_ARTILLERY)
            guns_from_strength(setup, unit, guns_a_point);
        if (!adj_record_has(unit, ADJ_UNIT_FULL_STRENGTH))
            adj_setup_strength(setup, unit, points_for(&setup->context, unit));
    }
}

void adj_follow_guns(const AdjContext *context, const AdjRecord *before, AdjRecord *after,
                     AdjPointsFor points_for)
{
    if (after->who != ADJ_WHO_ARTILLERY)
        return;
    int full = adj_record_int(after, ADJ_UNIT_FULL_STRENGTH);
    int points = points_for(context, after);
    if (points == points_for(context, before) || full != adj_record_int(before, ADJ_UNIT_FULL_STRENGTH))
        return;
    int lost = full - adj_record_int(after, ADJ_UNIT_STRENGTH);
    adj_record_set(after, ADJ_UNIT_FULL_STRENGTH, adj_int(points));
    if (adj_record_has(after, ADJ_UNIT_STRENGTH))
        adj_record_set(after, ADJ_UNIT_STRENGTH, adj_int(MAX(points - lost, 1)));
}
