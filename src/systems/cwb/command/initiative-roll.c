#include "systems/cwb/command/initiative-roll.h"

#include <glib/gi18n-lib.h>

const AdjQuantity cwb_initiative_points = {
    .field = {"initiative_points", N_("Initiative points"), .type = ADJ_TYPE_INTEGER}};
const AdjQuantity cwb_roll_needed = {.field = {"needed", N_("Roll needed"), ADJ_TYPE_INTEGER, .max = 99}};
const AdjQuantity cwb_initiative = {
    .field = {"initiative", N_("Initiative"), ADJ_TYPE_WORD, .charts = "initiative-results"}};

CwbInitiative cwb_initiative_of(const AdjRun *run, const AdjRecord *leader)
{
    CwbInitiative initiative = {run->charts, leader->key, adj_record_int(leader, ADJ_UNIT_RATING), 0};
    for (const AdjRecord *above = adj_army_parent(run->state, leader);
         (above = adj_army_parent(run->state, above));) {
        g_autoptr(GPtrArray) superiors =
            adj_state_referrers(run->state, above->key, ADJ_WHO_LEADER, ADJ_PARENT);
        for (guint i = 0; i < superiors->len; i++)
            if (adj_unit_is_present(run->state, adj_records_get(superiors, i)))
                initiative.anti_initiative +=
                    adj_record_int(adj_records_get(superiors, i), CWB_ANTI_INITIATIVE);
    }
    return initiative;
}

static const AdjHeading *result_row(const AdjCharts *charts, CwbInitiativeResult result)
{
    return g_ptr_array_index(adj_charts_get(charts, "initiative-results")->rows, result);
}

static AdjRollResult result_of(const AdjCharts *charts, CwbInitiativeResult result)
{
    AdjValue term = result_row(charts, result)->term;
    return (AdjRollResult){term, .meaning = ADJ_SAY(adj_say_plain, term)};
}

static int roll_needed(AdjWork *work, const CwbInitiative *initiative)
{
    adj_work_fact(work, ADJ_LINE_FACT, ADJ_SAY(cwb_say_rating_of, adj_key(initiative->leader)),
                  adj_int(initiative->rating));
    if (initiative->anti_initiative != 0)
        adj_work_fact(work, ADJ_LINE_MODIFIER, ADJ_SAY_ONLY(cwb_say_anti_initiative),
                      adj_int(initiative->anti_initiative));
    int points = initiative->rating + initiative->anti_initiative + adj_work_own_modifier(work);
    points = adj_work_total(work, &cwb_initiative_points, ADJ_NO_KEY, points);
    const AdjCell *cell = adj_row_cell(
        adj_chart_row_for(adj_charts_get(initiative->charts, "initiative"), ADJ_WHOLE(points)), "value");
    adj_work_line(work, ADJ_LINE_FACT, ADJ_SAY_ONLY(cwb_say_roll_needed), cell->value, cell);
    return adj_work_total(work, &cwb_roll_needed, ADJ_NO_KEY, adj_cell_int(cell));
}

void cwb_work_initiative(AdjWork *work, const CwbInitiative *initiative, CwbInitiativeResult *result)
{
    const AdjCharts *charts = initiative->charts;
    AdjMessage title = ADJ_SAY(cwb_say_initiative_step, adj_key(initiative->leader));
    adj_work_heading(work, title, ADJ_NO_KEY);
    int needed = roll_needed(work, initiative);
    int loose_cannon = adj_cell_int(adj_charts_value(charts, "command", "loose-cannon"));

    AdjRollBand bands[] = {
        {loose_cannon, result_of(charts, CWB_LOOSE_CANNON)},
        {needed - 1, result_of(charts, CWB_INITIATIVE_FAILS)},
        {ADJ_OR_MORE, result_of(charts, CWB_INITIATIVE_SUCCEEDS)},
    };
    AdjRollTable table = {title, adj_charts_value(charts, "dice", "initiative"), .bands = bands,
                          .decides = &cwb_initiative};
    const AdjRolled *rolled = adj_work_roll(work, &table);
    if (!rolled)
        return;
    const AdjChart *results = adj_charts_get(charts, "initiative-results");
    const AdjHeading *row = adj_chart_row(results, adj_value_word(rolled->value));
    *result = adj_work_row(work, &cwb_initiative, ADJ_NO_KEY, results, row)->index;
}

guint cwb_report_initiative(const AdjCharts *charts, CwbInitiativeResult result, AdjOutcome *outcomes)
{
    outcomes[0] = (AdjOutcome){&cwb_initiative, result_row(charts, result)->term, (int) result};
    return 1;
}
