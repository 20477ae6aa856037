/* The steps of a fight in their order, with the tests and the fire on the way in. */
#include <glib/gi18n-lib.h>

#include "systems/snb3/fight.h"

const AdjQuantity snb_defenders_fire = {
    .field = {"defenders_fire", N_("Percentage of their fire"), ADJ_TYPE_NUMBER, .max = 9999},
    .shown = ADJ_SHOWN_PERCENT};
const AdjQuantity snb_attackers_fire = {
    .field = {"attackers_fire", N_("Percentage of their fire"), ADJ_TYPE_NUMBER, .max = 9999},
    .shown = ADJ_SHOWN_PERCENT};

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
        snb_put_on_rung(&fight->units[index], condition, adj_morale_row(fight->charts, SNB_BROKEN)->index);
}

static void take_hits(AdjWork *work, gconstpointer setup, gpointer data, guint index)
{
    const SnbFight *fight = setup;
    SnbCondition *conditions = ((SnbFightProgress *) data)->conditions;
    const SnbForce *targets = &fight->forces[snb_camp_of(fight, index)];
    const SnbForce *firers = &fight->forces[snb_enemy_of(snb_camp_of(fight, index))];
    if (conditions[index].incoming == 0)
        return;
    if (adj_book_has(fight->charts, "hits") &&
        !snb_play_on_target(work, &firers->volley, &conditions[firers->first], &conditions[targets->first],
                            index - targets->first, "hits"))
        return;
    snb_take_losses(&fight->units[index], &conditions[index], conditions[index].incoming);
    conditions[index].incoming = 0;
}

/* With no table for the hits they are taken at once, which spares the odds a step for each unit. */
static void fire(AdjWork *work, gconstpointer setup, gpointer data, guint camp)
{
    const SnbFight *fight = setup;
    SnbFightProgress *progress = data;
    const SnbForce *firers = &fight->forces[camp];
    const SnbForce *targets = &fight->forces[snb_enemy_of(camp)];
    if (!any_stands(fight, progress, ADJ_WHO_UNIT) ||
        !snb_shoot(work, &firers->volley, &progress->conditions[firers->first],
                   &progress->conditions[targets->first], &progress->effects[camp]))
        return;
    for (guint i = 0; i < targets->count && !adj_book_has(fight->charts, "hits"); i++)
        take_hits(work, setup, data, targets->first + i);
}

static void forget_roll(gconstpointer setup, gpointer data, guint camp)
{
    ((SnbFightProgress *) data)->effects[camp] = (SnbEffect){0};
}

static void weigh_up(AdjWork *work, gconstpointer setup, gpointer data, guint index)
{
    snb_weigh_up(work, setup, data);
}

/* From here on only the chance matters and the units reported, unless the book's tables go by more. */
static void forget_the_rest(gconstpointer setup, gpointer data, guint index)
{
    const SnbFight *fight = setup;
    SnbFightProgress *progress = data;
    progress->n_fighting[SNB_ATTACKERS] = MIN(progress->n_fighting[SNB_ATTACKERS], 1);
    if (progress->is_decided)
        progress->percent = progress->column_bonus = 0;
    if (!fight->keeps_standing) {
        progress->standings[SNB_DEFENDERS] = progress->standings[SNB_ATTACKERS] = (SnbStanding){0};
        progress->column_bonus = 0;
    }
    for (guint i = count_reported(fight); i < fight->n_units; i++) {
        if (i != progress->standings[snb_camp_of(fight, i)].lead)
            progress->conditions[i] = (SnbCondition){0};
    }
}

static void decide(AdjWork *work, gconstpointer setup, gpointer data, guint index)
{
    snb_decide(work, setup, data);
}

static void roll_severity(AdjWork *work, gconstpointer setup, gpointer data, guint index)
{
    snb_roll_severity(work, setup, data);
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
    condition->strength = unit->start.strength + condition->recovered;
    condition->losses = 0;
    condition->was_tested = condition->is_behind_broken = FALSE;
    snb_put_on_rung(unit, condition, unit->start.rung);
    snb_settle_losses(work, unit, condition, worked_out.losses);
    snb_settle_morale(work, unit, condition, worked_out.rung);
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
        count += adj_report_attacker(attacker->losses, adj_rung_row(fight->charts, attacker->rung),
                                     outcomes + count);
    return count + adj_report_leader(fight->charts, &fight->units[0].leaders, progress->conditions[0].fate,
                                     outcomes + count);
}

static void plan_fire(AdjPlan *plan, const SnbFight *fight, SnbCamp camp)
{
    const SnbForce *targets = &fight->forces[snb_enemy_of(camp)];
    adj_plan_in_turn(plan);
    adj_plan_step(plan, fire, camp, forget_roll);
    for (guint i = 0; i < targets->count && adj_book_has(fight->charts, "hits"); i++)
        adj_plan_step(plan, take_hits, targets->first + i, NULL);
}

void snb_fight_plan(AdjPlan *plan, const SnbFight *fight)
{
    guint first_attacker = fight->forces[SNB_ATTACKERS].first;
    adj_plan_side_step(plan, read_book, 0);
    adj_plan_together(plan);
    for (guint i = 0; !fight->is_firefight && i < first_attacker; i++)
        adj_plan_step(plan, test_defender, i, NULL);
    plan_fire(plan, fight, SNB_DEFENDERS);
    for (guint i = first_attacker; !fight->is_firefight && i < fight->n_units; i++) {
        /* In a column, whether a regiment tests at all depends on those ahead of it. */
        if (i == first_attacker || fight->units[i].rank > 1)
            adj_plan_together(plan);
        adj_plan_step(plan, test_attacker, i, forget_how_badly);
    }
    plan_fire(plan, fight, SNB_ATTACKERS);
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
