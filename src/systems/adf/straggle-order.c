#include "systems/adf/straggle-order.h"

#include <glib/gi18n-lib.h>

#include "systems/adf/outcome.h"
#include "systems/adf/stragglers.h"

static void roll_one(AdjWork *work, gconstpointer setup, gpointer data, guint index)
{
    const AdfUnit *units = setup;
    int *added = data;
    added[index] = adf_roll_for_stragglers(work, &units[index]);
}

/* The odds are about the first regiment, of which there must be one. */
static guint report(gconstpointer setup, gconstpointer data, AdjOutcome *outcomes)
{
    const AdfUnit *units = setup;
    const int *added = data;
    guint first = 0;
    while (units[first].arm > ADJ_CAVALRY)
        first++;
    outcomes[0] = (AdjOutcome){&adf_stragglers, adj_int(added[first]), added[first]};
    return 1;
}

/* Optional rules, Stragglers: the unit is in disorder, however few fall out. */
static void tire_one(AdjRun *run, const AdfUnit *unit, gboolean rolled, int added)
{
    AdjValue name = adj_key(unit->subject.key);
    AdfCondition condition = unit->start;
    condition.stragglers += added;
    adf_disorder(unit, &condition);
    adf_record(run, unit, &condition);
    if (condition.morale != ADF_DISORDERED && added == 0)
        adj_run_say(run, ADJ_SAY(adf_say_no_more_straggle, name));
    else if (condition.morale != ADF_DISORDERED)
        adj_run_say(run, ADJ_SAY(adf_say_straggles_more, name, adj_int(added)));
    else if (added > 0)
        adj_run_say(run, ADJ_SAY(adf_say_straggles, name, adj_int(added)));
    else if (rolled)
        adj_run_say(run, ADJ_SAY(adf_say_keeps_together, name));
    else
        adj_run_say(run, ADJ_SAY(adj_say_is_disordered, name));
}

/* Stragglers are figures, so a battery has none. */
void adf_tire(AdjRun *run, const AdjParty *party, gboolean rolls)
{
    guint first = 0;
    while (first < party->count && !(party->members[first].unit->who & ADJ_WHO_REGIMENT))
        first++;
    rolls = rolls && first < party->count;
    if (rolls)
        adj_run_single_out(run, party->members[first].unit->key);
    AdjPlan *plan = adj_plan_new(run, rolls ? report : NULL);
    AdfUnit *units = adj_plan_alloc(plan, party->count * sizeof *units);
    int *added = adj_plan_alloc(plan, party->count * sizeof *added);
    adj_plan_together(plan);
    for (guint i = 0; i < party->count; i++) {
        units[i] = adf_unit(run, party->members[i].unit);
        if (rolls && i == first)
            adj_plan_step(plan, roll_one, i, NULL);
        else if (rolls && units[i].arm <= ADJ_CAVALRY)
            adj_plan_side_step(plan, roll_one, i);
    }
    if (!adj_plan_play(plan, run, units, added, party->count * sizeof *added))
        return;
    for (guint i = 0; i < party->count; i++)
        if (units[i].arm <= ADJ_ARTILLERY)
            tire_one(run, &units[i], rolls && units[i].arm <= ADJ_CAVALRY, added[i]);
}

static AdjMessage cannot_straggle(const AdjRun *run, const AdjMember *member)
{
    if (adj_morale_of(run->charts, member->unit) == ADF_ROUTED)
        return ADJ_SAY(adf_say_routed_cannot, adj_key(member->unit->key));
    return ADJ_NO_MESSAGE;
}

static void straggle(AdjRun *run)
{
    const AdjParty *party = adj_run_party(run, 0, cannot_straggle);
    if (party)
        adf_tire(run, party, TRUE);
}

static const AdjQuantity *const quantities[] = {&adf_stragglers, NULL};

const AdjProcedure adf_straggle_procedure = {
    .verb = "straggle",
    .label = N_("Stragglers"),
    .help = N_("A regiment rolls for stragglers, as a scenario may demand, and is disordered."),
    .example = "straggle 203",
    .needs = "stragglers",
    .slots = {{ADJ_PARTY("unit", N_("Unit"), ADJ_WHO_REGIMENT), .role = ADJ_ROLE_ACTOR}},
    .quantities = quantities,
    .modifier_label = N_("Straggler roll"),
    .is_public = TRUE,
    .is_routine = TRUE,
    .resolve = straggle,
};
