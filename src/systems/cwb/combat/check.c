#include "systems/cwb/combat/check.h"

#include <glib/gi18n-lib.h>

#include "model/limits.h"

enum { MOST_BACK = 20 };

const AdjQuantity cwb_row = {{"row", N_("Row of the morale table"), ADJ_TYPE_INTEGER, .min = 1, .max = 15},
                             TRUE};
const AdjQuantity cwb_back = {{"back", N_("Hexes of retreat"), ADJ_TYPE_INTEGER, .max = MOST_BACK}, TRUE};
const AdjQuantity cwb_guns_lost = {
    {"guns_lost", N_("Gun points lost"), ADJ_TYPE_INTEGER, .max = ADJ_MAX_STRENGTH}, TRUE};

/* The columns of the morale table, which are the rows of the chart `morale-results`, in order. */
enum { NO_EFFECT = 1, N_RESULTS = 7 };

static AdjKey key_of(const CwbStack *stack)
{
    return stack->units[stack->struck].subject.key;
}

static const AdjHeading *result_row(const AdjCharts *charts, int result)
{
    return g_ptr_array_index(adj_charts_get(charts, "morale-results")->rows, (guint) result);
}

static CwbMorale state_of(const AdjCharts *charts, const AdjHeading *result)
{
    const char *state = adj_value_word(adj_row_cell(result, "state")->value);
    return (CwbMorale) adj_chart_row(adj_charts_get(charts, "states"), state)->index;
}

/* Rule 24.4. */
static CwbMorale combined(CwbMorale old, CwbMorale result)
{
    if (result == CWB_BLOOD_LUST)
        return old == CWB_ROUTED ? CWB_SHAKEN : old == CWB_DISORGANIZED ? CWB_NORMAL : CWB_BLOOD_LUST;
    return old == CWB_DISORGANIZED && result == CWB_DISORGANIZED ? CWB_ROUTED : MAX(old, result);
}

gboolean cwb_morale_is_given(AdjWork *work, const CwbStack *stack)
{
    return adj_work_is_overruled(work, &adj_morale, key_of(stack));
}

void cwb_settle_morale(AdjWork *work, const CwbStack *stack, CwbCondition *condition, CwbMorale morale)
{
    const AdjHeading *state = adj_morale_row(stack->charts, morale);
    condition->morale = (guint8) adj_work_row(work, &adj_morale, key_of(stack), state->chart, state)->index;
    condition->was_checked = TRUE;
}

static int find_row(AdjWork *work, const CwbStack *stack, const CwbCondition *condition,
                    const AdjSubject *subject, const AdjHeading *grade, gboolean is_modified)
{
    const AdjCell *start = adj_row_cell(grade, "morale");
    adj_work_line(work, ADJ_LINE_FACT, ADJ_SAY(cwb_say_starting_row, grade->term), start->value, start);
    int up = adj_work_modifiers(work, adj_charts_get(stack->charts, "morale-shifts"), subject, NULL);

    const CwbLeader *leader = cwb_senior_leader(stack, condition);
    if (leader) {
        const AdjCell *par = adj_charts_value(stack->charts, "morale", "leader");
        up += leader->rating - adj_cell_int(par);
        adj_work_line(work, ADJ_LINE_MODIFIER,
                      ADJ_SAY(cwb_say_leader_in_hex, adj_key(leader->key), adj_int(leader->rating)),
                      adj_int(leader->rating - adj_cell_int(par)), par);
    }
    up += is_modified ? adj_work_own_modifier(work) : 0;
    return adj_work_total(work, &cwb_row, key_of(stack),
                          CLAMP(adj_cell_int(start) - up, cwb_row.field.min, cwb_row.field.max));
}

typedef struct {
    const AdjCharts *charts;
    int highest[N_RESULTS]; /* 0 for a result that the row lacks */
} Reading;

/* The worst result that the row has takes all the rest. */
static int read_check(int total, gconstpointer data)
{
    const Reading *reading = data;
    int worst = NO_EFFECT;
    for (int result = 0; result < N_RESULTS; result++) {
        if (total <= reading->highest[result])
            return result;
        worst = reading->highest[result] > 0 ? result : worst;
    }
    return worst;
}

static AdjMessage describe_check(int outcome, gconstpointer data)
{
    return ADJ_SAY(adj_say_plain, result_row(((const Reading *) data)->charts, outcome)->term);
}

/* NULL while it waits for its roll. */
static const AdjHeading *roll_result(AdjWork *work, const CwbStack *stack, AdjMessage title, int number)
{
    const AdjHeading *row =
        g_ptr_array_index(adj_charts_get(stack->charts, "morale-table")->rows, number - 1);
    const AdjCell *dice = adj_charts_value(stack->charts, "dice", "morale");
    Reading reading = {.charts = stack->charts};
    for (int result = 0; result < N_RESULTS; result++)
        reading.highest[result] = adj_cell_int(&row->cells[result]);
    int total = 0;
    if (!adj_work_throw(work,
                        &(AdjThrow){title, dice->dice, dice, read_check, describe_check, &reading,
                                    &adj_morale, key_of(stack)},
                        &total))
        return NULL;
    int read = read_check(total, &reading);
    const AdjHeading *result = result_row(stack->charts, read);
    adj_work_line(work, ADJ_LINE_FACT, ADJ_SAY_ONLY(cwb_say_morale_table), result->term, &row->cells[read]);
    return result;
}

/* A worse state from the umpire is taken as the mildest result that gives it. */
static const AdjHeading *result_given(AdjWork *work, const CwbStack *stack, const CwbCondition *condition)
{
    const char *word = adj_value_word(adj_work_overrule(work, &adj_morale, key_of(stack)));
    CwbMorale given = (CwbMorale) adj_chart_row(adj_charts_get(stack->charts, "states"), word)->index;
    for (int result = 0; given > condition->morale && result < N_RESULTS; result++)
        if (combined(condition->morale, state_of(stack->charts, result_row(stack->charts, result))) == given)
            return result_row(stack->charts, result);
    return result_row(stack->charts, NO_EFFECT);
}

static gboolean may_stand(AdjWork *work, const AdjCharts *charts, const AdjSubject *subject)
{
    const AdjChart *reasons = adj_charts_get(charts, "standing-fast");
    for (const AdjHeading *row = NULL; (row = adj_chart_next_row(reasons, row));) {
        const AdjCell *cell = adj_row_cell(row, "value");
        if (adj_condition_holds(&row->condition, &subject->tags, NULL) && adj_cell_int(cell)) {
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
    if (back == 0 && !adj_work_is_overruled(work, &cwb_back, key_of(stack)))
        return;
    if (adj_cell_int(adj_row_cell(result, "optional")) && !stack->yields &&
        may_stand(work, stack->charts, subject)) {
        condition->ignored = (guint8) back;
        back = 0;
    }
    if (condition->back == 0)
        back = adj_work_total(work, &cwb_back, key_of(stack), back);
    condition->back = (guint8) (condition->back + back);
}

static int read_blood_lust(int total, gconstpointer lasts)
{
    return total <= adj_cell_int(lasts) ? CWB_BLOOD_LUST : CWB_NORMAL;
}

static AdjMessage describe_blood_lust(int outcome, gconstpointer lasts)
{
    return ADJ_SAY_ONLY(*(outcome == CWB_BLOOD_LUST ? &cwb_say_need_lust_lasts : &cwb_say_need_lust_ends));
}

static void check_blood_lust(AdjWork *work, const CwbStack *stack, CwbCondition *condition, AdjMessage title)
{
    const AdjCell *dice = adj_charts_value(stack->charts, "dice", "morale");
    const AdjCell *lasts = adj_charts_value(stack->charts, "morale", "blood-lust");
    adj_work_line(work, ADJ_LINE_FACT, ADJ_SAY_ONLY(cwb_say_lust_lasts_on), lasts->value, lasts);
    int total = 0;
    if (adj_work_throw(work,
                       &(AdjThrow){title, dice->dice, dice, read_blood_lust, describe_blood_lust, lasts,
                                   &adj_morale, key_of(stack)},
                       &total))
        cwb_settle_morale(work, stack, condition, (CwbMorale) read_blood_lust(total, lasts));
}

void cwb_check_morale(AdjWork *work, const CwbStack *stack, CwbCondition *condition, gboolean is_modified)
{
    int top = cwb_top(stack, condition);
    if (top < 0)
        return;
    AdjMessage title =
        ADJ_SAY(*(condition->back > 0 ? &cwb_say_second_check : &adj_say_morale_step), stack->names);
    adj_work_heading(work, title, key_of(stack));
    gboolean is_given = cwb_morale_is_given(work, stack);
    if (condition->morale == CWB_BLOOD_LUST && !is_given) {
        check_blood_lust(work, stack, condition, title);
        return;
    }

    AdjSubject subject = cwb_stack_subject(stack, condition, (guint) top);
    if (condition->check > CWB_CHECK)
        adj_subject_tag(&subject, stack->charts, condition->check == CWB_CHECK_UP_1 ? "m-1" : "m-2", TRUE);
    int row = find_row(work, stack, condition, &subject, stack->units[top].grade, is_modified);
    const AdjHeading *result =
        is_given ? result_given(work, stack, condition) : roll_result(work, stack, title, row);
    if (!result)
        return;
    cwb_settle_morale(work, stack, condition, combined(condition->morale, state_of(stack->charts, result)));
    fall_back(work, stack, condition, &subject, result);
    cwb_straggle(stack, condition, adj_cell_int(adj_row_cell(result, "stragglers")));
}

static const AdjCell *gun_loss_cell(const AdjChart *table, int total)
{
    return adj_row_cell(adj_chart_row_for(table, ADJ_WHOLE(total)), "value");
}

static int read_gun_loss(int total, gconstpointer table)
{
    return adj_cell_int(gun_loss_cell(table, total));
}

static AdjMessage describe_gun_loss(int outcome, gconstpointer table)
{
    return ADJ_SAY(cwb_say_need_guns_lost, adj_int(outcome));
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

void cwb_risk_guns(AdjWork *work, const CwbStack *stack, CwbCondition *condition)
{
    if (condition->back == 0 || !cwb_has_unlimbered_guns(stack, condition))
        return;
    AdjKey key = key_of(stack);
    gboolean is_given = adj_work_is_overruled(work, &cwb_guns_lost, key);
    if (!stack->is_in_zone && !is_given)
        return;
    AdjMessage title = ADJ_SAY_ONLY(cwb_say_gun_loss_step);
    adj_work_heading(work, title, key);

    int guns = 0;
    if (!is_given) {
        const AdjChart *table = adj_charts_get(stack->charts, "gun-loss");
        const AdjCell *dice = adj_charts_value(stack->charts, "dice", "gun-loss");
        int total = 0;
        if (!adj_work_throw(work,
                            &(AdjThrow){title, dice->dice, dice, read_gun_loss, describe_gun_loss, table,
                                        &cwb_guns_lost, key},
                            &total))
            return;
        const AdjCell *cell = gun_loss_cell(table, total);
        adj_work_line(work, ADJ_LINE_FACT, ADJ_SAY_ONLY(cwb_say_gun_loss_table), cell->value, cell);
        guns = adj_cell_int(cell);
    }
    abandon_guns(stack, condition, adj_work_total(work, &cwb_guns_lost, key, guns));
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
    if (has_brigade)
        outcomes[1] = (AdjOutcome){&in_all, adj_int(stragglers), stragglers};
    return has_brigade ? 2 : 1;
}
