/* Variable arrival: one roll moves everyone named, so that a sequence keeps its spacing. */
#include <glib/gi18n-lib.h>

#include "engine/order/who.h"
#include "model/limits.h"
#include "systems/adf/adf.h"

static const AdjQuantity delay = {
    .field = {"delay", N_("Turns late"), ADJ_TYPE_INTEGER, .min = -9, .max = 9}};

typedef struct {
    const AdjCharts *charts;
    AdjMessage title;
} Arrival;

static AdjMessage punctuality(int turns_late)
{
    if (turns_late < 0)
        return ADJ_SAY_ONLY(adf_say_need_early);
    if (turns_late > 0)
        return ADJ_SAY_ONLY(adf_say_need_late);
    return ADJ_SAY_ONLY(adf_say_need_on_time);
}

static AdjRollResult delay_read(const AdjReading *reading, gconstpointer data)
{
    return (AdjRollResult){reading->cell->value, .meaning = punctuality(adj_cell_int(reading->cell))};
}

/* Optional rules, Variable Arrival Time: one die says whether they come early, on time or late. */
static void roll(AdjWork *work, gconstpointer setup, gpointer data, guint index)
{
    const Arrival *arrival = setup;
    int *turns_late = data;
    const AdjChart *chart = adj_charts_get(arrival->charts, "arrival");
    adj_work_heading(work, arrival->title, ADJ_NO_KEY);
    AdjRollTable table = {arrival->title,          adj_charts_value(arrival->charts, "dice", "arrival"),
                          .chart = chart,          .column = adj_chart_column(chart, "value"),
                          .result_of = delay_read, .decides = &delay};
    const AdjRolled *rolled = adj_work_roll(work, &table);
    if (!rolled)
        return;
    int turns = adj_value_int(rolled->value);
    adj_work_show_cell(work, rolled, punctuality(turns));
    *turns_late = adj_work_total(work, &delay, ADJ_NO_KEY, turns);
}

static guint report(gconstpointer setup, gconstpointer data, AdjOutcome *outcomes)
{
    const int *turns_late = data;
    outcomes[0] = (AdjOutcome){&delay, adj_int(*turns_late), *turns_late};
    return 1;
}

static AdjMessage has_no_roll(const AdjRun *run, const AdjMember *member)
{
    AdfArrival arrival = adj_record_choice(member->unit, ADF_ARRIVAL);
    if (!adj_record_has(member->unit, ADJ_UNIT_ARRIVES) || arrival == ADF_ENTERED)
        return ADJ_SAY(adf_say_no_arrival, adj_key(member->unit->key));
    if (arrival == ADF_ARRIVAL_ROLLED)
        return ADJ_SAY(adf_say_arrival_rolled, adj_key(member->unit->key));
    return ADJ_NO_MESSAGE;
}

static const AdjPhrase *verdict(int turns, gboolean is_now)
{
    if (turns < 0)
        return is_now ? &adf_say_arrives_now : &adf_say_arrives_early;
    return turns > 0 ? &adf_say_arrives_late : &adf_say_arrives_on_time;
}

static void arrive(AdjRun *run)
{
    const AdjParty *party = adj_run_party_to_come(run, 0, has_no_roll);
    if (!party)
        return;
    int now = adj_sequence_turn(run->context);
    int first = ADJ_MAX_TURN;
    for (guint i = 0; i < party->count; i++)
        first = MIN(first, adj_record_int(party->members[i].unit, ADJ_UNIT_ARRIVES));
    if (first > now + 1)
        adj_run_warn(run, ADJ_SAY(adf_say_arrival_too_soon, party->names, adj_int(first - 1)));

    AdjPlan *plan = adj_plan_new(run, report);
    Arrival *arrival = adj_plan_alloc(plan, sizeof *arrival);
    *arrival = (Arrival){run->charts, ADJ_SAY(adf_say_arrival_step, party->names)};
    int turns = 0;
    adj_plan_step(plan, roll, 0, NULL);
    if (!adj_plan_play(plan, run, arrival, &turns, sizeof turns))
        return;

    for (guint i = 0; i < party->count; i++) {
        AdjRecord *unit = adj_run_edit(run, party->members[i].unit->key);
        int turn = adj_record_int(unit, ADJ_UNIT_ARRIVES) + turns;
        adj_record_set(unit, ADJ_UNIT_ARRIVES, adj_int(CLAMP(turn, 1, ADJ_MAX_TURN)));
        adj_record_set_choice(unit, ADF_ARRIVAL, ADF_ARRIVAL_ROLLED);
    }
    const AdjPhrase *sentence = verdict(turns, first + turns <= now);
    adj_run_say(run, ADJ_SAY(*sentence, party->names, adj_int(MAX(first + turns, 1))));
}

static int turn_due(const AdjRecord *unit)
{
    return adj_record_int(unit, ADJ_UNIT_ARRIVES);
}

static gboolean has_yet_to_roll(const AdjRecord *unit)
{
    return turn_due(unit) > 1 && adj_record_choice(unit, ADF_ARRIVAL) == ADF_EXPECTED;
}

gboolean adf_owes_arrival_roll(const AdjContext *context, const AdjRecord *unit)
{
    return has_yet_to_roll(unit) && turn_due(unit) <= adj_sequence_turn(context) + 1 &&
           adj_charts_is_on(context->charts, "variable-arrival");
}

/* Its division, or where it has none, whatever it belongs to. */
static const AdjRecord *marches_with(const AdjState *state, const AdjRecord *unit)
{
    const AdjRecord *division = adj_army_above(state, unit, ADJ_WHO_DIVISION);
    return division ? division : adj_army_parent(state, unit);
}

static int in_order_of_march(gconstpointer a, gconstpointer b, gpointer state)
{
    const AdjRecord *one = *(const AdjRecord *const *) a;
    const AdjRecord *other = *(const AdjRecord *const *) b;
    AdjKey ones = marches_with(state, one)->key;
    AdjKey others = marches_with(state, other)->key;
    if (ones != others)
        return ones < others ? -1 : 1;
    return turn_due(one) - turn_due(other);
}

/* Optional rules, Variable Arrival Time: a sequence is a division whose parts come a turn apart at most. */
static gboolean follows(const AdjState *state, const AdjRecord *unit, const AdjRecord *ahead)
{
    return marches_with(state, unit) == marches_with(state, ahead) && turn_due(unit) <= turn_due(ahead) + 1;
}

static void list_sequence(const AdjContext *context, AdjDue *due, const GPtrArray *waiting, guint from,
                          guint to)
{
    static const AdjDuty duty = {ADJ_DUE_MUST, N_("Roll"), .verb = "arrive"};
    const AdjRecord *first = adj_records_get(waiting, from);
    AdjMessage text = ADJ_SAY(adf_say_due_arrival, adj_key(first->key));
    if (to - from > 1)
        text = ADJ_SAY(adf_say_due_arrivals, adj_key(marches_with(context->state, first)->key),
                       adj_int((int) (to - from)));
    AdjDueItem *item = adj_due_add(due, &duty, first, text);
    for (guint i = from + 1; i < to; i++)
        g_array_append_vals(item->named, &adj_records_get(waiting, i)->key, 1);
}

void adf_list_arrivals(const AdjContext *context, AdjDue *due)
{
    const AdjState *state = context->state;
    g_autoptr(GPtrArray) waiting = g_ptr_array_new();
    for (const AdjRecord *unit = NULL;
         (unit = adj_state_next_with(state, unit, ADJ_WHO_UNIT, ADJ_UNIT_ARRIVES));) {
        if (has_yet_to_roll(unit) && !adj_record_flag(unit, ADJ_UNIT_REMOVED))
            adj_records_add(waiting, unit);
    }
    g_ptr_array_sort_with_data(waiting, in_order_of_march, ADJ_BORROWED(state));

    for (guint from = 0, to = 0; from < waiting->len; from = to) {
        to = from + 1;
        while (to < waiting->len &&
               follows(state, adj_records_get(waiting, to), adj_records_get(waiting, to - 1)))
            to++;
        if (adf_owes_arrival_roll(context, adj_records_get(waiting, from)))
            list_sequence(context, due, waiting, from, to);
    }
}

static const AdjQuantity *const quantities[] = {&delay, NULL};

const AdjProcedure adf_arrive_procedure = {
    .verb = "arrive",
    .label = N_("Roll for Arrival"),
    .help = N_("Rolls once for all who enter at one place: a turn early, on time or a turn late."),
    .example = "arrive Gordon",
    .needs = "variable-arrival",
    .slots = {{ADJ_PARTY("unit", N_("Arriving"), ADJ_WHO_UNIT), .role = ADJ_ROLE_ACTOR}},
    .quantities = quantities,
    .resolve = arrive,
};
