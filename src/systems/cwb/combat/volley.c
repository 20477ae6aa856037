/* One volley, in the order of work of rule 20.0: fire points, column, roll, casualties, leaders, stragglers.
 * The morale check that ends it is in check.c. Rules and pages are those of version 3.2. */
#include "systems/cwb/combat/volley.h"

#include "systems/cwb/combat/volley-given.h"

const char *const cwb_check_words[] = {
    [CWB_NO_CHECK] = "-", [CWB_CHECK] = "m", [CWB_CHECK_UP_1] = "m-1", [CWB_CHECK_UP_2] = "m-2"};

/* What is true of them all: terrain protects the target only if all the fire crosses it (20.4c). */
static AdjSubject firers_as_one(const CwbFirers *firers)
{
    AdjSubject all = {0};
    if (firers->count > 0)
        all = firers->firers[0].unit->subject;
    for (guint i = 1; i < firers->count; i++)
        for (guint word = 0; word < G_N_ELEMENTS(all.tags.bits); word++)
            all.tags.bits[word] &= firers->firers[i].unit->subject.tags.bits[word];
    return all;
}

gboolean cwb_volley_prepare(AdjRun *run, AdjPlan *plan, CwbVolley *volley)
{
    /* Page 35: one firer whose small arms are low on ammunition shifts the column for all. */
    gboolean any_is_low = FALSE;
    for (guint i = 0; i < volley->firers.count; i++) {
        const CwbUnit *unit = volley->firers.firers[i].unit;
        if (unit->who == ADJ_WHO_ARTILLERY)
            continue;
        if (unit->is_low)
            any_is_low = TRUE;
        else
            volley->may_run_low = TRUE;
    }
    volley->subject = firers_as_one(&volley->firers);
    adj_subject_tag(&volley->subject, run->charts, "low", any_is_low);

    const CwbUnit *struck = &volley->target->units[volley->target->struck];
    volley->firers.charts = run->charts;
    volley->firers.at_troops = (struck->who & ADJ_WHO_REGIMENT) != 0;
    cwb_rank_firers(&volley->firers);
    return cwb_volley_read_given(run, plan, volley);
}

/* ---- The fire table ---- */

static void show_range(AdjWork *work, const CwbVolley *volley)
{
    const AdjChart *bands = adj_charts_get(volley->firers.charts, volley->ranges->chart->bands);
    if (volley->is_range_assumed && volley->band)
        adj_work_fact(work, ADJ_LINE_FACT, ADJ_SAY_ONLY(adj_say_band_assumed), volley->band->term);
    adj_work_row(work, &adj_band, ADJ_NO_KEY, bands, volley->band);
}

/* Rule 20.1: the points of all the firers are added together. */
static AdjFraction total_points(AdjWork *work, const CwbVolley *volley, const CwbCondition *own)
{
    AdjValue points = adj_number(cwb_fire_points(work, &volley->firers, own));
    return adj_value_number(adj_work_quantity(work, &cwb_points, cwb_struck_key(volley->target), points));
}

/* So many columns to the right, or to the left if it is negative. It stops at either edge of the table. */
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

/* Page 35: the points, rounded down, give a column. The shifts are summed before it is moved. */
static const AdjHeading *find_column(AdjWork *work, const CwbVolley *volley, AdjFraction points,
                                     const AdjSubject *enemy)
{
    const AdjCharts *charts = volley->firers.charts;
    const AdjHeading *start =
        adj_chart_column_for(adj_charts_get(charts, "fire-results"), ADJ_WHOLE(adj_fraction_floor(points)));
    adj_work_line(work, ADJ_LINE_FACT, ADJ_SAY_ONLY(cwb_say_starting_column), volley->headings[start->index],
                  &start->limit);

    int shift = adj_work_modifiers(work, adj_charts_get(charts, "fire-shifts"), &volley->subject, enemy);
    if (volley->is_modified)
        shift += adj_work_own_modifier(work);

    const AdjHeading *column = volley->given_column ? volley->given_column : shifted(start, shift);
    adj_work_show(work, &cwb_column, enemy->key, volley->headings[column->index]);
    return column;
}

/* Page 35: small arms run low on a high roll. By our ruling that is the roll before any modifier. */
static AdjRollNatural runs_low(const CwbVolley *volley)
{
    int at_least = adj_cell_int(adj_charts_value(volley->firers.charts, "fire", "runs-low"));
    return (AdjRollNatural){
        .shows = {ADJ_SHOWS_TOTAL, at_least, ADJ_OR_MORE},
        .meaning = ADJ_SAY_ONLY(cwb_say_need_low),
        .is_apart = TRUE,
    };
}

static AdjRollResult fire_result(const AdjReading *reading, gconstpointer unused)
{
    AdjValue result = reading->cell->value;
    if (result.type == ADJ_VALUE_NUMBER)
        return (AdjRollResult){result, .meaning = ADJ_SAY(cwb_say_need_casualties, result)};
    if (adj_cell_is(reading->cell, cwb_check_words[CWB_NO_CHECK]))
        return (AdjRollResult){result, .meaning = ADJ_SAY_ONLY(cwb_say_need_nothing)};
    return (AdjRollResult){result, .meaning = ADJ_SAY(cwb_say_need_check, result)};
}

/* Page 35: a word calls for a morale check at most. A number is that many casualties, a straggler check and
 * a morale check, even if it comes to be rounded down to none. */
static void suffer(const AdjCharts *charts, AdjValue result, CwbCondition *target)
{
    for (CwbCheck check = CWB_NO_CHECK; check <= CWB_CHECK_UP_2; check++)
        if (g_strcmp0(adj_value_word(result), cwb_check_words[check]) == 0)
            target->check = (guint8) check;

    AdjFraction casualties = adj_value_number(result);
    if (casualties.num <= 0)
        return;
    target->casualties = (gint16) adj_fraction_floor(casualties);
    target->has_half_casualty = casualties.den != 1;
    target->check = CWB_CHECK;

    /* Page 36: the half of the straggler table goes by the result before it is rounded. */
    AdjFraction heavy = adj_cell_number(adj_charts_value(charts, "fire", "heavy"));
    target->straggler_check = adj_fraction_compare(casualties, heavy) >= 0 ? CWB_HEAVY_HALF : CWB_LIGHT_HALF;
}

/* The umpire's result, or else his casualties, stand at once: only the ammunition waits for the roll. */
static void suffer_as_given(AdjWork *work, const CwbVolley *volley, CwbCondition *target)
{
    AdjKey key = cwb_struck_key(volley->target);
    AdjValue result = volley->given_result;
    if (result.type != ADJ_VALUE_NONE)
        adj_work_show(work, &cwb_result, key, result);
    else
        result = adj_work_overrule(work, &adj_losses, key);
    suffer(volley->firers.charts, result, target);
}

void cwb_shoot(AdjWork *work, const CwbVolley *volley, CwbCondition *own, CwbCondition *target)
{
    const AdjCharts *charts = volley->firers.charts;
    AdjSubject enemy = cwb_stack_subject(volley->target, target, volley->target->struck);
    adj_work_heading(work, volley->title, enemy.key);
    if (volley->ranges)
        show_range(work, volley);
    AdjFraction points = total_points(work, volley, own);

    if (volley->ranges)
        adj_work_heading(work, ADJ_SAY_ONLY(cwb_say_table_step), enemy.key);
    const AdjHeading *column = find_column(work, volley, points, &enemy);
    /* Breastworks, an optional rule, change the roll and not the column. */
    int modifier =
        adj_work_modifiers(work, adj_charts_get(charts, "fire-modifiers"), &volley->subject, &enemy);

    AdjRollNatural ammunition = runs_low(volley);
    AdjRollTable table = {
        .question = volley->title,
        .dice = adj_charts_value(charts, "dice", "fire"),
        .modifier = modifier,
        .chart = column->chart,
        .column = column,
        .result_of = fire_result,
        .is_given = cwb_volley_outcome_is_given(work, volley),
        .naturals = &ammunition,
        .n_naturals = volley->may_run_low ? 1 : 0,
        .apart = {ADJ_SAY(cwb_say_ask_ammunition, adj_key(volley->subject.key)),
                  .otherwise = ADJ_SAY_ONLY(cwb_say_need_plenty)},
        .roller = volley->firers.count > 0 ? volley->firers.firers[0].unit->subject.key : ADJ_NO_KEY,
    };
    /* From the book the result comes first, and any roll that is typed is for the ammunition. */
    if (!table.is_given && adj_work_asks_book(work, volley->title, &cwb_result, enemy.key))
        return;
    const AdjRolled *rolled = adj_work_roll(work, &table);
    own->runs_low = rolled && rolled->reading.met != 0;
    if (table.is_given) {
        suffer_as_given(work, volley, target);
    } else if (rolled) {
        adj_work_show_cell(work, rolled, ADJ_SAY(cwb_say_fire_table, adj_int(rolled->reading.total)));
        adj_work_show(work, &cwb_result, enemy.key, rolled->value);
        suffer(charts, rolled->value, target);
    }
}

/* ---- Casualties ---- */

static AdjRollResult so_many_casualties(int count)
{
    return (AdjRollResult){adj_int(count), .meaning = ADJ_SAY(cwb_say_need_casualties, adj_int(count))};
}

/* Page 35: a die rounds a half down or up. NULL while it waits for the roll. */
static const AdjRolled *round_half(AdjWork *work, const CwbStack *stack, int whole)
{
    AdjKey key = cwb_struck_key(stack);
    const AdjCell *up = adj_charts_value(stack->charts, "fire", "rounds-up");
    adj_work_line(work, ADJ_LINE_FACT, ADJ_SAY_ONLY(cwb_say_rounds_up_on), up->value, up);
    AdjRollBand bands[] = {
        {adj_cell_int(up) - 1, so_many_casualties(whole)},
        {ADJ_OR_MORE, so_many_casualties(whole + 1)},
    };
    AdjRollTable table = {ADJ_SAY(cwb_say_ask_rounding, adj_key(key)),
                          adj_charts_value(stack->charts, "dice", "rounding"), .bands = bands,
                          .decides = &adj_losses, .subject = key};
    return adj_work_roll(work, &table);
}

void cwb_take_casualties(AdjWork *work, const CwbStack *stack, CwbCondition *condition)
{
    AdjKey key = cwb_struck_key(stack);
    int casualties = condition->casualties;
    gboolean is_given = adj_work_is_overruled(work, &adj_losses, key);
    if (condition->has_half_casualty && !is_given) {
        const AdjRolled *rounded = round_half(work, stack, casualties);
        if (!rounded)
            return;
        casualties = adj_value_int(rounded->value);
    }

    /* They all fall on the unit that was fired at, which can lose no more than it has in the ranks. */
    int ranks = MAX(cwb_ranks(stack, condition, stack->struck), 0);
    gboolean was_hit = condition->straggler_check != CWB_NO_STRAGGLER_CHECK;
    if (was_hit || is_given)
        casualties = adj_work_total(work, &adj_losses, key, MIN(casualties, ranks));
    condition->casualties = (gint16) MIN(casualties, ranks);
    condition->lost[stack->struck] = condition->casualties;
    condition->has_half_casualty = FALSE;
}

/* ---- Leaders ---- */

/* Rule 25.4: each leader in the hex rolls for himself. By our ruling that is only when a casualty is left
 * after rounding. */
void cwb_risk_leader(AdjWork *work, const CwbStack *stack, CwbCondition *condition, guint leader)
{
    AdjKey unit = stack->leaders[leader].named_by;
    gboolean can_be_given = unit != ADJ_NO_KEY;
    gboolean is_given = can_be_given && adj_work_is_overruled(work, &adj_fate, unit);
    if (condition->casualties == 0 && !is_given)
        return;
    AdjMessage title = ADJ_SAY(adj_say_leader_step, adj_key(stack->leaders[leader].key));
    adj_work_heading(work, title, unit);

    const AdjChart *chart = adj_charts_get(stack->charts, "leader-loss");
    const AdjChart *fates = adj_charts_get(stack->charts, "leader-fates");
    AdjRollTable table = {
        .question = title,
        .dice = adj_charts_value(stack->charts, "dice", "leader"),
        .chart = chart,
        .column = adj_chart_column(chart, "value"),
        .results = fates,
        .decides = can_be_given ? &adj_fate : NULL,
        .subject = unit,
    };
    const AdjRolled *rolled = adj_work_roll(work, &table);
    if (!rolled)
        return;
    if (!is_given)
        adj_work_line(work, ADJ_LINE_FACT, ADJ_SAY_ONLY(cwb_say_leader_table), rolled->value,
                      rolled->reading.cell);
    const AdjHeading *fate = adj_chart_row(fates, adj_value_word(rolled->value));
    if (can_be_given)
        adj_work_show(work, &adj_fate, unit, fate->term);
    condition->fates[leader] = (guint8) fate->index;
}

/* ---- Stragglers ---- */

/* Rule 21.0: guns never straggle, so the check falls on the top brigade of the hex, whichever unit was hit.
 */
void cwb_check_stragglers(AdjWork *work, const CwbStack *stack, CwbCondition *condition)
{
    CwbHalf half = condition->straggler_check;
    condition->straggler_check = CWB_NO_STRAGGLER_CHECK;
    int top = cwb_top(stack, condition);
    if (top < 0 || !(stack->units[top].who & ADJ_WHO_REGIMENT))
        return;
    const CwbUnit *brigade = &stack->units[top];
    if (half == CWB_NO_STRAGGLER_CHECK && !adj_work_is_overruled(work, &cwb_stragglers, brigade->subject.key))
        return;

    CwbStragglerCheck check = {
        .charts = stack->charts,
        .subject = cwb_stack_subject(stack, condition, (guint) top),
        .grade = brigade->grade,
        .half = half,
        .in_the_ranks = cwb_ranks(stack, condition, (guint) top),
    };
    int stragglers = 0;
    if (cwb_roll_stragglers(work, &check, &stragglers))
        cwb_straggle(stack, condition, stragglers);
}

/* ---- Afterwards ---- */

void cwb_remember_volley(AdjRun *run, const CwbVolley *volley)
{
    for (guint i = 0; i < volley->firers.count; i++)
        adj_run_remember(run, volley->firers.firers[i].unit->subject.key, ADJ_DEED_FIRED);

    /* Any fire spoils a brigade's try at recovering stragglers. That of small arms calls for a stoppage
     * check too (8.2). */
    for (guint i = 0; i < volley->target->count; i++) {
        AdjRecord *unit = adj_run_edit(run, volley->target->units[i].subject.key);
        adj_record_set(unit, CWB_RECOVERING, ADJ_NONE);
        if (cwb_has_small_arms(&volley->firers))
            adj_record_set(unit, CWB_UNDER_FIRE, adj_record_get(adj_state_game(run->state), ADJ_GAME_TURN));
    }
}
