#include "systems/cwb/combat/check.h"

#include <glib/gi18n-lib.h>

#include "model/limits.h"

enum { MOST_BACK = 20 };

const AdjQuantity cwb_row = {{"row", N_("Row of the morale table"), ADJ_TYPE_INTEGER, .min = 1, .max = 15},
                             .each = TRUE};
const AdjQuantity cwb_back = {{"back", N_("Hexes of retreat"), ADJ_TYPE_INTEGER, .max = MOST_BACK},
                              .each = TRUE};
const AdjQuantity cwb_guns_lost = {
    {"guns_lost", N_("Gun points lost"), ADJ_TYPE_INTEGER, .max = ADJ_MAX_STRENGTH}, .each = TRUE};

/* The columns of the morale table, which are the rows of the chart `morale-results`, in order. */
enum { NO_EFFECT = 1, N_RESULTS = 7 };

static const AdjHeading *result_row(const AdjCharts *charts, int result)
{
    return g_ptr_array_index(adj_charts_get(charts, "morale-results")->rows, (guint) result);
}

static CwbMorale state_of(const AdjCharts *charts, const AdjHeading *result)
{
    const char *state = adj_value_word(adj_row_cell(result, "state")->value);
    return (CwbMorale) adj_chart_row(adj_charts_get(charts, "states"), state)->index;
}

/* Rule 24.4: what a result makes of the state that the stack was in. */
static CwbMorale combined(CwbMorale old, CwbMorale result)
{
    if (old == CWB_DISORGANIZED && result == CWB_DISORGANIZED)
        return CWB_ROUTED;
    if (old == CWB_DISORGANIZED && result == CWB_BLOOD_LUST)
        return CWB_NORMAL;
    if (old == CWB_ROUTED && result == CWB_BLOOD_LUST)
        return CWB_SHAKEN;
    if (result == CWB_BLOOD_LUST)
        return CWB_BLOOD_LUST;
    return MAX(old, result); /* the worse of the two */
}

gboolean cwb_morale_is_given(AdjWork *work, const CwbStack *stack)
{
    return adj_work_is_overruled(work, &adj_morale, cwb_struck_key(stack));
}

void cwb_settle_morale(AdjWork *work, const CwbStack *stack, CwbCondition *condition, CwbMorale morale)
{
    const AdjHeading *state = adj_morale_row(stack->charts, morale);
    condition->morale =
        (guint8) adj_work_row(work, &adj_morale, cwb_struck_key(stack), state->chart, state)->index;
    condition->was_checked = TRUE;
}

/* Page 37: the top unit's morale rating gives a row, and the shifts move it up or down. */
static int find_row(AdjWork *work, const CwbStack *stack, const CwbCondition *condition,
                    const AdjSubject *subject, const AdjHeading *grade, gboolean is_modified)
{
    const AdjCell *start = adj_row_cell(grade, "morale");
    adj_work_line(work, ADJ_LINE_FACT, ADJ_SAY(cwb_say_starting_row, grade->term), start->value, start);
    int up = adj_work_modifiers(work, adj_charts_get(stack->charts, "morale-shifts"), subject, NULL);

    /* Only the senior leader counts, and not one whom this fire has just struck down (page 20). */
    const CwbLeader *leader = cwb_senior_leader(stack, condition);
    if (leader) {
        const AdjCell *par = adj_charts_value(stack->charts, "morale", "leader");
        int shift = leader->rating - adj_cell_int(par);
        adj_work_line(work, ADJ_LINE_MODIFIER,
                      ADJ_SAY(cwb_say_leader_in_hex, adj_key(leader->key), adj_int(leader->rating)),
                      adj_int(shift), par);
        up += shift;
    }
    if (stack->owed_modifier != 0)
        adj_work_fact(work, ADJ_LINE_MODIFIER, ADJ_SAY_ONLY(adj_say_owed_modifier),
                      adj_int(-stack->owed_modifier));
    up -= stack->owed_modifier;
    if (is_modified)
        up += adj_work_own_modifier(work);

    int row = CLAMP(adj_cell_int(start) - up, cwb_row.field.min, cwb_row.field.max);
    return adj_work_total(work, &cwb_row, cwb_struck_key(stack), row);
}

static AdjRollBand band_of(const AdjChart *results, int result, int highest)
{
    const AdjHeading *row = g_ptr_array_index(results->rows, (guint) result);
    return (AdjRollBand){highest, {adj_int(result), .meaning = ADJ_SAY(adj_say_plain, row->term)}};
}

/* A row of the morale table holds the highest roll for each result that it has. The worst takes the rest. */
static void lay_out_row(const AdjCharts *charts, const AdjHeading *row, AdjRollBand bands[N_RESULTS])
{
    const AdjChart *results = adj_charts_get(charts, "morale-results");
    int count = 0;
    for (int result = 0; result < N_RESULTS; result++) {
        int highest = adj_cell_int(&row->cells[result]);
        if (highest > 0)
            bands[count++] = band_of(results, result, highest);
    }
    if (count == 0)
        bands[count++] = band_of(results, NO_EFFECT, ADJ_OR_MORE);
    bands[count - 1].highest = ADJ_OR_MORE;
}

/* A worse state from the umpire is taken as the mildest result that gives it. */
static const AdjHeading *result_given(const AdjCharts *charts, CwbMorale old, AdjValue state)
{
    CwbMorale given =
        (CwbMorale) adj_chart_row(adj_charts_get(charts, "states"), adj_value_word(state))->index;
    for (int result = 0; given > old && result < N_RESULTS; result++)
        if (combined(old, state_of(charts, result_row(charts, result))) == given)
            return result_row(charts, result);
    return result_row(charts, NO_EFFECT);
}

/* NULL while it waits for its roll. */
static const AdjHeading *roll_result(AdjWork *work, const CwbStack *stack, const CwbCondition *condition,
                                     AdjMessage title, int row_number)
{
    const AdjCharts *charts = stack->charts;
    const AdjHeading *row = g_ptr_array_index(adj_charts_get(charts, "morale-table")->rows, row_number - 1);
    AdjRollBand bands[N_RESULTS];
    lay_out_row(charts, row, bands);
    AdjRollTable table = {title, adj_charts_value(charts, "dice", "morale"), .bands = bands,
                          .decides = &adj_morale, .subject = cwb_struck_key(stack)};
    const AdjRolled *rolled = adj_work_roll(work, &table);
    if (!rolled)
        return NULL;
    if (rolled->is_given)
        return result_given(charts, condition->morale, rolled->value);

    int column = adj_value_int(rolled->value);
    const AdjHeading *result = result_row(charts, column);
    adj_work_line(work, ADJ_LINE_FACT, ADJ_SAY_ONLY(cwb_say_morale_table), result->term, &row->cells[column]);
    return result;
}

/* Page 37: good cover, or unlimbered guns beside it, lets a stack ignore the lesser retreats. */
static gboolean may_stand(AdjWork *work, const AdjCharts *charts, const AdjSubject *subject)
{
    const AdjChart *reasons = adj_charts_get(charts, "standing-fast");
    for (const AdjHeading *row = NULL; (row = adj_chart_next_row(reasons, row));) {
        const AdjCell *cell = adj_row_cell(row, "value");
        if (adj_subject_meets(&row->condition, subject, NULL) && adj_cell_int(cell)) {
            adj_work_line(work, ADJ_LINE_FACT, ADJ_SAY(adj_say_plain, row->term), cell->value, cell);
            return TRUE;
        }
    }
    return FALSE;
}

/* The umpire's figure is for a stack's first retreat, and not for one after it. */
static void fall_back(AdjWork *work, const CwbStack *stack, CwbCondition *condition,
                      const AdjSubject *subject, const AdjHeading *result)
{
    int back = adj_cell_int(adj_row_cell(result, "back"));
    if (back == 0 && !adj_work_is_overruled(work, &cwb_back, cwb_struck_key(stack)))
        return;
    gboolean is_optional = adj_cell_int(adj_row_cell(result, "optional"));
    if (is_optional && !stack->yields && may_stand(work, stack->charts, subject)) {
        condition->ignored = (guint8) back;
        back = 0;
    }
    if (condition->back == 0)
        back = adj_work_total(work, &cwb_back, cwb_struck_key(stack), back);
    condition->back = (guint8) (condition->back + back);
}

/* Page 37: a stack in blood lust has a table of its own, with no shifts, and only keeps or loses it. */
static void check_blood_lust(AdjWork *work, const CwbStack *stack, CwbCondition *condition, AdjMessage title)
{
    const AdjCell *lasts = adj_charts_value(stack->charts, "morale", "blood-lust");
    adj_work_line(work, ADJ_LINE_FACT, ADJ_SAY_ONLY(cwb_say_lust_lasts_on), lasts->value, lasts);
    AdjRollBand bands[] = {
        {adj_cell_int(lasts), {adj_int(CWB_BLOOD_LUST), .meaning = ADJ_SAY_ONLY(cwb_say_need_lust_lasts)}},
        {ADJ_OR_MORE, {adj_int(CWB_NORMAL), .meaning = ADJ_SAY_ONLY(cwb_say_need_lust_ends)}},
    };
    AdjRollTable table = {title, adj_charts_value(stack->charts, "dice", "morale"), .bands = bands,
                          .decides = &adj_morale, .subject = cwb_struck_key(stack)};
    const AdjRolled *rolled = adj_work_roll(work, &table);
    if (rolled)
        cwb_settle_morale(work, stack, condition, (CwbMorale) adj_value_int(rolled->value));
}

/* Rule 24.0: a hex checks as one, on the rating and the conditions of its top unit. */
void cwb_check_morale(AdjWork *work, const CwbStack *stack, CwbCondition *condition, gboolean is_modified)
{
    int top = cwb_top(stack, condition);
    if (top < 0)
        return;
    const AdjPhrase *step = condition->back > 0 ? &cwb_say_second_check : &adj_say_morale_step;
    AdjMessage title = ADJ_SAY(*step, stack->names);
    adj_work_heading(work, title, cwb_struck_key(stack));
    if (condition->morale == CWB_BLOOD_LUST && !cwb_morale_is_given(work, stack)) {
        check_blood_lust(work, stack, condition, title);
        return;
    }

    /* Page 35: the fire results m-1 and m-2 are easier checks. The target's side cannot check without
     * knowing that, so it is told to the whole table, as losses are. */
    AdjSubject subject = cwb_stack_subject(stack, condition, (guint) top);
    if (condition->check >= CWB_CHECK_UP_1) {
        const char *result = condition->check == CWB_CHECK_UP_1 ? "m-1" : "m-2";
        adj_subject_tag(&subject, stack->charts, result, TRUE);
        adj_work_fact(work, ADJ_LINE_FACT, ADJ_SAY_ONLY(cwb_say_easier_check), adj_word(result));
    }

    int row = find_row(work, stack, condition, &subject, stack->units[top].grade, is_modified);
    const AdjHeading *result = roll_result(work, stack, condition, title, row);
    if (!result)
        return;

    /* The retreat and the stragglers are the result's own, whatever state it combines into (24.4). */
    cwb_settle_morale(work, stack, condition, combined(condition->morale, state_of(stack->charts, result)));
    fall_back(work, stack, condition, &subject, result);
    cwb_straggle(stack, condition, adj_cell_int(adj_row_cell(result, "stragglers")));
}

static void abandon_guns(const CwbStack *stack, CwbCondition *condition, int guns)
{
    for (guint i = 0; i < stack->count; i++) {
        if (stack->units[i].who != ADJ_WHO_ARTILLERY || !stack->units[i].is_deployed)
            continue;
        int lost = CLAMP(cwb_ranks(stack, condition, i), 0, guns - condition->guns_lost);
        condition->lost[i] = (gint16) (condition->lost[i] + lost);
        condition->guns_lost = (gint16) (condition->guns_lost + lost);
    }
}

/* Page 36: guns must limber to retreat, and may lose gun points if they do so next to the enemy. */
void cwb_risk_guns(AdjWork *work, const CwbStack *stack, CwbCondition *condition)
{
    if (condition->back == 0 || !cwb_has_unlimbered_guns(stack, condition))
        return;
    AdjKey key = cwb_struck_key(stack);
    if (!stack->is_in_zone && !adj_work_is_overruled(work, &cwb_guns_lost, key))
        return;
    AdjMessage title = ADJ_SAY_ONLY(cwb_say_gun_loss_step);
    adj_work_heading(work, title, key);

    const AdjChart *chart = adj_charts_get(stack->charts, "gun-loss");
    AdjRollTable table = {
        .question = title,
        .dice = adj_charts_value(stack->charts, "dice", "gun-loss"),
        .chart = chart,
        .column = adj_chart_column(chart, "value"),
        .meaning = &cwb_say_need_guns_lost,
        .decides = &cwb_guns_lost,
        .subject = key,
    };
    const AdjRolled *rolled = adj_work_roll(work, &table);
    if (!rolled)
        return;
    adj_work_show_cell(work, rolled, ADJ_SAY_ONLY(cwb_say_gun_loss_table));
    abandon_guns(stack, condition, adj_work_total(work, &cwb_guns_lost, key, adj_value_int(rolled->value)));
}

guint cwb_report_stack(const CwbStack *stack, const CwbCondition *condition, AdjOutcome *outcomes)
{
    return adj_report_unit(condition->casualties, adj_morale_row(stack->charts, condition->morale), outcomes);
}

guint cwb_report_flight(const CwbStack *stack, const CwbCondition *condition, AdjOutcome *outcomes)
{
    static const AdjQuantity in_all = {
        .field = {"all_stragglers", N_("Stragglers in all"), .type = ADJ_TYPE_INTEGER}};
    int stragglers = 0;
    gboolean has_brigade = FALSE;
    for (guint i = 0; i < stack->count; i++) {
        stragglers += condition->strayed[i];
        has_brigade |= (stack->units[i].who & ADJ_WHO_REGIMENT) != 0;
    }
    outcomes[0] = (AdjOutcome){&cwb_back, adj_int(condition->back), condition->back};
    if (!has_brigade)
        return 1;
    outcomes[1] = (AdjOutcome){&in_all, adj_int(stragglers), stragglers};
    return 2;
}
