#include "engine/kit/given.h"

#include "engine/kit/quantities.h"
#include "engine/phrases.h"

AdjKeys *adj_keys_new(AdjPlan *plan, guint room)
{
    return adj_plan_alloc(plan, sizeof(AdjKeys) + room * sizeof(AdjKey));
}

void adj_keys_add(AdjKeys *units, AdjKey unit)
{
    units->keys[units->count++] = unit;
}

const AdjKeys *adj_keys_of(AdjPlan *plan, const AdjParty *party)
{
    AdjKeys *units = adj_keys_new(plan, party->count);
    for (guint i = 0; i < party->count; i++)
        adj_keys_add(units, party->members[i].unit->key);
    return units;
}

gboolean adj_work_is_given_for_all(AdjWork *work, const AdjQuantity *quantity, const AdjKeys *units)
{
    for (guint i = 0; i < units->count; i++) {
        if (!adj_work_is_overruled(work, quantity, units->keys[i]))
            return FALSE;
    }
    return TRUE;
}

static void ask_losses(AdjWork *work, AdjKey unit)
{
    adj_work_asks_book(work, ADJ_SAY(adj_say_ask_losses, adj_key(unit)), &adj_losses, unit);
}

gboolean adj_work_losses_are_given(AdjWork *work, const AdjKeys *targets)
{
    if (adj_work_is_overruled(work, &adj_hits, ADJ_NO_KEY))
        return TRUE;
    for (guint i = 0; i < targets->count; i++)
        ask_losses(work, targets->keys[i]);
    return adj_work_is_given_for_all(work, &adj_losses, targets);
}

int adj_work_hits(AdjWork *work, const AdjKeys *targets, int rolled)
{
    if (targets->count > 1 || adj_work_is_overruled(work, &adj_hits, ADJ_NO_KEY))
        return adj_work_total(work, &adj_hits, ADJ_NO_KEY, rolled);
    return rolled;
}

gboolean adj_work_must_check(AdjWork *work, AdjKey unit, gboolean by_the_rule)
{
    if (adj_work_is_overruled(work, &adj_check, unit))
        return adj_value_int(adj_work_quantity(work, &adj_check, unit, ADJ_NONE));
    return by_the_rule;
}

static void ask_losses_and_states(AdjWork *work, const AdjKeys *units)
{
    for (guint i = 0; i < units->count; i++) {
        AdjKey unit = units->keys[i];
        ask_losses(work, unit);
        adj_work_asks_book(work, ADJ_SAY(adj_say_morale_step, adj_key(unit)), &adj_morale, unit);
    }
}

void adj_work_asks_fight(AdjWork *work, const AdjKeys *defenders, const AdjKeys *attackers)
{
    adj_work_asks_book(work, ADJ_SAY_ONLY(adj_say_ask_winner), &adj_winner, ADJ_NO_KEY);
    ask_losses_and_states(work, defenders);
    ask_losses_and_states(work, attackers);
}
