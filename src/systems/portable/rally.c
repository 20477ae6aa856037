/* The rally roll, and falling back after it. */
#include <glib/gi18n-lib.h>

#include "systems/portable/turn.h"
#include "systems/portable/unit.h"

typedef struct {
    PortableMorale morale;
    int back;
    gboolean is_forced;
} Result;

typedef struct {
    const AdjCharts *charts;
    int modifier;
} Reading;

static Result result_of(const AdjCharts *charts, const AdjHeading *row)
{
    Result result = {.morale = portable_state_in(charts, row)};
    result.back = result.morale == PORTABLE_ROUTED ? 0 : adj_cell_int(adj_row_cell(row, "back"));
    result.is_forced = result.back > 0 && adj_cell_int(adj_row_cell(row, "forced"));
    return result;
}

static const AdjHeading *row_for(const Reading *reading, int roll)
{
    return adj_chart_row_for(adj_charts_get(reading->charts, "rally"), ADJ_WHOLE(roll + reading->modifier));
}

static int read_roll(int roll, gconstpointer reading)
{
    return (int) row_for(reading, roll)->index;
}

static AdjMessage describe_roll(int row, gconstpointer reading)
{
    const AdjCharts *charts = ((const Reading *) reading)->charts;
    Result result = result_of(charts, g_ptr_array_index(adj_charts_get(charts, "rally")->rows, (guint) row));
    if (result.morale != PORTABLE_DISORDERED)
        return ADJ_SAY_ONLY(
            *(result.morale == PORTABLE_GOOD ? &portable_say_need_rallies : &portable_say_need_routs));
    if (result.back == 0)
        return ADJ_SAY_ONLY(portable_say_need_disordered);
    return ADJ_SAY_ONLY(
        *(result.is_forced ? &portable_say_need_must_retreat : &portable_say_need_may_retreat));
}

/* FALSE while the roll is missing. */
static gboolean consult_chart(AdjWork *work, const PortableUnit *unit, AdjMessage title, Result *result)
{
    const AdjCell *dice = adj_charts_value(unit->charts, "dice", "rally");
    int modifier = adj_work_add_row(work, unit->grade, "rally");
    modifier +=
        adj_work_modifiers(work, adj_charts_get(unit->charts, "rally-modifiers"), &unit->subject, NULL);
    modifier += adj_work_own_modifier(work);
    Reading reading = {unit->charts, adj_work_total(work, &portable_drm, unit->subject.key, modifier)};
    int roll = 0;
    if (!adj_work_throw(work,
                        &(AdjThrow){title, dice->dice, dice, read_roll, describe_roll, &reading, &adj_morale,
                                    unit->subject.key},
                        &roll))
        return FALSE;

    const AdjHeading *row = row_for(&reading, roll);
    const AdjCell *back = adj_row_cell(row, "back");
    *result = result_of(unit->charts, row);
    adj_work_line(work, ADJ_LINE_FACT, ADJ_SAY(portable_say_rally_total, adj_int(roll + reading.modifier)),
                  adj_morale_row(unit->charts, result->morale)->term, adj_row_cell(row, "morale"));
    if (result->back > 0)
        adj_work_line(work, ADJ_LINE_FACT,
                      ADJ_SAY_ONLY(*(result->is_forced ? &portable_say_need_must_retreat
                                                       : &portable_say_need_may_retreat)),
                      back->value, back);
    return TRUE;
}

static void roll_for(AdjWork *work, gconstpointer units, gpointer results, guint index)
{
    const PortableUnit *unit = &((const PortableUnit *) units)[index];
    Result *result = &((Result *) results)[index];
    AdjKey key = unit->subject.key;
    AdjMessage title = ADJ_SAY(adj_say_rally_step, adj_key(key));
    adj_work_heading(work, title, key);
    if (!adj_work_is_overruled(work, &adj_morale, key) && !consult_chart(work, unit, title, result))
        return;
    const AdjHeading *state = adj_morale_row(unit->charts, result->morale);
    result->morale = adj_work_row(work, &adj_morale, key, state->chart, state)->index;
}

static guint report(gconstpointer units, gconstpointer results, AdjOutcome *outcomes)
{
    static const AdjQuantity forced = {
        .field = {"must_retreat", N_("Must fall back"), .type = ADJ_TYPE_FLAG}};
    const Result *result = results;
    outcomes[0] = (AdjOutcome){&adj_morale,
                               adj_morale_row(((const PortableUnit *) units)->charts, result->morale)->term,
                               (int) result->morale};
    outcomes[1] = (AdjOutcome){&forced, adj_flag(result->is_forced), result->is_forced};
    return 2;
}

static void fall_back(AdjRun *run, AdjKey unit)
{
    adj_run_set(run, unit, PORTABLE_MAY_RETREAT, ADJ_NONE);
    adj_run_set(run, unit, PORTABLE_FELL_BACK, adj_flag(TRUE));
    adj_run_set(run, unit, ADJ_UNIT_COVER, ADJ_NONE);
}

static void conclude(AdjRun *run, const PortableUnit *unit, const Result *result)
{
    static const AdjPhrase *const verdicts[][2] = {
        [PORTABLE_GOOD] = {&adj_say_holds, &adj_say_rallies},
        [PORTABLE_DISORDERED] = {&adj_say_is_disordered, &portable_say_stays_disordered},
    };
    AdjKey key = unit->subject.key;
    AdjValue back = result->back > 0 ? adj_distance(ADJ_WHOLE(result->back)) : ADJ_NONE;
    if (result->morale != PORTABLE_ROUTED)
        adj_run_say(run,
                    ADJ_SAY(*verdicts[result->morale][unit->start.morale != PORTABLE_GOOD], adj_key(key)));
    portable_set_morale(run, key, result->morale);
    adj_run_set(run, key, PORTABLE_MAY_RETREAT, back);
    if (result->back > 0)
        adj_run_say(
            run,
            ADJ_SAY(*(result->is_forced ? &portable_say_must_retreat : &portable_say_may_retreat), back));
    if (result->is_forced)
        fall_back(run, key);
}

static void roll_for_all(AdjRun *run, const AdjParty *party)
{
    AdjPlan *plan = adj_plan_new(run, report);
    PortableUnit *units = adj_plan_alloc(plan, party->count * sizeof *units);
    Result *results = adj_plan_alloc(plan, party->count * sizeof *results);
    for (guint i = 0; i < party->count; i++) {
        units[i] = portable_unit(run, party->members[i].unit);
        results[i].morale = units[i].start.morale;
        adj_plan_unit_step(plan, roll_for, i);
    }
    if (!adj_plan_play(plan, run, units, results, party->count * sizeof *results))
        return;
    for (guint i = 0; i < party->count; i++)
        conclude(run, &units[i], &results[i]);
}

static AdjMessage cannot_rally(const AdjRun *run, const AdjMember *member)
{
    return adj_morale_of(run->charts, member->unit) == PORTABLE_GOOD
               ? ADJ_SAY(portable_say_nothing_to_rally, adj_key(member->unit->key))
               : ADJ_NO_MESSAGE;
}

static void rally(AdjRun *run)
{
    const AdjParty *party = adj_run_party(run, 0, cannot_rally);
    if (!party)
        return;
    for (guint i = 0; i < party->count; i++) {
        const AdjRecord *unit = party->members[i].unit;
        if (!portable_owes_rally(run->context, unit))
            portable_advise_phase(run, unit, PORTABLE_RALLY);
        portable_spend(run, unit, ADJ_DEED_TRIED_RALLY, &portable_say_rallied_already);
        adj_run_set(run, unit->key, PORTABLE_OWES_RALLY, ADJ_NONE);
    }
    roll_for_all(run, party);
}

static void morale(AdjRun *run)
{
    const AdjParty *party = adj_run_party(run, 0, NULL);
    if (!party)
        return;
    adj_run_remember_party(run, party, ADJ_DEED_CHECKED);
    roll_for_all(run, party);
}

static AdjMessage may_not_retreat(const AdjRun *run, const AdjMember *member)
{
    return adj_record_has(member->unit, PORTABLE_MAY_RETREAT)
               ? ADJ_NO_MESSAGE
               : ADJ_SAY(portable_say_no_retreat, adj_key(member->unit->key));
}

static void retreat(AdjRun *run)
{
    const AdjParty *party = adj_run_party(run, 0, may_not_retreat);
    for (guint i = 0; party && i < party->count; i++) {
        const AdjRecord *unit = party->members[i].unit;
        AdjValue back = adj_record_get(unit, PORTABLE_MAY_RETREAT);
        adj_run_say(run, back.type == ADJ_VALUE_NONE
                             ? ADJ_SAY(portable_say_retreats_anyway, adj_key(unit->key))
                             : ADJ_SAY(portable_say_retreats, adj_key(unit->key), back));
        fall_back(run, unit->key);
        adj_run_remember(run, unit->key, ADJ_DEED_BUSY);
    }
}

static const AdjWordSpec words[] = {{"enemy", N_("Next to an enemy"), .owner = ADJ_OWNER_ACTOR},
                                    PORTABLE_COMMANDER_WORD,
                                    {"support", N_("Support"), ADJ_OWNER_ACTOR, .needs = "support"},
                                    {0}};
static const AdjQuantity *const quantities[] = {&portable_drm, &adj_morale, NULL};

const AdjProcedure portable_rally_procedure = {
    .verb = "rally",
    .short_verb = "r",
    .label = N_("Rally"),
    .help = N_("A disordered unit rolls at the start of its side’s turn, and rallies, falls back or routs."),
    .example = "rally 201 enemy commander",
    .is_public = TRUE,
    .prominent = TRUE,
    .slots = {{ADJ_PARTY("unit", N_("Unit"), ADJ_WHO_TROOPS), .role = ADJ_ROLE_ACTOR}},
    .words = words,
    .modifiers = "rally-modifiers",
    .quantities = quantities,
    .modifier_label = N_("Die roll modifier"),
    .resolve = rally,
};

const AdjProcedure portable_morale_procedure = {
    .verb = "morale",
    .short_verb = "m",
    .label = N_("Test Morale"),
    .help = N_("Any unit rolls on the rally chart, because the umpire says so. The rules never call for it."),
    .example = "morale 201 enemy",
    .is_public = TRUE,
    .source = ADJ_STAND_IN,
    .slots = {{ADJ_PARTY("unit", N_("Unit"), ADJ_WHO_TROOPS), .role = ADJ_ROLE_ACTOR}},
    .words = words,
    .modifiers = "rally-modifiers",
    .quantities = quantities,
    .modifier_label = N_("Die roll modifier"),
    .resolve = morale,
};

const AdjProcedure portable_retreat_procedure = {
    .verb = "retreat",
    .label = N_("Fall Back"),
    .help = N_("A unit whose rally roll gave it the choice falls back."),
    .example = "retreat 201",
    .is_public = TRUE,
    .slots = {{ADJ_PARTY("unit", N_("Unit"), ADJ_WHO_TROOPS), .role = ADJ_ROLE_ACTOR}},
    .resolve = retreat,
};
