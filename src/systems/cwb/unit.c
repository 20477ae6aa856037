#include "systems/cwb/unit.h"

#include "systems/cwb/works/works.h"

/* A unit's own limits end with the level before its best, which takes all the rest. */
const AdjHeading *cwb_level_for(const AdjCharts *charts, AdjValue own, int in_the_ranks)
{
    const AdjChart *levels = adj_charts_get(charts, "levels");
    if (in_the_ranks <= 0)
        return NULL;
    if (adj_list_length(own) == 0)
        return adj_chart_row_for(levels, ADJ_WHOLE(in_the_ranks));
    guint index = 0;
    while (index < MIN(adj_list_length(own), levels->rows->len - 1) &&
           in_the_ranks > adj_value_int(adj_list_item(own, index)))
        index++;
    return g_ptr_array_index(levels->rows, index);
}

const AdjHeading *cwb_level_of(const AdjCharts *charts, const AdjRecord *brigade)
{
    return cwb_level_for(charts, adj_record_get(brigade, CWB_LEVELS), adj_in_the_ranks(brigade));
}

int cwb_wreck_limit(const AdjCharts *charts, const AdjRecord *unit)
{
    if (!(unit->who & ADJ_WHO_REGIMENT))
        return 0;
    if (adj_record_has(unit, CWB_WRECK))
        return adj_record_int(unit, CWB_WRECK);
    AdjFraction share = adj_cell_number(adj_row_cell(adj_grade_of(charts, unit), "wreck"));
    return MAX(adj_fraction_ceiling(
                   adj_fraction_multiply(share, ADJ_WHOLE(adj_record_int(unit, ADJ_UNIT_FULL_STRENGTH)))),
               1);
}

gboolean cwb_is_wrecked(const AdjCharts *charts, const AdjRecord *unit)
{
    int limit = cwb_wreck_limit(charts, unit);
    return limit > 0 && (adj_in_the_ranks(unit) <= 0 ||
                         adj_record_int(unit, ADJ_UNIT_FULL_STRENGTH) - adj_in_the_ranks(unit) >= limit);
}

CwbDivision cwb_division(const AdjContext *context, const AdjRecord *division)
{
    g_autoptr(GPtrArray) brigades = adj_army_members(context->state, division, ADJ_WHO_REGIMENT);
    CwbDivision count = {(int) brigades->len, 0, adj_record_int(division, CWB_DIVISION_WRECK)};
    for (guint i = 0; i < brigades->len; i++)
        count.wrecked += cwb_is_wrecked(context->charts, adj_records_get(brigades, i));
    AdjFraction share = adj_cell_number(adj_charts_value(context->charts, "wrecking", "division"));
    if (count.limit == 0)
        count.limit = MAX(adj_fraction_ceiling(adj_fraction_multiply(share, ADJ_WHOLE(count.brigades))), 1);
    return count;
}

gboolean cwb_division_is_wrecked(const AdjContext *context, const AdjRecord *division)
{
    if (!division)
        return FALSE;
    CwbDivision count = cwb_division(context, division);
    return count.wrecked >= count.limit;
}

gboolean cwb_is_night(const AdjRecord *game)
{
    int now = adj_record_int(game, ADJ_GAME_TIME);
    int dusk = adj_record_int(game, CWB_DUSK);
    int dawn = adj_record_int(game, CWB_DAWN);
    return dusk > dawn ? now >= dusk || now < dawn : now >= dusk && now < dawn;
}

gboolean cwb_was_night(const AdjContext *context, int turn)
{
    if (turn == 0)
        return adj_sequence_is_night(context);
    return adj_sequence_is_night_at(context, adj_sequence_time_of(context, turn));
}

int cwb_by_roster(AdjKey one, AdjKey other)
{
    return (one > other) - (one < other);
}

void cwb_leave_hex(AdjRun *run, AdjKey unit)
{
    AdjRecord *draft = adj_run_edit(run, unit);
    cwb_leave_works(run, unit);
    adj_record_set(draft, CWB_RECOVERING, ADJ_NONE);
}
