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

static void book(AdjRun *run, const AdjRecord *unit, AdfAction action)
{
    gboolean counts_all = adj_run_is_on(run, "count-actions");
    AdjFraction before = adj_value_number(adj_record_get(unit, ADF_ACTIONS_USED));
    AdjFraction used = adj_fraction_add(before, action.cost);
    gboolean is_too_many = adj_fraction_compare(used, adf_actions_allowed(run->context, unit)) > 0;
    if (is_too_many && (counts_all || before.num > 0)) {
        gboolean is_active = adj_sequence_is_active(run->context, unit);
        adj_run_warn(run, ADJ_SAY(*(is_active ? &adf_say_no_actions_left : &adf_say_no_reactions_left),
                                  adj_key(unit->key)));
    }
    if ((counts_all || action.is_always_entered) &&
        adj_fraction_floor(used) < adj_kind_field(unit->kind, ADF_ACTIONS_USED)->max)
        adj_run_set(run, unit->key, ADF_ACTIONS_USED, adj_number(used));
}

void adf_act(AdjRun *run, const AdjRecord *unit, AdfAction action)
{
    if (action.acting == ADF_ACTION && !adj_sequence_is_active(run->context, unit))
        adj_run_warn(run, ADJ_SAY(adf_say_not_a_reaction, adj_key(adj_army_side(run->state, unit)->key)));
    if (adj_record_has(unit, ADJ_UNIT_ARRIVES))
        adj_record_set_choice(adj_run_edit(run, unit->key), ADF_ARRIVAL, ADF_ENTERED);
    adj_run_remember(run, unit->key, action.deed);
    if (unit->who & ADJ_WHO_TROOPS)
        book(run, unit, action);
}

void adf_party_acts(AdjRun *run, const AdjParty *party, AdfAction action)
{
    for (guint i = 0; i < party->count; i++)
        adf_act(run, party->members[i].unit, action);
}

/* `moved` is also the umpire's to set, for a move that he did not enter. */
gboolean adf_has_acted(const AdjRecord *unit)
{
    return adj_did_this_phase(unit, ADJ_DEED_BUSY) || adj_did_this_phase(unit, ADJ_DEED_MOVED);
}

gboolean adf_must_deploy(const AdjContext *context, const AdjRecord *unit)
{
    return adj_record_flag(unit, ADF_MUST_DEPLOY) &&
           adj_charts_is_on(context->charts, "road-column-under-fire");
}

AdjMessage adf_must_deploy_first(const AdjRun *run, const AdjRecord *unit)
{
    return adf_must_deploy(run->context, unit) ? ADJ_SAY(adf_say_must_deploy, adj_key(unit->key))
                                               : ADJ_NO_MESSAGE;
}

/* Every leader commands a brigade or more, since a roster has no lower level. */
void adf_require_reaction_leader(AdjRun *run, const AdjParty *party)
{
    const AdjCell *needed = adj_charts_value(run->charts, "actions", "leader");
    gboolean is_led = FALSE;
    for (guint i = 0; i < party->count; i++) {
        const AdjRecord *unit = party->members[i].unit;
        if (adj_sequence_is_active(run->context, unit))
            adj_run_warn(run, ADJ_SAY(adf_say_not_reacting, adj_key(adj_army_side(run->state, unit)->key)));
        const AdjRecord *leader = adj_unit_attached_leader(run->state, unit);
        is_led |= leader && adj_record_int(leader, ADJ_UNIT_RATING) >= adj_cell_int(needed);
    }
    if (!is_led)
        adj_run_forbid(run, ADJ_SAY(adf_say_reaction_needs_leader, party->names, needed->value));
}
