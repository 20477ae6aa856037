/* From a roster's men and guns to strength points and gun points. */
#include "model/limits.h"
#include "systems/cwb/cwb.h"

static int rounded_points(int count, const AdjCell *to_a_point)
{
    return CLAMP(adj_fraction_round_half_up(adj_fraction(count, MAX(adj_cell_int(to_a_point), 1))), 1,
                 ADJ_MAX_STRENGTH);
}

static int points_for(const AdjCharts *charts, const AdjRecord *unit)
{
    int guns = (int) adj_list_length(adj_record_get(unit, ADJ_UNIT_GUNS));
    if (unit->who == ADJ_WHO_ARTILLERY)
        return rounded_points(guns, adj_charts_value(charts, "points", "guns"));
    return rounded_points(adj_record_int(unit, ADJ_UNIT_MEN),
                          adj_charts_cell(charts, "arms", adj_record_text(unit, ADJ_UNIT_ARM), "men"));
}

static void set_daylight(AdjSetup *setup, guint field, const char *row)
{
    int hour = adj_cell_int(adj_charts_value(setup->charts, "daylight", row));
    if (!adj_record_has(adj_state_game(setup->state), field))
        adj_state_set(setup->state, ADJ_GAME_KEY, field, adj_time(hour * 60));
}

void cwb_muster(AdjSetup *setup)
{
    set_daylight(setup, CWB_DUSK, "dusk");
    set_daylight(setup, CWB_DAWN, "dawn");
    cwb_load_trains(setup);
    for (const AdjRecord *unit = NULL;
         (unit = adj_state_next(setup->state, unit, ADJ_WHO_TROOPS | ADJ_WHO_TRAIN));) {
        if (unit->who == ADJ_WHO_ARTILLERY)
            adj_setup_guns_from_strength(setup, unit,
                                         adj_cell_int(adj_charts_value(setup->charts, "points", "guns")));
        if (!adj_record_has(unit, ADJ_UNIT_FULL_STRENGTH))
            adj_setup_strength(setup, unit, points_for(setup->charts, unit));
    }
    cwb_muster_stores(setup);
}

void cwb_corrected(AdjRun *run, const AdjRecord *before, AdjRecord *after)
{
    cwb_works_corrected(run, before, after);
    if (after->who == ADJ_WHO_ARTILLERY)
        adj_follow_guns(before, after, points_for(run->charts, before), points_for(run->charts, after));
}
