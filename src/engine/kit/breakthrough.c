#include "engine/kit/breakthrough.h"

#include <glib/gi18n-lib.h>

#include "engine/kit/memory.h"
#include "engine/kit/quantities.h"
#include "engine/phrases.h"

const AdjQuantity adj_breakthrough = {
    .field = {"breakthrough", N_("Breakthrough earned"), .type = ADJ_TYPE_DISTANCE}};

void adj_run_earn_breakthrough(AdjRun *run, AdjKey unit, AdjFraction distance)
{
    adj_run_set(run, unit, ADJ_UNIT_BREAKTHROUGH, distance.num > 0 ? adj_distance(distance) : ADJ_NONE);
    if (distance.num > 0)
        adj_run_set(run, unit, ADJ_UNIT_BROKE_THROUGH, ADJ_NONE);
}

gboolean adj_run_breaks_through(const AdjRun *run, const AdjRecord *unit)
{
    return adj_record_has(unit, ADJ_UNIT_BREAKTHROUGH) || adj_run_word_is_for(run, "breakthrough", unit);
}

AdjFraction adj_breakthrough_left(const AdjRecord *unit)
{
    return adj_value_number(adj_record_get(unit, ADJ_UNIT_BREAKTHROUGH));
}

AdjMessage adj_cannot_break_through(const AdjRun *run, const AdjRecord *unit, AdjValue distance,
                                    AdjFraction extra)
{
    if (!adj_run_breaks_through(run, unit))
        return ADJ_NO_MESSAGE;
    if (!adj_record_has(unit, ADJ_UNIT_BREAKTHROUGH))
        return ADJ_SAY(adj_say_no_breakthrough, adj_key(unit->key));

    AdjValue limit = adj_run_input(run, adj_allowance.field.id);
    if (limit.type == ADJ_VALUE_NONE)
        limit = adj_distance(adj_fraction_add(adj_breakthrough_left(unit), extra));
    if (adj_fraction_compare(adj_value_number(distance), limit.number) > 0)
        return ADJ_SAY(adj_say_past_breakthrough, adj_key(unit->key), limit);
    return ADJ_NO_MESSAGE;
}

void adj_run_spend_breakthrough(AdjRun *run, const AdjRecord *unit, AdjValue distance)
{
    if (!adj_record_has(unit, ADJ_UNIT_BREAKTHROUGH))
        return;
    AdjFraction left = adj_fraction_subtract(adj_breakthrough_left(unit), adj_value_number(distance));
    adj_run_set(run, unit->key, ADJ_UNIT_BREAKTHROUGH, adj_distance(left.num > 0 ? left : ADJ_WHOLE(0)));
    adj_run_remember(run, unit->key, ADJ_DEED_BROKE_THROUGH);
}

gboolean adj_may_break_through(const AdjContext *context, const AdjRecord *unit)
{
    return adj_record_has(unit, ADJ_UNIT_BREAKTHROUGH) && !adj_did_this_phase(unit, ADJ_DEED_BROKE_THROUGH) &&
           adj_unit_is_present(context->state, unit);
}

void adj_due_add_breakthroughs(AdjDue *due, AdjOwes may_break_through)
{
    static const AdjDuty duty = {ADJ_DUE_MAY, N_("Move"), "move", "breakthrough",
                                 .draft = {N_("Charge…"), "charge", "breakthrough "}};
    adj_due_add_units(due, &duty, ADJ_UNIT_BREAKTHROUGH, may_break_through, &adj_say_due_breakthrough,
                      &adj_say_due_breakthroughs);
}
