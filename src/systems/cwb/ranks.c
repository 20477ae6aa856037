#include "systems/cwb/ranks.h"

#include "engine/orders/orders.h"

/* As this order has left its brigades so far. */
static gboolean division_is_wrecked(const AdjRun *run, const AdjRecord *division)
{
    if (!division)
        return FALSE;
    g_autoptr(GPtrArray) brigades = adj_army_members(run->state, division, ADJ_WHO_REGIMENT);
    int wrecked = 0;
    for (guint i = 0; i < brigades->len; i++)
        wrecked += cwb_is_wrecked(run->charts, adj_run_record(run, adj_records_get(brigades, i)->key));
    return wrecked >= cwb_division(run->context, division).limit;
}

static void come_back(AdjRun *run, AdjRecord *brigade)
{
    cwb_leave_hex(run, brigade->key);
    adj_record_set(brigade, ADJ_UNIT_REMOVED, ADJ_NONE);
    adj_record_set(brigade, ADJ_UNIT_MORALE, adj_word(cwb_state_row(run->charts, CWB_NORMAL)->name));
    adj_record_set(brigade, ADJ_UNIT_FORMATION, adj_word("line"));
    adj_run_say(run, ADJ_SAY(cwb_say_comes_back, adj_key(brigade->key)));
}

void cwb_set_stragglers(AdjRun *run, AdjKey brigade, int stragglers)
{
    AdjRecord *unit = adj_run_edit(run, brigade);
    const AdjRecord *division = adj_army_above(run->state, unit, ADJ_WHO_DIVISION);
    const AdjHeading *old_level = cwb_level_of(run->charts, unit);
    gboolean was_wrecked = cwb_is_wrecked(run->charts, unit);
    gboolean division_was_wrecked = division_is_wrecked(run, division);

    adj_record_set(unit, ADJ_UNIT_STRAGGLERS, adj_int(stragglers));
    const AdjHeading *level = cwb_level_of(run->charts, unit);
    if (old_level && !level) {
        adj_run_say(run, ADJ_SAY(cwb_say_melts_away, adj_key(brigade)));
        cwb_leave_hex(run, brigade);
        adj_remove_unit(run, brigade);
    } else if (level && !old_level) {
        come_back(run, unit);
    }
    if (level && level != old_level)
        adj_run_say(run, ADJ_SAY(cwb_say_level_is_now, adj_key(brigade), level->term));
    if (level && cwb_is_wrecked(run->charts, unit) != was_wrecked)
        adj_run_say(run, ADJ_SAY(*(was_wrecked ? &cwb_say_no_longer_wrecked : &cwb_say_wrecked_by_stragglers),
                                 adj_key(brigade)));
    if (division_is_wrecked(run, division) != division_was_wrecked)
        adj_run_say(run, ADJ_SAY(*(division_was_wrecked ? &cwb_say_division_made_whole
                                                        : &cwb_say_division_wrecked_by_stragglers),
                                 adj_key(division->key)));
}
