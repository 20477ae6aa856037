#include "systems/adf/straggle-order.h"

#include <glib/gi18n-lib.h>

#include "model/limits.h"
#include "systems/adf/outcome.h"

const AdjQuantity adf_stragglers = {
    {"stragglers", N_("Stragglers"), ADJ_TYPE_INTEGER, .max = ADJ_MAX_STRENGTH}, TRUE};

static AdjResult so_many_straggle(const AdjReading *reading, gconstpointer data)
{
    const int *in_the_ranks = data;
    AdjValue stragglers = adj_int(CLAMP(reading->total, 0, *in_the_ranks));
    return (AdjResult){stragglers, .meaning = ADJ_SAY(adf_say_need_stragglers, stragglers)};
}

static void roll_one(AdjWork *work, gconstpointer units, gpointer added, guint index)
{
    const AdfUnit *unit = &((const AdfUnit *) units)[index];
    AdjKey key = unit->subject.key;
    AdjMessage title = ADJ_SAY(adf_say_straggle_step, adj_key(key));
    adj_work_heading(work, title, key);
    int in_the_ranks = unit->start.strength - unit->start.stragglers;
    int modifier = adj_work_add_row(work, unit->grade, "stragglers");
    modifier += adj_work_own_modifier(work);

    AdjRollTable table = {title,
                          adj_charts_value(unit->charts, "dice", "stragglers"),
                          .modifier = modifier,
                          .result_of = so_many_straggle,
                          .data = &in_the_ranks,
                          .decides = &adf_stragglers,
                          .subject = key};
    const AdjRolled *rolled = adj_work_roll(work, &table);
    if (!rolled)
        return;
    if (!rolled->is_given && rolled->reading.total > in_the_ranks)
        adj_work_fact(work, ADJ_LINE_FACT, ADJ_SAY_ONLY(adf_say_figures_left), adj_int(in_the_ranks));
    int count = adj_work_total(work, &adf_stragglers, key, adj_value_int(rolled->value));
    ((int *) added)[index] = MIN(count, in_the_ranks);
}

/* The odds are about the first regiment, of which there must be one. */
static guint report(gconstpointer units, gconstpointer added, AdjOutcome *outcomes)
{
    guint first = 0;
    while (((const AdfUnit *) units)[first].arm > ADJ_CAVALRY)
        first++;
    int count = ((const int *) added)[first];
    outcomes[0] = (AdjOutcome){&adf_stragglers, adj_int(count), count};
    return 1;
}

static void tire_one(AdjRun *run, const AdfUnit *unit, gboolean rolled, int added)
{
    AdjValue name = adj_key(unit->subject.key);
    AdfCondition condition = unit->start;
    condition.stragglers += added;
    condition.morale = MAX(condition.morale, ADF_DISORDERED);
    adf_record(run, unit, &condition);
    if (condition.morale != ADF_DISORDERED)
        adj_run_say(run, ADJ_SAY(adf_say_straggles_more, name, adj_int(added)));
    else if (added > 0)
        adj_run_say(run, ADJ_SAY(adf_say_straggles, name, adj_int(added)));
    else
        adj_run_say(run, ADJ_SAY(*(rolled ? &adf_say_keeps_together : &adj_say_is_disordered), name));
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
    return adj_morale_of(run->charts, member->unit) == ADF_ROUTED
               ? ADJ_SAY(adf_say_routed_cannot, adj_key(member->unit->key))
               : ADJ_NO_MESSAGE;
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
    .resolve = straggle,
};
