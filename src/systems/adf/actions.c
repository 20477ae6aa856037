#include "systems/adf/actions.h"

AdjFraction adf_actions_allowed(const AdjContext *context, const AdjRecord *unit)
{
    return adj_cell_number(adj_charts_value(context->charts, "actions",
                                            adj_sequence_is_active(context, unit) ? "active" : "reactive"));
}

AdjFraction adf_one_action(const AdjRun *run)
{
    return adj_cell_number(adj_charts_value(run->charts, "actions", "ordinary"));
}

AdjFraction adf_whole_turn(const AdjRun *run)
{
    return adj_cell_number(adj_charts_value(run->charts, "actions", "active"));
}

void adf_act(AdjRun *run, const AdjRecord *unit, AdfActing acting, AdjFraction cost)
{
    gboolean is_active = adj_sequence_is_active(run->context, unit);
    if (!is_active && acting == ADF_ACTION)
        adj_run_warn(run, ADJ_SAY(adf_say_not_a_reaction, adj_key(adj_army_side(run->state, unit)->key)));
    if (adj_record_has(unit, ADJ_UNIT_ARRIVES))
        adj_record_set_choice(adj_run_edit(run, unit->key), ADF_ARRIVAL, ADF_ENTERED);
    if (!adj_run_is_on(run, "count-actions") || !(unit->who & ADJ_WHO_TROOPS))
        return;

    AdjFraction used = adj_fraction_add(adj_value_number(adj_record_get(unit, ADF_ACTIONS_USED)), cost);
    if (adj_fraction_compare(used, adf_actions_allowed(run->context, unit)) > 0)
        adj_run_warn(run, ADJ_SAY(*(is_active ? &adf_say_no_actions_left : &adf_say_no_reactions_left),
                                  adj_key(unit->key)));
    if (adj_fraction_floor(used) < adj_kind_field(unit->kind, ADF_ACTIONS_USED)->max)
        adj_run_set(run, unit->key, ADF_ACTIONS_USED, adj_number(used));
}

void adf_party_acts(AdjRun *run, const AdjParty *party, AdfActing acting, AdjFraction cost)
{
    for (guint i = 0; i < party->count; i++)
        adf_act(run, party->members[i].unit, acting, cost);
}

AdjMessage adf_must_deploy_first(const AdjRun *run, const AdjRecord *unit)
{
    return adj_record_flag(unit, ADF_MUST_DEPLOY) && adj_run_is_on(run, "road-column-under-fire")
               ? ADJ_SAY(adf_say_must_deploy, adj_key(unit->key))
               : ADJ_NO_MESSAGE;
}

/* Every leader commands a brigade or more, since a roster has no lower level. */
void adf_require_reaction_leader(AdjRun *run, const AdjParty *party)
{
    const AdjCell *needed = adj_charts_value(run->charts, "actions", "leader");
    const AdjRecord *first = party->members[0].unit;
    if (adj_sequence_is_active(run->context, first))
        adj_run_warn(run, ADJ_SAY(adf_say_not_reacting, adj_key(adj_army_side(run->state, first)->key)));
    for (guint i = 0; i < party->count; i++) {
        const AdjRecord *leader = adj_unit_attached_leader(run->state, party->members[i].unit);
        if (leader && adj_record_int(leader, ADJ_UNIT_RATING) >= adj_cell_int(needed))
            return;
    }
    adj_run_forbid(run, ADJ_SAY(adf_say_reaction_needs_leader, party->names, needed->value));
}
