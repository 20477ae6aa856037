/* Variable arrival: one roll moves everyone named, so that a sequence keeps its spacing. */
#include <glib/gi18n-lib.h>

#include "model/limits.h"
#include "systems/adf/adf.h"

static const AdjFigure delay = {.field = {"delay", N_("Turns late"), ADJ_TYPE_INTEGER, .min = -9, .max = 9}};

typedef struct {
    const AdjCharts *charts;
    AdjMessage title;
} Arrival;

static const AdjCell *delay_for(const Arrival *arrival, int total)
{
    return adj_row_cell(adj_chart_row_for(adj_charts_get(arrival->charts, "arrival"), ADJ_WHOLE(total)),
                        "value");
}

static int read_roll(int total, gconstpointer arrival)
{
    return adj_cell_int(delay_for(arrival, total));
}

static AdjMessage describe_roll(int turns, gconstpointer arrival)
{
    if (turns == 0)
        return ADJ_SAY_ONLY(adf_say_need_on_time);
    return ADJ_SAY_ONLY(*(turns < 0 ? &adf_say_need_early : &adf_say_need_late));
}

static void roll(AdjWork *work, gconstpointer setup, gpointer turns, guint index)
{
    const Arrival *arrival = setup;
    const AdjCell *dice = adj_charts_value(arrival->charts, "dice", "arrival");
    adj_work_heading(work, arrival->title, ADJ_NO_KEY);
    int total = 0;
    if (!adj_work_is_overruled(work, &delay, ADJ_NO_KEY)) {
        if (!adj_work_roll(work,
                           &(AdjThrow){arrival->title, dice->dice, dice, read_roll, describe_roll, arrival,
                                       .decides = &delay},
                           &total))
            return;
        const AdjCell *cell = delay_for(arrival, total);
        adj_work_line(work, ADJ_LINE_FACT, describe_roll(adj_cell_int(cell), arrival), cell->value, cell);
    }
    *(int *) turns = adj_work_total(work, &delay, ADJ_NO_KEY, read_roll(total, arrival));
}

static guint report(gconstpointer setup, gconstpointer turns, AdjOutcome *outcomes)
{
    outcomes[0] = (AdjOutcome){&delay, adj_int(*(const int *) turns), *(const int *) turns};
    return 1;
}

static AdjMessage has_no_roll(const AdjRun *run, const AdjMember *member)
{
    AdfArrival arrival = adj_record_choice(member->unit, ADF_ARRIVAL);
    if (!adj_record_has(member->unit, ADJ_UNIT_ARRIVES) || arrival == ADF_ENTERED)
        return ADJ_SAY(adf_say_no_arrival, adj_key(member->unit->key));
    return arrival == ADF_ARRIVAL_ROLLED ? ADJ_SAY(adf_say_arrival_rolled, adj_key(member->unit->key))
                                         : ADJ_NO_MESSAGE;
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
    adj_run_say(run,
                ADJ_SAY(*verdict(turns, first + turns <= now), party->names, adj_int(MAX(first + turns, 1))));
}

static const AdjFigure *const figures[] = {&delay, NULL};

const AdjProcedure adf_arrive_procedure = {
    .verb = "arrive",
    .label = N_("Roll for Arrival"),
    .help = N_("Rolls once for all who enter at one place: a turn early, on time or a turn late."),
    .example = "arrive Gordon",
    .needs = "variable-arrival",
    .slots = {{ADJ_PARTY("unit", N_("Arriving"), ADJ_WHO_UNIT), .role = ADJ_ROLE_ACTOR}},
    .figures = figures,
    .resolve = arrive,
};
