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

/* How many reactions a unit has is a stand-in, so it is held to that only when the umpire asks. */
static void book(AdjRun *run, const AdjRecord *unit, AdfAction action)
{
    gboolean counts_all = adj_run_is_on(run, "count-actions");
    AdjFraction allowed = counts_all ? adf_actions_allowed(run->context, unit) : adf_whole_turn(run);
    AdjFraction used =
        adj_fraction_add(adj_value_number(adj_record_get(unit, ADF_ACTIONS_USED)), action.cost);
    if (adj_fraction_compare(used, allowed) > 0) {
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
    adj_run_remember(run, unit->key, action.deed);
    if (adf_breaks_through(run, unit))
        return;
    if (adj_record_has(unit, ADJ_UNIT_BREAKTHROUGH))
        adj_run_set(run, unit->key, ADJ_UNIT_BREAKTHROUGH, ADJ_NONE);

    if (action.acting == ADF_ACTION && !adj_sequence_is_active(run->context, unit))
        adj_run_warn(run, ADJ_SAY(adf_say_not_a_reaction, adj_key(adj_army_side(run->state, unit)->key)));
    if (adj_record_has(unit, ADJ_UNIT_ARRIVES))
        adj_record_set_choice(adj_run_edit(run, unit->key), ADF_ARRIVAL, ADF_ENTERED);
    if (unit->who & ADJ_WHO_TROOPS)
        book(run, unit, action);
}

void adf_party_acts(AdjRun *run, const AdjParty *party, AdfAction action)
{
    for (guint i = 0; i < party->count; i++)
        adf_act(run, party->members[i].unit, action);
}

gboolean adf_breaks_through(const AdjRun *run, const AdjRecord *unit)
{
    return (unit->who & ADJ_WHO_TROOPS) && adj_run_word_is_for(run, "breakthrough", unit);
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
