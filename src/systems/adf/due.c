/* What is owed, and what may be done. */
#include <glib/gi18n-lib.h>

#include "engine/kit/successors.h"
#include "systems/adf/actions.h"
#include "systems/adf/unit.h"

static AdfMorale morale_of(const AdjContext *context, const AdjRecord *unit)
{
    return adj_unit_is_present(context->state, unit) ? adj_morale_of(context->charts, unit) : ADF_GOOD;
}

static gboolean must_rally(const AdjContext *context, const AdjRecord *unit)
{
    return morale_of(context, unit) == ADF_ROUTED && !adj_did_this_phase(unit, ADJ_DEED_TRIED_RALLY) &&
           adj_sequence_is_active(context, unit);
}

static gboolean may_rally(const AdjContext *context, const AdjRecord *unit)
{
    return morale_of(context, unit) >= ADF_SHAKEN && !must_rally(context, unit) &&
           !adf_must_deploy(context, unit);
}

static gboolean may_gather(const AdjContext *context, const AdjRecord *unit)
{
    return morale_of(context, unit) <= ADF_DISORDERED && !adf_must_deploy(context, unit);
}

static gboolean may_close_ranks(const AdjContext *context, const AdjRecord *unit)
{
    return adj_unit_is_present(context->state, unit) && adf_is_out_of_order(context->charts, unit) &&
           !adj_record_has(unit, ADJ_UNIT_STRAGGLERS) && !adf_must_deploy(context, unit);
}

static gboolean may_reform(const AdjContext *context, const AdjRecord *unit)
{
    return morale_of(context, unit) == ADF_DISORDERED && may_close_ranks(context, unit);
}

/* It is in a state of the umpire's that falls short of disorder. */
static gboolean may_settle(const AdjContext *context, const AdjRecord *unit)
{
    return morale_of(context, unit) == ADF_GOOD && may_close_ranks(context, unit);
}

static gboolean may_resupply(const AdjContext *context, const AdjRecord *unit)
{
    return adj_charts_is_on(context->charts, "ammunition");
}

static gboolean is_to_enter(const AdjContext *context, const AdjRecord *unit)
{
    return adj_sequence_enters_now(context, unit) && (unit->who & ADJ_WHO_TROOPS) &&
           adj_record_choice(unit, ADF_ARRIVAL) != ADF_ENTERED && !adf_owes_arrival_roll(context, unit);
}

static gboolean may_enter(const AdjContext *context, const AdjRecord *unit)
{
    return is_to_enter(context, unit) && adj_sequence_is_active(context, unit) &&
           !adf_must_deploy(context, unit);
}

static gboolean waits_to_enter(const AdjContext *context, const AdjRecord *unit)
{
    return is_to_enter(context, unit) && !adj_sequence_is_active(context, unit);
}

static gboolean has_rout_unseen(const AdjContext *context, const AdjRecord *unit)
{
    return adj_record_flag(unit, ADF_ROUT_UNSEEN) && adj_unit_is_present(context->state, unit);
}

/* Its own brigade first, then the rest of each formation above. */
static GArray *likely_witnesses(const AdjContext *context, const AdjRecord *routed)
{
    GArray *keys = g_array_new(FALSE, FALSE, sizeof(AdjKey));
    const AdjRecord *searched = routed;
    for (const AdjRecord *above = routed; (above = adj_army_parent(context->state, above));
         searched = above) {
        g_autoptr(GPtrArray) units = adj_army_members(context->state, above, ADJ_WHO_TROOPS);
        for (guint i = 0; i < units->len; i++) {
            const AdjRecord *unit = adj_records_get(units, i);
            if (unit != routed && !adj_army_is_under(context->state, unit, searched) &&
                adj_unit_is_present(context->state, unit) && morale_of(context, unit) != ADF_ROUTED)
                g_array_append_vals(keys, &unit->key, 1);
        }
    }
    return keys;
}

/* The routs of one formation are one question, which is put when the first of them is visited. */
static void ask_about_routs(const AdjContext *context, AdjDue *due, const AdjRecord *unit)
{
    static const AdjDuty ask = {ADJ_DUE_MUST, N_("Choose"), .verb = "nearby"};
    if (!has_rout_unseen(context, unit))
        return;
    AdjKey formation = adj_record_key(unit, ADJ_PARENT);
    g_autoptr(GPtrArray) fellows =
        adj_state_referrers(context->state, formation, ADJ_WHO_TROOPS | ADJ_WHO_TRAIN, ADJ_PARENT);
    guint first = 0;
    while (!has_rout_unseen(context, adj_records_get(fellows, first)))
        first++;
    if (adj_records_get(fellows, first) != unit)
        return;
    g_autoptr(GArray) witnesses = likely_witnesses(context, unit);
    if (witnesses->len == 0)
        return;

    AdjValue within =
        adj_distance(adj_cell_distance(adj_charts_value(context->charts, "morale", "rout"), context->charts));
    AdjDueItem *item = adj_due_add(due, &ask, unit, ADJ_SAY(adf_say_due_nearby, adj_key(unit->key), within));
    for (guint i = first + 1; i < fellows->len; i++)
        if (has_rout_unseen(context, adj_records_get(fellows, i)))
            adj_due_join(due, item, adj_records_get(fellows, i));
    if (item->named->len > 1)
        item->message =
            ADJ_SAY(adf_say_due_nearby_any, adj_key(formation), adj_int((int) item->named->len), within);
    item->candidates = g_steal_pointer(&witnesses);
    item->asks_slot = 1;
}

void adf_list_due(const AdjContext *context, AdjDue *due)
{
    static const AdjDuty check = {ADJ_DUE_MUST, N_("Check"), .verb = "morale"};
    static const struct {
        AdjDuty duty;
        guint field;
        AdjOwes owes;
        const AdjPhrase *alone;
        const AdjPhrase *together;
    } duties[] = {
        {{ADJ_DUE_MUST, N_("Form Line"), "form", .tail = "line"},
         ADF_MUST_DEPLOY,
         adf_must_deploy,
         &adf_say_due_deploy,
         &adf_say_due_deploys},
        {{ADJ_DUE_MUST, N_("Rally"), .verb = "rally"},
         ADJ_UNIT_MORALE,
         must_rally,
         &adf_say_due_routed,
         &adf_say_due_routeds},
        {{ADJ_DUE_MAY, N_("Enter"), .verb = "move"},
         ADJ_UNIT_ARRIVES,
         may_enter,
         &adj_say_due_entry,
         &adj_say_due_entries},
        {{ADJ_DUE_MAY, N_("Rally"), .verb = "rally"},
         ADJ_UNIT_MORALE,
         may_rally,
         &adj_say_due_rally,
         &adj_say_due_rallies},
        {{ADJ_DUE_MAY, N_("Reform"), .verb = "reform"},
         ADJ_UNIT_STRAGGLERS,
         may_gather,
         &adf_say_due_gather,
         &adf_say_due_gathers},
        {{ADJ_DUE_MAY, N_("Reform"), .verb = "reform"},
         ADJ_UNIT_MORALE,
         may_reform,
         &adf_say_due_reform,
         &adf_say_due_reforms},
        {{ADJ_DUE_MAY, N_("Reform"), .verb = "reform"},
         ADJ_UNIT_MORALE,
         may_settle,
         &adf_say_due_settle,
         &adf_say_due_settles},
        {{ADJ_DUE_MAY, N_("Resupply"), .verb = "resupply"},
         ADF_AMMO,
         may_resupply,
         &adf_say_due_resupply,
         &adf_say_due_resupplies},
    };
    adj_due_visit(due, ADJ_WHO_TROOPS | ADJ_WHO_TRAIN, ADF_ROUT_UNSEEN, ask_about_routs);
    adj_due_add_checks(due, &check, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(duties); i++)
        adj_due_add_units(due, &duties[i].duty, duties[i].field, duties[i].owes, duties[i].alone,
                          duties[i].together);
    adj_due_add_breakthroughs(due, adj_may_break_through);
    adj_due_add_arrivals(due, waits_to_enter);
    adf_list_arrivals(context, due);
    adj_due_add_successors(due);
}
