/* From a roster's men and guns to strength points and gun points. */
#include "engine/army/muster.h"
#include "systems/cwb/cwb.h"

static int guns_a_point(const AdjCharts *charts)
{
    return MAX(adj_cell_int(adj_charts_value(charts, "points", "guns")), 1);
}

static int points_for(const AdjContext *context, const AdjRecord *unit)
{
    int guns = (int) adj_list_length(adj_record_get(unit, ADJ_UNIT_GUNS));
    if (unit->who == ADJ_WHO_ARTILLERY)
        return MAX(adj_fraction_round_half_up(adj_fraction(guns, guns_a_point(context->charts))), 1);
    return adj_points_for_men(context->charts, unit, 1);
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
    adj_muster_strengths(setup, points_for, guns_a_point(setup->charts));
    cwb_muster_stores(setup);
}

void cwb_corrected(AdjRun *run, const AdjRecord *before, AdjRecord *after)
{
    cwb_works_corrected(run, before, after);
    /* A rally that was owed for one state is not owed for another. */
    if ((after->who & (ADJ_WHO_TROOPS | ADJ_WHO_TRAIN)) &&
        adj_morale_of(run->charts, before) != adj_morale_of(run->charts, after))
        adj_record_set(after, CWB_OWES_RALLY, ADJ_NONE);
    adj_follow_guns(run->context, before, after, points_for);
}
