#include "systems/adf/blow.h"

AdjBlow adf_share_of_blow(const AdjBlow *blow, guint place, guint count)
{
    AdjBlow share = *blow;
    share.hits = adj_share(blow->hits, place, count);
    share.stands = adj_share(blow->stands, place, count);
    share.saves = adj_share(blow->saves, place, count);
    share.recovered = adj_share(blow->recovered, place, count);
    share.stragglers = adj_share(blow->stragglers, place, count);
    return share;
}

int adf_blow_hits(const AdfUnit *unit, const AdfCondition *condition, const AdjBlow *blow)
{
    return MAX(blow->hits + adf_figures_in_stands(unit, condition, blow->stands) - blow->saves, 0);
}

void adf_feel_blow(const AdfUnit *unit, AdfCondition *condition, const AdjBlow *blow)
{
    if (unit->leaders.attached.key != ADJ_NO_KEY)
        condition->fate = MAX(condition->fate, (AdjFate) blow->fate);
    if (condition->strength == 0)
        return;

    int recovered = MIN(blow->recovered, unit->full_strength - condition->strength);
    condition->strength += recovered;
    condition->recovered += recovered;
    /* Stragglers are figures, so a battery has none. */
    if (unit->arm <= ADJ_CAVALRY)
        condition->stragglers = MIN(condition->stragglers + blow->stragglers, condition->strength);
    condition->ammunition = MIN(condition->ammunition + blow->ammunition, (int) ADF_AMMO_OUT);
    condition->owes_check |= blow->checks != 0;
    condition->check_modifier += blow->check_modifier;
    condition->is_stopped |= blow->is_void != 0;
    adf_change_state(unit, condition, adj_blow_rung(blow, unit->charts, condition->rung));
}

void adf_take_blow(const AdfUnit *unit, AdfCondition *condition, const AdjBlow *blow)
{
    adf_take_hits(unit, condition, adf_blow_hits(unit, condition, blow));
    adf_feel_blow(unit, condition, blow);
}
