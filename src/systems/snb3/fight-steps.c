/* Tests and fire on the way in, the roll to win, and the winner's roll for severity. */
#include <glib/gi18n-lib.h>

#include "systems/snb3/fight.h"

const AdjQuantity snb_defenders_fire = {
    .field = {"defenders_fire", N_("Percentage of their fire"), ADJ_TYPE_NUMBER, .max = 9999},
    .shown = ADJ_SHOWN_PERCENT};
const AdjQuantity snb_attackers_fire = {
    .field = {"attackers_fire", N_("Percentage of their fire"), ADJ_TYPE_NUMBER, .max = 9999},
    .shown = ADJ_SHOWN_PERCENT};
const AdjQuantity snb_severity = {.field = {"severity", N_("Severity"), .type = ADJ_TYPE_INTEGER}};

static SnbCamp enemy_of(SnbCamp camp)
{
    return camp == SNB_DEFENDERS ? SNB_ATTACKERS : SNB_DEFENDERS;
}

/* From the book, the whole result is read first. Then only rolls for ammunition are left. */
static void read_book(AdjWork *work, gconstpointer setup, gpointer data, guint index)
{
    const SnbFight *fight = setup;
    adj_work_asks_fight(work, fight->forces[SNB_DEFENDERS].engaged, fight->forces[SNB_ATTACKERS].engaged);
}

static gboolean any_stands(const SnbFight *fight, const SnbFightProgress *progress, AdjWho who)
{
    for (guint i = 0; i < fight->forces[SNB_DEFENDERS].count; i++)
        if ((fight->units[i].who & who) && !snb_is_bystander(fight, i) &&
            progress->conditions[i].morale != SNB_BROKEN && progress->conditions[i].strength > 0)
            return TRUE;
    return FALSE;
}

static void test_defender(AdjWork *work, gconstpointer setup, gpointer data, guint index)
{
    SnbCondition *condition = &((SnbFightProgress *) data)->conditions[index];
    if (condition->morale != SNB_BROKEN && condition->strength > 0 && !snb_is_bystander(setup, index))
        snb_test_morale(work, &((const SnbFight *) setup)->units[index], condition, SNB_TEST_INTERIM);
}

/* Nobody need steel himself to rush a wagon, so it takes troops to call for this test. */
static void test_attacker(AdjWork *work, gconstpointer setup, gpointer data, guint index)
{
    const SnbFight *fight = setup;
    SnbFightProgress *progress = data;
    SnbCondition *condition = &progress->conditions[index];
    if (!snb_comes_to_the_front(fight, progress, index))
        return;
    condition->is_behind_broken = snb_is_behind_the_broken(fight, progress, index);
    if (condition->strength > 0 && any_stands(fight, progress, ADJ_WHO_TROOPS))
        snb_test_morale(work, &fight->units[index], condition, SNB_TEST_INTERIM | SNB_TEST_GOING_IN);
}

/* The odds are about the first defender and, where one unit fights one, the attacker too. Following an
 * attacker among several would multiply the cases. */
static guint count_reported(const SnbFight *fight)
{
    return fight->n_units == 2 ? 2 : 1;
}

/* Outside a column, how badly an attacker failed makes no difference to the fight. */
static void forget_how_badly(gconstpointer setup, gpointer data, guint index)
{
    const SnbFight *fight = setup;
    SnbCondition *condition = &((SnbFightProgress *) data)->conditions[index];
    condition->is_behind_broken = FALSE;
    if (condition->has_failed && index >= count_reported(fight) && fight->units[index].rank == 0)
        condition->morale = SNB_BROKEN;
}

static void fire(AdjWork *work, gconstpointer setup, gpointer data, guint camp)
{
    const SnbFight *fight = setup;
    SnbFightProgress *progress = data;
    const SnbForce *firers = &fight->forces[camp];
    const SnbForce *targets = &fight->forces[enemy_of(camp)];
    if (!any_stands(fight, progress, ADJ_WHO_UNIT))
        return;
    const SnbCondition *conditions = &progress->conditions[firers->first];
    g_auto(SnbAim) aim = snb_aim(work, &firers->volley, conditions, &progress->conditions[targets->first]);
    gboolean is_given = adj_work_is_given_for_all(work, &adj_losses, targets->engaged);
    if (!snb_shoot(work, &firers->volley, conditions, &aim, is_given, &progress->effects[camp]))
        return;
    g_autofree int *hits = snb_deal_hits(&firers->volley, &aim, &progress->effects[camp]);
    for (guint i = 0; i < targets->count; i++)
        snb_take_losses(&fight->units[targets->first + i], &progress->conditions[targets->first + i],
                        hits[i]);
}

static void forget_roll(gconstpointer setup, gpointer data, guint camp)
{
    ((SnbFightProgress *) data)->effects[camp] = (SnbEffect){0};
}

static void weigh_up(AdjWork *work, gconstpointer setup, gpointer data, guint index)
{
    snb_weigh_up(work, setup, data);
}

/* From here on only the chance matters, and the units reported. */
static void forget_the_rest(gconstpointer setup, gpointer data, guint index)
{
    SnbFightProgress *progress = data;
    progress->n_fighting[SNB_ATTACKERS] = MIN(progress->n_fighting[SNB_ATTACKERS], 1);
    progress->percent = progress->is_decided ? 0 : progress->percent;
    for (guint i = count_reported(setup); i < ((const SnbFight *) setup)->n_units; i++)
        progress->conditions[i] = (SnbCondition){0};
}

static AdjRollResult win_for(const SnbFight *fight, SnbCamp camp)
{
    AdjValue side = adj_key(fight->forces[camp].side);
    return (AdjRollResult){adj_int((int) camp), .meaning = ADJ_SAY(adj_say_need_wins, side)};
}

static void decide(AdjWork *work, gconstpointer setup, gpointer data, guint index)
{
    const SnbFight *fight = setup;
    SnbFightProgress *progress = data;
    if (adj_work_is_ahead(work))
        return;
    gboolean is_given = adj_work_is_overruled(work, &adj_winner, ADJ_NO_KEY);
    progress->winner = progress->n_fighting[SNB_DEFENDERS] == 0 ? SNB_ATTACKERS : SNB_DEFENDERS;
    if (snb_fight_is_contested(progress) && !is_given) {
        const AdjCell *dice = adj_charts_value(fight->charts, "dice", "action");
        const AdjRollBand bands[] = {
            {snb_roll_within(dice->dice, progress->percent), win_for(fight, SNB_ATTACKERS)},
            {ADJ_OR_MORE, win_for(fight, SNB_DEFENDERS)},
        };
        AdjMessage question = ADJ_SAY(snb_say_ask_action, fight->forces[SNB_ATTACKERS].names,
                                      fight->forces[SNB_DEFENDERS].names);
        const AdjRolled *rolled = adj_work_roll(work, &(AdjRollTable){question, dice, .bands = bands});
        if (!rolled)
            return;
        progress->winner = (SnbCamp) adj_value_int(rolled->value);
    }
    AdjValue side =
        adj_work_quantity(work, &adj_winner, ADJ_NO_KEY, adj_key(fight->forces[progress->winner].side));
    if (is_given)
        progress->winner =
            adj_value_key(side) == fight->forces[SNB_ATTACKERS].side ? SNB_ATTACKERS : SNB_DEFENDERS;
    progress->is_decided = TRUE;
}

const AdjChart *snb_severity_chart(const SnbFight *fight)
{
    return adj_charts_get(fight->charts, fight->is_firefight ? "firefight" : "severity");
}

static void suffer(AdjWork *work, const SnbFight *fight, SnbFightProgress *progress, SnbCamp camp, int losses,
                   int drops)
{
    const SnbForce *force = &fight->forces[camp];
    if (losses > progress->most_losses[camp]) {
        losses = progress->most_losses[camp];
        adj_work_line(work, ADJ_LINE_FACT, ADJ_SAY(snb_say_too_few_to_inflict, adj_key(force->side)),
                      adj_int(losses), adj_charts_value(fight->charts, "action", "most"));
    }
    for (guint i = force->first; i < force->first + force->count; i++) {
        SnbCondition *condition = &progress->conditions[i];
        if (condition->fighter == 0)
            continue;
        snb_take_losses(&fight->units[i], condition,
                        adj_share(losses, condition->fighter - 1, progress->n_fighting[camp]));
        condition->morale = snb_worsened(condition->morale, drops);
    }
}

/* Rule 11: a charge with cold steel that wins is the more severe. */
static int steel_bonus(AdjWork *work, const SnbFight *fight, SnbSteel steel)
{
    if (steel == SNB_NO_STEEL)
        return 0;
    const AdjPhrase *label = steel == SNB_SABRE ? &snb_say_with_the_sabre : &snb_say_with_the_bayonet;
    return adj_work_add(work, ADJ_SAY_ONLY(*label),
                        adj_charts_value(fight->charts, "action", snb_steel_name(steel)), 1);
}

static gboolean needs_severity(AdjWork *work, const SnbFight *fight, SnbCamp winner)
{
    const AdjKeys *winners = fight->forces[winner].engaged;
    const AdjKeys *losers = fight->forces[enemy_of(winner)].engaged;
    return adj_work_is_overruled(work, &snb_severity, ADJ_NO_KEY) ||
           !adj_work_is_given_for_all(work, &adj_losses, losers) ||
           !adj_work_is_given_for_all(work, &adj_morale, losers) ||
           !adj_work_is_given_for_all(work, &adj_losses, winners);
}

typedef struct {
    const AdjChart *chart;
    int steel_bonus;
    AdjKey attackers;
} Stakes;

static AdjRollResult severity_whoever_wins(const AdjReading *reading, gconstpointer data)
{
    const Stakes *stakes = data;
    const AdjHeading *plain = adj_chart_row_for(stakes->chart, ADJ_WHOLE(reading->natural));
    const AdjHeading *with_steel =
        adj_chart_row_for(stakes->chart, ADJ_WHOLE(reading->natural + stakes->steel_bonus));
    AdjRollResult result = {reading->row->term, .meaning = ADJ_SAY(adj_say_plain, plain->term)};
    if (with_steel != plain)
        result.meaning =
            ADJ_SAY(snb_say_need_severity, plain->term, with_steel->term, adj_key(stakes->attackers));
    return result;
}

/* It is asked with the roll to win, so its prompt must hold good whichever side that favours. */
static const AdjRolled *throw_for_severity(AdjWork *work, const SnbFight *fight,
                                           const SnbFightProgress *progress, AdjMessage title, int modifier)
{
    Stakes stakes = {snb_severity_chart(fight), steel_bonus(NULL, fight, progress->steel),
                     fight->forces[SNB_ATTACKERS].side};
    AdjRollTable table = {title, adj_charts_value(fight->charts, "dice", "severity"), .modifier = modifier,
                          .chart = stakes.chart,
                          .is_given = adj_work_is_overruled(work, &snb_severity, ADJ_NO_KEY)};
    if (!adj_work_is_overruled(work, &adj_winner, ADJ_NO_KEY)) {
        table.asked_as = ADJ_SAY_ONLY(snb_say_ask_severity);
        table.result_of = severity_whoever_wins;
        table.data = &stakes;
    }
    return adj_work_roll(work, &table);
}

static void roll_severity(AdjWork *work, gconstpointer setup, gpointer data, guint index)
{
    const SnbFight *fight = setup;
    SnbFightProgress *progress = data;
    if (!snb_fight_is_contested(progress))
        return;
    if (adj_work_is_ahead(work)) {
        if (needs_severity(work, fight, SNB_ATTACKERS) && needs_severity(work, fight, SNB_DEFENDERS))
            throw_for_severity(work, fight, progress, ADJ_SAY_ONLY(snb_say_ask_severity), 0);
        return;
    }
    if (!needs_severity(work, fight, progress->winner))
        return;
    SnbCamp loser = enemy_of(progress->winner);
    AdjMessage title = ADJ_SAY(snb_say_severity_step, adj_key(fight->forces[progress->winner].side));
    adj_work_heading(work, title, ADJ_NO_KEY);
    int modifier = progress->winner == SNB_ATTACKERS ? steel_bonus(work, fight, progress->steel) : 0;
    const AdjRolled *rolled = throw_for_severity(work, fight, progress, title, modifier);
    if (!rolled)
        return;

    int severity = adj_work_total(work, &snb_severity, ADJ_NO_KEY, rolled->reading.total);
    const AdjHeading *row = adj_chart_row_for(snb_severity_chart(fight), ADJ_WHOLE(severity));
    progress->severity = row->index + 1;
    int losses = adj_value_int(adj_work_cell(work, row, "loser"));
    suffer(work, fight, progress, loser, losses, adj_value_int(adj_work_cell(work, row, "drops")));
    suffer(work, fight, progress, progress->winner, adj_value_int(adj_work_cell(work, row, "winner")), 0);
}

/* A unit's `losses` and `morale` are what the whole fight has done to it. */
static void reckon(AdjWork *work, gconstpointer setup, gpointer data, guint index)
{
    const SnbUnit *unit = &((const SnbFight *) setup)->units[index];
    SnbCondition *condition = &((SnbFightProgress *) data)->conditions[index];
    if (adj_work_is_ahead(work))
        return;
    if (index == 0)
        adj_work_heading(work, ADJ_SAY_ONLY(adj_say_outcome_step), ADJ_NO_KEY);
    SnbCondition worked_out = *condition;
    *condition = unit->start;
    condition->has_failed = worked_out.has_failed;
    condition->fighter = worked_out.fighter;
    snb_settle_losses(work, unit, condition, worked_out.losses);
    snb_settle_morale(work, unit, condition, worked_out.morale);
}

static void risk_leader(AdjWork *work, gconstpointer setup, gpointer data, guint index)
{
    snb_risk_leader(work, &((const SnbFight *) setup)->units[index],
                    &((SnbFightProgress *) data)->conditions[index]);
}

guint snb_fight_report(gconstpointer setup, gconstpointer data, AdjOutcome *outcomes)
{
    const SnbFight *fight = setup;
    const SnbFightProgress *progress = data;
    outcomes[0] = (AdjOutcome){
        &adj_winner, progress->is_decided ? adj_key(fight->forces[progress->winner].side) : ADJ_NONE,
        progress->winner == SNB_DEFENDERS};
    const SnbCondition *attacker = &progress->conditions[1];
    guint count = 1 + snb_report_unit(fight->units, progress->conditions, outcomes + 1);
    if (count_reported(fight) > 1)
        count += adj_report_attacker(attacker->losses, adj_morale_row(fight->charts, attacker->morale),
                                     outcomes + count);
    return count + adj_report_leader(fight->charts, &fight->units[0].leaders, progress->conditions[0].fate,
                                     outcomes + count);
}

void snb_fight_plan(AdjPlan *plan, const SnbFight *fight)
{
    guint first_attacker = fight->forces[SNB_ATTACKERS].first;
    adj_plan_side_step(plan, read_book, 0);
    adj_plan_together(plan);
    for (guint i = 0; !fight->is_firefight && i < first_attacker; i++)
        adj_plan_step(plan, test_defender, i, NULL);
    adj_plan_in_turn(plan);
    adj_plan_step(plan, fire, SNB_DEFENDERS, forget_roll);
    for (guint i = first_attacker; !fight->is_firefight && i < fight->n_units; i++) {
        /* In a column, whether a regiment tests at all depends on those ahead of it. */
        if (i == first_attacker || fight->units[i].rank > 1)
            adj_plan_together(plan);
        adj_plan_step(plan, test_attacker, i, forget_how_badly);
    }
    adj_plan_in_turn(plan);
    adj_plan_step(plan, fire, SNB_ATTACKERS, forget_roll);
    adj_plan_step(plan, weigh_up, 0, forget_the_rest);
    adj_plan_together(plan);
    adj_plan_step(plan, decide, 0, forget_the_rest);
    adj_plan_step(plan, roll_severity, 0, NULL);
    adj_plan_in_turn(plan);
    for (guint i = 0; i < fight->n_units; i++)
        if (i < count_reported(fight))
            adj_plan_step(plan, reckon, i, NULL);
        else
            adj_plan_side_step(plan, reckon, i);
    adj_plan_together(plan);
    for (guint i = 0; i < fight->n_units; i++)
        adj_plan_unit_step(plan, risk_leader, i);
}
