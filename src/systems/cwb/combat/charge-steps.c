#include "systems/cwb/combat/charge.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "systems/cwb/combat/check.h"

const AdjQuantity cwb_attack = {
    .field = {"attack", N_("Attacker’s odds strength"), ADJ_TYPE_INTEGER, .max = 99}};
const AdjQuantity cwb_defence = {
    .field = {"defence", N_("Defender’s odds strength"), ADJ_TYPE_INTEGER, .min = 1, .max = 99}};

/* A step's index is a CwbRole: the stack that it befalls. A leader's has his place in it too. */
enum { N_ROLES = 2 };

static const CwbStack *stack_of(gconstpointer charge, guint index)
{
    return ((const CwbCharge *) charge)->stacks[index % N_ROLES];
}

static CwbCondition *condition_of(gpointer progress, guint index)
{
    return &((CwbChargeProgress *) progress)->conditions[index % N_ROLES];
}

static gboolean is_left(const CwbCharge *charge, const CwbChargeProgress *progress, CwbRole role)
{
    return cwb_top(charge->stacks[role], &progress->conditions[role]) >= 0;
}

static int rule(const CwbCharge *charge, const char *row)
{
    return adj_cell_int(adj_charts_value(charge->stacks[0]->charts, "close-combat", row));
}

/* Steps 1 and 2. Their results call for no morale check of their own. */
static void come_under_fire(AdjWork *work, gconstpointer setup, gpointer data, guint role)
{
    const CwbCharge *charge = setup;
    CwbChargeProgress *progress = data;
    CwbRole enemy = role == CWB_ATTACKER ? CWB_DEFENDER : CWB_ATTACKER;
    const CwbFirers *firers = &charge->volleys[enemy].firers;
    for (guint i = 0; i < firers->count; i++)
        progress->fired[enemy] |=
            cwb_ranks(charge->stacks[enemy], &progress->conditions[enemy], firers->firers[i].place) > 0;
    if (progress->fired[enemy])
        cwb_shoot(work, &charge->volleys[enemy], &progress->conditions[enemy], &progress->conditions[role]);
    progress->conditions[role].check = CWB_NO_CHECK;
}

static void take_casualties(AdjWork *work, gconstpointer charge, gpointer progress, guint role)
{
    cwb_take_casualties(work, stack_of(charge, role), condition_of(progress, role));
}

static void risk_leader(AdjWork *work, gconstpointer charge, gpointer progress, guint index)
{
    cwb_risk_leader(work, stack_of(charge, index), condition_of(progress, index), index / N_ROLES);
}

static void check_stragglers(AdjWork *work, gconstpointer charge, gpointer progress, guint role)
{
    cwb_check_stragglers(work, stack_of(charge, role), condition_of(progress, role));
}

/* Step 3. */
static void check_attacker(AdjWork *work, gconstpointer setup, gpointer data, guint index)
{
    const CwbCharge *charge = setup;
    CwbChargeProgress *progress = data;
    CwbCondition *attacker = &progress->conditions[CWB_ATTACKER];
    if (progress->fired[CWB_DEFENDER] || cwb_morale_is_given(work, charge->stacks[CWB_ATTACKER]))
        cwb_check_morale(work, charge->stacks[CWB_ATTACKER], attacker, FALSE);
    if (attacker->back > 0 || !is_left(charge, progress, CWB_ATTACKER))
        progress->verdict = CWB_DEFENDER_WINS;
    else if (!is_left(charge, progress, CWB_DEFENDER))
        progress->verdict = CWB_ATTACKER_WINS;
}

/* Step 4. A defender that is routed and has not yet run is swept away. */
static void check_defender(AdjWork *work, gconstpointer setup, gpointer data, guint index)
{
    const CwbCharge *charge = setup;
    CwbChargeProgress *progress = data;
    const CwbStack *stack = charge->stacks[CWB_DEFENDER];
    CwbCondition *defender = &progress->conditions[CWB_DEFENDER];
    if (progress->verdict != CWB_UNDECIDED) {
        if (cwb_morale_is_given(work, stack))
            cwb_settle_morale(work, stack, defender, defender->morale);
        return;
    }
    cwb_check_morale(work, stack, defender, FALSE);
    if (defender->back == 0 && defender->morale == CWB_ROUTED)
        cwb_straggle(stack, defender, rule(charge, "routed"));
    if (defender->back > 0 || defender->morale == CWB_ROUTED)
        progress->verdict = CWB_ATTACKER_WINS;
}

static const AdjCell *strength_cell(const CwbStack *stack, const CwbUnit *unit, int ranks)
{
    if (!(unit->who & ADJ_WHO_REGIMENT))
        return adj_charts_value(stack->charts, "close-combat", "guns");
    const AdjHeading *level = cwb_level_worth(stack->charts, cwb_hex_worth(stack->charts, unit, ranks, 0));
    return adj_charts_value(stack->charts, "odds-strengths", level ? level->name : NULL);
}

static int odds_strength(AdjWork *work, const CwbStack *stack, const CwbCondition *condition,
                         const AdjSubject *top, const AdjQuantity *quantity)
{
    int strength = 0;
    for (guint i = 0; i < stack->count; i++) {
        int ranks = cwb_ranks(stack, condition, i);
        if (ranks <= 0)
            continue;
        const AdjCell *cell = strength_cell(stack, &stack->units[i], ranks);
        adj_work_line(work, ADJ_LINE_FACT, ADJ_SAY(adj_say_plain, adj_key(stack->units[i].subject.key)),
                      cell->value, cell);
        strength += adj_cell_int(cell);
    }
    const AdjCell *most = adj_charts_value(stack->charts, "close-combat", "most");
    if (strength > adj_cell_int(most))
        adj_work_line(work, ADJ_LINE_MODIFIER, ADJ_SAY(cwb_say_odds_cap, most->value),
                      adj_int(adj_cell_int(most) - strength), most);
    AdjFraction factor = adj_work_factors(work, adj_charts_get(stack->charts, "odds-factors"), top, NULL);
    strength =
        adj_fraction_floor(adj_fraction_multiply(ADJ_WHOLE(MIN(strength, adj_cell_int(most))), factor));
    return adj_work_total(work, quantity, ADJ_NO_KEY, MAX(strength, 1));
}

static AdjValue winner_of(const CwbCharge *charge, CwbVerdict verdict)
{
    if (verdict == CWB_ATTACKER_WINS)
        return adj_key(charge->sides[CWB_ATTACKER]);
    if (verdict == CWB_DEFENDER_WINS)
        return adj_key(charge->sides[CWB_DEFENDER]);
    return ADJ_NONE;
}

static AdjRollResult win(const CwbCharge *charge, CwbVerdict verdict)
{
    return (AdjRollResult){adj_int((int) verdict),
                           .meaning = ADJ_SAY(adj_say_need_wins, winner_of(charge, verdict))};
}

static AdjRollResult odds_result(const AdjReading *reading, gconstpointer charge)
{
    if (adj_cell_is(reading->cell, "A"))
        return win(charge, CWB_ATTACKER_WINS);
    if (adj_cell_is(reading->cell, "D"))
        return win(charge, CWB_DEFENDER_WINS);
    return (AdjRollResult){adj_int(CWB_ROLL_AGAIN), .meaning = ADJ_SAY_ONLY(cwb_say_need_again)};
}

/* Step 5. */
static void compare_strengths(AdjWork *work, gconstpointer setup, gpointer data, guint index)
{
    const CwbCharge *charge = setup;
    CwbChargeProgress *progress = data;
    if (progress->verdict != CWB_UNDECIDED)
        return;
    const AdjCharts *charts = charge->stacks[0]->charts;
    adj_work_heading(work, ADJ_SAY_ONLY(cwb_say_odds_step), ADJ_NO_KEY);
    AdjSubject tops[N_ROLES];
    int strengths[N_ROLES];
    for (guint role = 0; role < N_ROLES; role++) {
        const CwbStack *stack = charge->stacks[role];
        const CwbCondition *condition = &progress->conditions[role];
        tops[role] = cwb_stack_subject(stack, condition, (guint) MAX(cwb_top(stack, condition), 0));
        strengths[role] = odds_strength(work, stack, condition, &tops[role],
                                        role == CWB_ATTACKER ? &cwb_attack : &cwb_defence);
    }
    /* By our ruling the ratio is rounded in the defender's favour. */
    const AdjChart *chart = adj_charts_get(charts, "odds-table");
    const AdjHeading *column =
        adj_chart_column_for(chart, ADJ_WHOLE(strengths[CWB_ATTACKER] / strengths[CWB_DEFENDER]));
    adj_work_fact(work, ADJ_LINE_FACT, ADJ_SAY_ONLY(cwb_say_odds_column), column->term);
    int modifier = adj_work_modifiers(work, adj_charts_get(charts, "odds-modifiers"), &tops[CWB_ATTACKER],
                                      &tops[CWB_DEFENDER]);
    modifier += adj_work_own_modifier(work);

    AdjRollTable table = {
        .question = ADJ_SAY_ONLY(cwb_say_odds_step),
        .dice = adj_charts_value(charts, "dice", "odds"),
        .modifier = modifier,
        .chart = chart,
        .column = column,
        .result_of = odds_result,
        .data = charge,
        .decides = &adj_winner,
        .roller = charge->sides[CWB_ATTACKER],
    };
    const AdjRolled *rolled = adj_work_roll(work, &table);
    if (!rolled || rolled->is_given)
        return;
    adj_work_show_cell(work, rolled, ADJ_SAY(cwb_say_odds_table, adj_int(rolled->reading.total)));
    progress->verdict = (guint8) adj_value_int(rolled->value);
}

/* Where the odds table leaves it open, a second roll with no modifiers settles it. */
static void roll_again(AdjWork *work, const CwbCharge *charge, CwbChargeProgress *progress)
{
    AdjRollBand bands[] = {
        {rule(charge, "again") - 1, win(charge, CWB_DEFENDER_WINS)},
        {ADJ_OR_MORE, win(charge, CWB_ATTACKER_WINS)},
    };
    const AdjCell *dice = adj_charts_value(charge->stacks[0]->charts, "dice", "odds");
    AdjRollTable table = {ADJ_SAY_ONLY(cwb_say_ask_again), dice, .bands = bands, .decides = &adj_winner,
                          .roller = charge->sides[CWB_ATTACKER]};
    const AdjRolled *rolled = adj_work_roll(work, &table);
    if (rolled && !rolled->is_given)
        progress->verdict = (guint8) adj_value_int(rolled->value);
}

/* The loser retreats, unless its morale has sent it back already. */
static void decide(AdjWork *work, gconstpointer setup, gpointer data, guint index)
{
    const CwbCharge *charge = setup;
    CwbChargeProgress *progress = data;
    if (progress->verdict == CWB_ROLL_AGAIN)
        roll_again(work, charge, progress);
    if (progress->verdict < CWB_ATTACKER_WINS && !adj_work_is_overruled(work, &adj_winner, ADJ_NO_KEY))
        return;
    AdjValue winner = adj_work_quantity(work, &adj_winner, ADJ_NO_KEY, winner_of(charge, progress->verdict));
    if (charge->sides[CWB_ATTACKER] != charge->sides[CWB_DEFENDER] || progress->verdict < CWB_ATTACKER_WINS)
        progress->verdict =
            adj_value_key(winner) == charge->sides[CWB_ATTACKER] ? CWB_ATTACKER_WINS : CWB_DEFENDER_WINS;

    CwbRole role = progress->verdict == CWB_ATTACKER_WINS ? CWB_DEFENDER : CWB_ATTACKER;
    const CwbStack *stack = charge->stacks[role];
    CwbCondition *loser = &progress->conditions[role];
    if (loser->back == 0 && is_left(charge, progress, role))
        loser->back = (guint8) adj_work_total(work, &cwb_back, cwb_struck_key(stack),
                                              rule(charge, role == CWB_DEFENDER ? "defender" : "attacker"));
}

static void risk_guns(AdjWork *work, gconstpointer charge, gpointer progress, guint role)
{
    cwb_risk_guns(work, stack_of(charge, role), condition_of(progress, role));
}

/* A state that the umpire gave is the one that the defender ends in. */
static void check_again(AdjWork *work, gconstpointer charge, gpointer data, guint role)
{
    CwbChargeProgress *progress = data;
    if (progress->verdict == CWB_ATTACKER_WINS && !cwb_morale_is_given(work, stack_of(charge, role)))
        cwb_check_morale(work, stack_of(charge, role), condition_of(progress, role), FALSE);
}

/* Only which leader is now the senior matters. */
static void forget_fate(gconstpointer charge, gpointer progress, guint index)
{
    const CwbStack *stack = stack_of(charge, index);
    CwbCondition *condition = condition_of(progress, index);
    gboolean is_senior = cwb_senior_leader(stack, condition) == &stack->leaders[index / N_ROLES];
    condition->fates[index / N_ROLES] = is_senior ? ADJ_UNHURT : ADJ_WOUNDED;
}

/* Drops those that change nothing: not whether the unit is wrecked or gone, now or with `to_come` more, nor,
 * if `level_counts`, its fire level. */
static void drop_stragglers(const CwbStack *stack, CwbCondition *condition, int to_come,
                            gboolean level_counts)
{
    for (guint i = 0; i < stack->count; i++) {
        const CwbUnit *unit = &stack->units[i];
        for (; condition->strayed[i] > 0; condition->strayed[i]--) {
            int ranks = cwb_ranks(stack, condition, i);
            int to_wreck = unit->to_wreck - (unit->ranks - ranks);
            if (ranks <= to_come || (to_wreck >= 0 && to_wreck <= to_come) ||
                (level_counts && cwb_level_for(stack->charts, unit->levels, ranks) !=
                                     cwb_level_for(stack->charts, unit->levels, ranks + 1)))
                break;
        }
    }
}

/* An attacker's further stragglers come with a retreat, but a defender's count in his second check. */
static void forget_stragglers(gconstpointer charge, gpointer progress, guint role)
{
    int to_come = role == CWB_DEFENDER ? ((const CwbCharge *) charge)->most_stragglers : 0;
    drop_stragglers(stack_of(charge, role), condition_of(progress, role), to_come, TRUE);
}

static void keep_only_report(CwbCondition *condition)
{
    *condition = (CwbCondition){.casualties = condition->casualties, .morale = condition->morale};
}

/* The attacker checks no more, and a decided combat needs little more than its report. */
static void forget_attacker(gconstpointer charge, gpointer data, guint index)
{
    CwbChargeProgress *progress = data;
    CwbCondition *attacker = &progress->conditions[CWB_ATTACKER];
    memset(attacker->fates, 0, sizeof attacker->fates);
    memset(progress->fired, 0, sizeof progress->fired);
    attacker->runs_low = attacker->was_checked = FALSE;
    if (progress->verdict >= CWB_ATTACKER_WINS)
        keep_only_report(attacker);
}

/* A defender that has won checks no more either, unless the umpire has given the win to the attacker. */
static void forget_decided(gconstpointer setup, gpointer data, guint index)
{
    CwbChargeProgress *progress = data;
    CwbCondition *defender = &progress->conditions[CWB_DEFENDER];
    forget_attacker(setup, data, index);
    defender->ignored = defender->was_checked = FALSE;
    if (progress->verdict == CWB_DEFENDER_WINS && !((const CwbCharge *) setup)->winner_is_given)
        keep_only_report(defender);
    if (progress->verdict == CWB_ATTACKER_WINS) {
        defender->back = MIN(defender->back, 1);
        drop_stragglers(stack_of(setup, CWB_DEFENDER), defender, 0, FALSE);
    }
}

/* Lost guns matter to the second check only when the guns make it. */
static void forget_guns(gconstpointer charge, gpointer progress, guint role)
{
    const CwbStack *stack = stack_of(charge, role);
    CwbCondition *condition = condition_of(progress, role);
    int top = cwb_top(stack, condition);
    condition->guns_lost = 0;
    for (guint i = 0; top >= 0 && (stack->units[top].who & ADJ_WHO_REGIMENT) && i < stack->count; i++)
        if (stack->units[i].who == ADJ_WHO_ARTILLERY)
            condition->lost[i] = 0;
}

static void forget_all(gconstpointer charge, gpointer progress, guint role)
{
    keep_only_report(condition_of(progress, role));
}

void cwb_charge_plan(AdjPlan *plan, const CwbCharge *charge)
{
    for (guint role = CWB_ATTACKER; role <= CWB_DEFENDER; role++) {
        adj_plan_step(plan, come_under_fire, role, NULL);
        adj_plan_step(plan, take_casualties, role, NULL);
        adj_plan_together(plan);
        for (guint i = 0; i < charge->stacks[role]->n_leaders; i++)
            adj_plan_step(plan, risk_leader, i * N_ROLES + role, forget_fate);
        adj_plan_step(plan, check_stragglers, role, forget_stragglers);
        adj_plan_in_turn(plan);
    }
    adj_plan_step(plan, check_attacker, 0, forget_decided);
    adj_plan_step(plan, check_defender, 0, forget_decided);
    adj_plan_step(plan, compare_strengths, 0, forget_decided);
    adj_plan_step(plan, decide, 0, forget_decided);
    adj_plan_step(plan, risk_guns, CWB_DEFENDER, forget_guns);
    adj_plan_step(plan, check_again, CWB_DEFENDER, forget_all);
}

guint cwb_charge_report(gconstpointer setup, gconstpointer data, AdjOutcome *outcomes)
{
    const CwbCharge *charge = setup;
    const CwbChargeProgress *progress = data;
    const CwbCondition *attacker = &progress->conditions[CWB_ATTACKER];
    outcomes[0] = (AdjOutcome){&adj_winner, winner_of(charge, progress->verdict), progress->verdict};
    guint count =
        1 + cwb_report_stack(charge->stacks[CWB_DEFENDER], &progress->conditions[CWB_DEFENDER], outcomes + 1);
    return count + adj_report_attacker(attacker->casualties,
                                       adj_morale_row(charge->stacks[0]->charts, attacker->morale),
                                       outcomes + count);
}
