#include "systems/cwb/combat/volley.h"

#include <glib/gi18n-lib.h>

const AdjQuantity cwb_points = {{"fire_points", N_("Fire points"), ADJ_TYPE_NUMBER, .max = 999}, TRUE};
const AdjQuantity cwb_column = {{"column", N_("Table column"), .type = ADJ_TYPE_TEXT}, TRUE};
const AdjQuantity cwb_result = {{"result", N_("Fire result"), .type = ADJ_TYPE_TEXT}, TRUE};

/* The fire table's words, by CwbCheck. */
static const char *const checks[] = {"-", "m", "m-1", "m-2"};

static AdjKey struck_key(const CwbStack *stack)
{
    return stack->units[stack->struck].subject.key;
}

/* As the printed table heads it: <1, 2, 3-4, 21+. */
static AdjValue heading_of(const AdjHeading *column, int least)
{
    int most = adj_cell_int(&column->limit);
    g_autofree char *text = !column->limit.id ? g_strdup_printf("%d+", least)
                            : least == 0      ? g_strdup_printf("<%d", most + 1)
                            : least == most   ? g_strdup_printf("%d", most)
                                              : g_strdup_printf("%d-%d", least, most);
    return adj_text(text);
}

/* The umpire names a column by its heading, or by a number of fire points that falls in it. */
static gboolean prepare_columns(AdjRun *run, AdjPlan *plan, CwbVolley *volley)
{
    const AdjChart *table = adj_charts_get(run->charts, "fire-results");
    const char *given = adj_value_text(adj_work_overrule(run->work, &cwb_column, struck_key(volley->target)));
    g_autoptr(GPtrArray) columns = adj_chart_in_force(table, ADJ_COLUMNS);
    volley->headings = adj_plan_alloc(plan, table->columns->len * sizeof(AdjValue));
    int least = 0;
    for (guint i = 0; i < columns->len; i++) {
        const AdjHeading *column = g_ptr_array_index(columns, i);
        volley->headings[column->index] = heading_of(column, least);
        least = adj_cell_int(&column->limit) + 1;
        if (g_strcmp0(given, volley->headings[column->index].text) == 0)
            volley->given_column = column;
    }
    AdjFraction points;
    if (given && !volley->given_column && adj_fraction_parse(given, &points) && points.num >= 0)
        volley->given_column = adj_chart_column_for(table, ADJ_WHOLE(adj_fraction_floor(points)));
    if (given && !volley->given_column)
        adj_run_reject(run, _("“%s” is not a column of the fire table, such as <1, 3-4 or 21+."), given);
    return !given || volley->given_column;
}

static gboolean prepare_result(AdjRun *run, CwbVolley *volley)
{
    const char *given = adj_value_text(adj_work_overrule(run->work, &cwb_result, struck_key(volley->target)));
    AdjFraction number;
    if (!given)
        return TRUE;
    for (guint i = 0; i < G_N_ELEMENTS(checks); i++)
        if (g_ascii_strcasecmp(given, checks[i]) == 0)
            volley->given_result = adj_word(checks[i]);
    if (adj_fraction_parse(given, &number) && number.num >= 0 &&
        adj_fraction_ceiling(number) <= adj_losses.field.max)
        volley->given_result = number.num > 0 ? adj_number(number) : adj_word(checks[CWB_NO_CHECK]);
    if (volley->given_result.type == ADJ_VALUE_NONE)
        adj_run_reject(run, _("“%s” is not a fire result: give a number of casualties, m, m-1, m-2 or -."),
                       given);
    return volley->given_result.type != ADJ_VALUE_NONE;
}

gboolean cwb_volley_prepare(AdjRun *run, AdjPlan *plan, CwbVolley *volley)
{
    const CwbStack *target = volley->target;
    gboolean any_is_low = FALSE;
    for (guint i = 0; i < volley->firers.count; i++) {
        const CwbUnit *unit = volley->firers.firers[i].unit;
        if (i == 0)
            volley->subject = unit->subject;
        for (guint word = 0; word < G_N_ELEMENTS(unit->subject.tags.bits); word++)
            volley->subject.tags.bits[word] &= unit->subject.tags.bits[word];
        any_is_low |= unit->who != ADJ_WHO_ARTILLERY && unit->is_low;
        volley->may_run_low |= unit->who != ADJ_WHO_ARTILLERY && !unit->is_low;
    }
    adj_subject_tag(&volley->subject, run->charts, "low", any_is_low);
    volley->firers.charts = run->charts;
    volley->firers.at_troops = (target->units[target->struck].who & ADJ_WHO_REGIMENT) != 0;
    cwb_rank_firers(&volley->firers);
    return prepare_columns(run, plan, volley) && prepare_result(run, volley);
}

static gboolean outcome_is_given(AdjWork *work, const CwbVolley *volley)
{
    return volley->given_result.type != ADJ_VALUE_NONE ||
           adj_work_is_overruled(work, &adj_losses, struck_key(volley->target));
}

gboolean cwb_volley_is_given(AdjWork *work, const CwbVolley *volley)
{
    return outcome_is_given(work, volley) || volley->given_column ||
           adj_work_is_overruled(work, &cwb_points, struck_key(volley->target));
}

static void show_range(AdjWork *work, const CwbVolley *volley)
{
    const AdjChart *bands = adj_charts_get(volley->firers.charts, volley->ranges->chart->bands);
    if (volley->is_range_assumed && volley->band)
        adj_work_fact(work, ADJ_LINE_FACT, ADJ_SAY_ONLY(adj_say_band_assumed), volley->band->term);
    adj_work_row(work, &adj_band, ADJ_NO_KEY, bands, volley->band);
}

/* It stops at either edge of the table. */
static const AdjHeading *shifted(const AdjHeading *column, int shift)
{
    const GPtrArray *columns = column->chart->columns;
    int step = shift < 0 ? -1 : 1;
    for (int i = (int) column->index + step; shift != 0 && i >= 0 && i < (int) columns->len; i += step) {
        const AdjHeading *next = g_ptr_array_index(columns, (guint) i);
        if (next->in_force) {
            column = next;
            shift -= step;
        }
    }
    return column;
}

typedef struct {
    const AdjHeading *column; /* NULL when the roll is for ammunition alone */
    int modifier;
    int runs_low_on; /* past any roll when nobody can run low */
} Shot;

static Shot aim(AdjWork *work, const CwbVolley *volley, const CwbCondition *own, const CwbCondition *target)
{
    const AdjCharts *charts = volley->firers.charts;
    AdjSubject enemy = cwb_stack_subject(volley->target, target, volley->target->struck);
    adj_work_heading(work, volley->title, enemy.key);
    if (volley->ranges)
        show_range(work, volley);
    AdjValue points = adj_work_quantity(work, &cwb_points, enemy.key,
                                        adj_number(cwb_fire_points(work, &volley->firers, own)));

    if (volley->ranges)
        adj_work_heading(work, ADJ_SAY_ONLY(cwb_say_table_step), enemy.key);
    const AdjHeading *column = adj_chart_column_for(adj_charts_get(charts, "fire-results"),
                                                    ADJ_WHOLE(adj_fraction_floor(points.number)));
    adj_work_line(work, ADJ_LINE_FACT, ADJ_SAY_ONLY(cwb_say_starting_column), volley->headings[column->index],
                  &column->limit);
    int shift = adj_work_modifiers(work, adj_charts_get(charts, "fire-shifts"), &volley->subject, &enemy);
    shift += volley->is_modified ? adj_work_own_modifier(work) : 0;
    column = volley->given_column ? volley->given_column : shifted(column, shift);
    adj_work_show(work, &cwb_column, enemy.key, volley->headings[column->index]);

    return (Shot){
        column, adj_work_modifiers(work, adj_charts_get(charts, "fire-modifiers"), &volley->subject, &enemy),
        volley->may_run_low ? adj_cell_int(adj_charts_value(charts, "fire", "runs-low")) : G_MAXINT};
}

static const AdjCell *cell_for(const Shot *shot, int total)
{
    return &adj_chart_row_for(shot->column->chart, ADJ_WHOLE(total + shot->modifier))
                ->cells[shot->column->index];
}

/* An outcome is the first total that gives the same result, doubled, and 1 more if ammunition runs low. */
enum { RUNS_LOW = 1, EACH_TOTAL = 2 };

static int read_shot(int total, gconstpointer data)
{
    const Shot *shot = data;
    int first = shot->column ? total : 0;
    while (first > 0 && adj_value_equal(cell_for(shot, first - 1)->value, cell_for(shot, total)->value))
        first--;
    return first * EACH_TOTAL + (total >= shot->runs_low_on ? RUNS_LOW : 0);
}

static AdjMessage describe_shot(int outcome, gconstpointer data)
{
    const Shot *shot = data;
    if (!shot->column)
        return ADJ_SAY_ONLY(*(outcome & RUNS_LOW ? &cwb_say_need_low : &cwb_say_need_plenty));
    const AdjCell *cell = cell_for(shot, outcome / EACH_TOTAL);
    if (cell->value.type == ADJ_VALUE_NUMBER)
        return ADJ_SAY(cwb_say_need_casualties, cell->value);
    return adj_cell_is(cell, checks[CWB_NO_CHECK]) ? ADJ_SAY_ONLY(cwb_say_need_nothing)
                                                   : ADJ_SAY(cwb_say_need_check, cell->value);
}

static void suffer(const AdjCharts *charts, AdjValue result, CwbCondition *target)
{
    for (guint i = 0; i < G_N_ELEMENTS(checks); i++)
        if (g_strcmp0(adj_value_word(result), checks[i]) == 0)
            target->check = (guint8) i;
    AdjFraction number = adj_value_number(result);
    if (number.num <= 0)
        return;
    gboolean is_heavy =
        adj_fraction_compare(number, adj_cell_number(adj_charts_value(charts, "fire", "heavy"))) >= 0;
    target->casualties = (gint16) adj_fraction_floor(number);
    target->has_half = number.den != 1;
    target->straggles = 1 + (is_heavy ? CWB_HEAVY_HALF : CWB_LIGHT_HALF);
    target->check = CWB_CHECK;
}

void cwb_shoot(AdjWork *work, const CwbVolley *volley, CwbCondition *own, CwbCondition *target)
{
    const AdjCharts *charts = volley->firers.charts;
    AdjKey key = struck_key(volley->target);
    Shot shot = aim(work, volley, own, target);
    gboolean is_given = outcome_is_given(work, volley);
    if (!is_given && adj_work_asks_book(work, volley->title, &cwb_result, key))
        return;

    shot.column = is_given ? NULL : shot.column;
    AdjMessage question =
        is_given ? ADJ_SAY(cwb_say_ask_ammunition, adj_key(volley->subject.key)) : volley->title;
    const AdjCell *dice = adj_charts_value(charts, "dice", "fire");
    int total = 0;
    if ((!is_given || volley->may_run_low) &&
        !adj_work_throw(
            work, &(AdjThrow){question, dice->dice, dice, read_shot, describe_shot, .data = &shot}, &total) &&
        !is_given)
        return;

    AdjValue result = volley->given_result;
    if (shot.column) {
        const AdjCell *cell = cell_for(&shot, total);
        result = cell->value;
        adj_work_line(work, ADJ_LINE_FACT, ADJ_SAY(cwb_say_fire_table, adj_int(total + shot.modifier)),
                      result, cell);
    }
    if (result.type != ADJ_VALUE_NONE)
        adj_work_show(work, &cwb_result, key, result);
    suffer(charts, result.type != ADJ_VALUE_NONE ? result : adj_work_overrule(work, &adj_losses, key),
           target);
    own->runs_low = total >= shot.runs_low_on;
}

typedef struct {
    int whole;
    int rounds_up_on;
} Rounding;

static int read_rounding(int total, gconstpointer data)
{
    const Rounding *rounding = data;
    return rounding->whole + (total >= rounding->rounds_up_on);
}

static AdjMessage describe_rounding(int outcome, gconstpointer data)
{
    return ADJ_SAY(cwb_say_need_casualties, adj_int(outcome));
}

void cwb_take_casualties(AdjWork *work, const CwbStack *stack, CwbCondition *condition)
{
    AdjKey key = struck_key(stack);
    int casualties = condition->casualties;
    gboolean is_given = adj_work_is_overruled(work, &adj_losses, key);
    if (condition->has_half && !is_given) {
        const AdjCell *dice = adj_charts_value(stack->charts, "dice", "rounding");
        const AdjCell *up = adj_charts_value(stack->charts, "fire", "rounds-up");
        Rounding rounding = {casualties, adj_cell_int(up)};
        int total = 0;
        adj_work_line(work, ADJ_LINE_FACT, ADJ_SAY_ONLY(cwb_say_rounds_up_on), up->value, up);
        if (!adj_work_throw(work,
                            &(AdjThrow){ADJ_SAY(cwb_say_ask_rounding, adj_key(key)), dice->dice, dice,
                                        read_rounding, describe_rounding, &rounding, &adj_losses, key},
                            &total))
            return;
        casualties = read_rounding(total, &rounding);
    }
    int ranks = MAX(cwb_ranks(stack, condition, stack->struck), 0);
    if (condition->straggles || is_given)
        casualties = adj_work_total(work, &adj_losses, key, MIN(casualties, ranks));
    condition->casualties = condition->lost[stack->struck] = (gint16) MIN(casualties, ranks);
    condition->has_half = FALSE;
}

static const AdjHeading *fate_row(const AdjCharts *charts, const AdjCell *cell)
{
    return adj_chart_row(adj_charts_get(charts, "leader-fates"), adj_value_word(cell->value));
}

static const AdjCell *fate_cell(const AdjCharts *charts, int total)
{
    return adj_row_cell(adj_chart_row_for(adj_charts_get(charts, "leader-loss"), ADJ_WHOLE(total)), "value");
}

static int read_fate(int total, gconstpointer charts)
{
    return (int) fate_row(charts, fate_cell(charts, total))->index;
}

static AdjMessage describe_fate(int outcome, gconstpointer charts)
{
    const AdjHeading *fate = g_ptr_array_index(adj_charts_get(charts, "leader-fates")->rows, (guint) outcome);
    return ADJ_SAY(adj_say_plain, fate->term);
}

void cwb_risk_leader(AdjWork *work, const CwbStack *stack, CwbCondition *condition, guint leader)
{
    AdjKey unit = stack->leaders[leader].named_by;
    gboolean is_given = unit != ADJ_NO_KEY && adj_work_is_overruled(work, &adj_fate, unit);
    if (condition->casualties == 0 && !is_given)
        return;
    AdjMessage title = ADJ_SAY(adj_say_leader_step, adj_key(stack->leaders[leader].key));
    adj_work_heading(work, title, unit);

    const AdjHeading *fate = NULL;
    if (!is_given) {
        const AdjCell *dice = adj_charts_value(stack->charts, "dice", "leader");
        int total = 0;
        if (!adj_work_throw(work,
                            &(AdjThrow){title, dice->dice, dice, read_fate, describe_fate, stack->charts,
                                        unit != ADJ_NO_KEY ? &adj_fate : NULL, unit},
                            &total))
            return;
        const AdjCell *cell = fate_cell(stack->charts, total);
        fate = fate_row(stack->charts, cell);
        adj_work_line(work, ADJ_LINE_FACT, ADJ_SAY_ONLY(cwb_say_leader_table), fate->term, cell);
    }
    if (unit != ADJ_NO_KEY)
        fate = adj_work_row(work, &adj_fate, unit, adj_charts_get(stack->charts, "leader-fates"), fate);
    condition->fates[leader] = (guint8) fate->index;
}

void cwb_check_stragglers(AdjWork *work, const CwbStack *stack, CwbCondition *condition)
{
    int top = cwb_top(stack, condition);
    int straggles = condition->straggles;
    condition->straggles = 0;
    if (top < 0 || !(stack->units[top].who & ADJ_WHO_REGIMENT))
        return;
    const CwbUnit *unit = &stack->units[top];
    if (!straggles && !adj_work_is_overruled(work, &cwb_stragglers, unit->subject.key))
        return;
    CwbStragglerCheck check = {stack->charts, cwb_stack_subject(stack, condition, (guint) top), unit->grade,
                               straggles > 1 + CWB_LIGHT_HALF ? CWB_HEAVY_HALF : CWB_LIGHT_HALF,
                               cwb_ranks(stack, condition, (guint) top)};
    int stragglers = 0;
    if (cwb_roll_stragglers(work, &check, &stragglers))
        cwb_straggle(stack, condition, stragglers);
}

void cwb_remember_volley(AdjRun *run, const CwbVolley *volley)
{
    for (guint i = 0; i < volley->firers.count; i++)
        adj_run_remember(run, volley->firers.firers[i].unit->subject.key, ADJ_DEED_FIRED);
    for (guint i = 0; i < volley->target->count; i++) {
        AdjRecord *unit = adj_run_edit(run, volley->target->units[i].subject.key);
        adj_record_set(unit, CWB_RECOVERING, ADJ_NONE);
        if (cwb_has_small_arms(&volley->firers))
            adj_record_set(unit, CWB_UNDER_FIRE, adj_record_get(adj_state_game(run->state), ADJ_GAME_TURN));
    }
}
