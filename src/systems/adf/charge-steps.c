#include <glib/gi18n-lib.h>

#include "systems/adf/charge.h"
#include "systems/adf/check.h"

const AdjQuantity adf_attack = {.field = {"attack", N_("Attackers’ modifier"), .type = ADJ_TYPE_INTEGER}};
const AdjQuantity adf_defence = {.field = {"defence", N_("Defenders’ modifier"), .type = ADJ_TYPE_INTEGER}};

static AdfCamp camp_of(const AdfCharge *charge, guint index)
{
    return index < charge->n_defenders ? ADF_DEFENDERS : ADF_ATTACKERS;
}

static AdfCamp enemy_of(AdfCamp camp)
{
    return camp == ADF_DEFENDERS ? ADF_ATTACKERS : ADF_DEFENDERS;
}

/* From the book, the whole result is read first, and then no roll is left to make. */
static void read_book(AdjWork *work, gconstpointer setup, gpointer data, guint index)
{
    const AdfCharge *charge = setup;
    adj_work_asks_fight(work, charge->camps[ADF_DEFENDERS], charge->camps[ADF_ATTACKERS]);
}

static void check_defender(AdjWork *work, gconstpointer setup, gpointer data, guint index)
{
    const AdfCharge *charge = setup;
    AdfChargeProgress *progress = data;
    AdfCondition *condition = &progress->conditions[index];
    if (condition->morale != ADF_ROUTED)
        adf_check_morale(work, &charge->units[index], condition, ADF_CHECK_INTERIM, NULL);
}

static void fire_defensively(AdjWork *work, gconstpointer setup, gpointer data, guint index)
{
    const AdfCharge *charge = setup;
    AdfChargeProgress *progress = data;
    guint first = charge->n_defenders;
    AdfShot shot = adf_aim(work, &charge->volley, progress->conditions, charge->target);
    gboolean is_given = adj_work_losses_are_given(work, charge->camps[ADF_ATTACKERS]);
    AdfEffect effect;
    if (shot.dice <= 0 || !adf_shoot(work, &charge->volley, &shot, is_given, &effect))
        return;
    progress->hits = adj_work_total(work, &adj_hits, ADJ_NO_KEY, effect.hits);

    for (guint i = 0; i < first; i++) {
        if (charge->volley.shooters[i] && progress->conditions[i].morale != ADF_ROUTED)
            progress->firers |= 1U << i;
    }
    for (guint i = first; i < charge->n_units; i++)
        progress->halts_columns |=
            charge->units[i].halts_under_fire && (effect.calls_for_check || progress->hits > 0);
}

static void take_fire(AdjWork *work, gconstpointer setup, gpointer data, guint index)
{
    const AdfCharge *charge = setup;
    AdfChargeProgress *progress = data;
    adf_take_hits(&charge->units[index], &progress->conditions[index],
                  adj_share(progress->hits, charge->places[index], charge->n_units - charge->n_defenders));
}

/* With no defender left to face them, the attackers need no nerve. */
static void check_attacker(AdjWork *work, gconstpointer setup, gpointer data, guint index)
{
    const AdfCharge *charge = setup;
    AdfChargeProgress *progress = data;
    const AdfForce *defenders = &progress->forces[ADF_DEFENDERS];
    if (defenders->count == 0 || progress->conditions[index].strength == 0)
        return;
    AdjSubject enemy = adf_subject(&charge->units[defenders->lead], &progress->conditions[defenders->lead]);
    adf_check_morale(work, &charge->units[index], &progress->conditions[index],
                     ADF_CHECK_INTERIM | ADF_CHECK_GOING_IN, &enemy);
}

static int figures_of(const AdfUnit *unit, const AdfCondition *condition)
{
    int each =
        unit->arm == ADJ_ARTILLERY ? adj_cell_int(adj_charts_value(unit->charts, "charge", "gunners")) : 1;
    return (condition->strength - condition->stragglers) * each;
}

/* The stronger as the charge began, or the earlier on the roster. */
static gboolean leads(const AdfUnit *unit, const AdfUnit *other)
{
    int more = figures_of(unit, &unit->start) - figures_of(other, &other->start);
    return more != 0 ? more > 0 : unit->subject.key < other->subject.key;
}

/* A defender fights unless it has routed. An attacker stops short once it is shaken, or halted in column. */
static void close_up(AdjWork *work, gconstpointer setup, gpointer data, guint index)
{
    const AdfCharge *charge = setup;
    AdfChargeProgress *progress = data;
    const AdfUnit *unit = &charge->units[index];
    const AdfCondition *condition = &progress->conditions[index];
    AdfCamp camp = camp_of(charge, index);
    gboolean has_faltered = camp == ADF_ATTACKERS && adf_has_faltered(unit, condition);
    gboolean is_halted = camp == ADF_ATTACKERS && unit->halts_under_fire && progress->halts_columns;
    if (condition->morale == ADF_ROUTED || has_faltered || is_halted)
        return;

    AdfForce *force = &progress->forces[camp];
    if (force->count++ == 0 || leads(unit, &charge->units[force->lead]))
        force->lead = index;
    force->figures += figures_of(unit, condition);
    force->members |= 1U << index;
    if (camp == ADF_DEFENDERS && charge->places[index] < charge->places[0])
        force->before_first++;
}

/* The odds are about the first defender and, where one unit charges one, the attacker too. Following an
 * attacker among several would multiply the cases. */
static guint count_reported(const AdfCharge *charge)
{
    return charge->n_units == 2 ? 2 : 1;
}

/* Once counted into its force, a unit matters only if it leads it or is one that the odds are about. */
static void forget_unit(gconstpointer setup, gpointer data, guint index)
{
    const AdfCharge *charge = setup;
    AdfChargeProgress *progress = data;
    AdfForce *force = &progress->forces[camp_of(charge, index)];
    force->members &= (1U << count_reported(charge)) - 1;
    for (guint i = count_reported(charge); i <= index; i++) {
        const AdfForce *own = &progress->forces[camp_of(charge, i)];
        if (own->count == 0 || own->lead != i)
            progress->conditions[i] = (AdfCondition){0};
    }
    progress->firers = 0;
    if (index + 1 == charge->n_units) {
        progress->hits = 0;
        progress->halts_columns = FALSE;
    }
}

static int impact_modifier(AdjWork *work, const AdfCharge *charge, const AdfChargeProgress *progress,
                           AdfCamp camp)
{
    const AdfForce *own = &progress->forces[camp];
    const AdfForce *other = &progress->forces[enemy_of(camp)];
    const AdfUnit *lead = &charge->units[own->lead];
    AdjSubject subject = adf_subject(lead, &progress->conditions[own->lead]);
    AdjSubject enemy = adf_subject(&charge->units[other->lead], &progress->conditions[other->lead]);
    const AdjHeading *weight = adj_chart_row_for(adj_charts_get(lead->charts, "impact-numbers"),
                                                 adj_fraction(own->figures, MAX(other->figures, 1)));

    const AdjPhrase *title = camp == ADF_ATTACKERS ? &adf_say_attack_step : &adf_say_defence_step;
    adj_work_heading(work, ADJ_SAY(*title, adj_key(subject.key)), subject.key);
    int modifier = adj_work_add_row(work, lead->grade, "impact");
    modifier += adj_work_add(work, ADJ_SAY(adf_say_numbers, adj_int(own->figures), adj_int(other->figures)),
                             adj_row_cell(weight, "value"), 1);
    modifier += adj_work_modifiers(work, adj_charts_get(lead->charts, "impact-modifiers"), &subject, &enemy);
    modifier += adf_leader_benefit(work, lead, &progress->conditions[own->lead], 1);
    if (camp == ADF_DEFENDERS)
        return adj_work_total(work, &adf_defence, ADJ_NO_KEY, modifier);
    modifier += adj_work_own_modifier(work);
    return adj_work_total(work, &adf_attack, ADJ_NO_KEY, modifier);
}

static gboolean is_contested(const AdfChargeProgress *progress)
{
    return progress->forces[ADF_ATTACKERS].count > 0 && progress->forces[ADF_DEFENDERS].count > 0;
}

/* Both modifiers are shown before either side rolls. */
static void weigh_up(AdjWork *work, gconstpointer setup, gpointer data, guint index)
{
    AdfChargeProgress *progress = data;
    if (!is_contested(progress))
        return;
    progress->forces[ADF_ATTACKERS].total = impact_modifier(work, setup, progress, ADF_ATTACKERS);
    progress->forces[ADF_DEFENDERS].total = impact_modifier(work, setup, progress, ADF_DEFENDERS);
}

/* From here on only the difference between the two totals matters, and the units reported. */
static void forget_forces(gconstpointer setup, gpointer data, guint index)
{
    const AdfCharge *charge = setup;
    AdfChargeProgress *progress = data;
    AdfForce *attackers = &progress->forces[ADF_ATTACKERS];
    AdfForce *defenders = &progress->forces[ADF_DEFENDERS];
    *attackers = (AdfForce){MIN(attackers->count, 1), .members = attackers->members,
                            .total = attackers->total - defenders->total};
    *defenders =
        (AdfForce){defenders->count, .members = defenders->members, .before_first = defenders->before_first};
    for (guint i = count_reported(charge); i < charge->n_units; i++)
        progress->conditions[i] = (AdfCondition){0};
}

typedef struct {
    const AdfCharge *charge;
    int lead; /* the attackers' total, less the defenders' modifier */
} Standing;

/* The margin matters as well as the winner, so every total is a result of its own. */
static AdjRollResult defence_against(const AdjReading *reading, gconstpointer data)
{
    const Standing *standing = data;
    AdfCamp winner = reading->total < standing->lead ? ADF_ATTACKERS : ADF_DEFENDERS;
    AdjValue side = adj_key(standing->charge->sides[winner]);
    return (AdjRollResult){adj_int(reading->total), .meaning = ADJ_SAY(adj_say_need_wins, side)};
}

/* With the winner and every unit's result from the umpire, the impact is neither rolled nor read. */
static gboolean is_all_given(AdjWork *work, const AdfCharge *charge)
{
    for (AdfCamp camp = ADF_DEFENDERS; camp <= ADF_ATTACKERS; camp++) {
        if (!adj_work_is_given_for_all(work, &adj_losses, charge->camps[camp]) ||
            !adj_work_is_given_for_all(work, &adj_morale, charge->camps[camp]))
            return FALSE;
    }
    return adj_work_is_overruled(work, &adj_winner, ADJ_NO_KEY);
}

static int attackers_lead(const AdfChargeProgress *progress)
{
    return progress->forces[ADF_ATTACKERS].total - progress->forces[ADF_DEFENDERS].total;
}

static void roll_impact(AdjWork *work, gconstpointer setup, gpointer data, guint camp)
{
    const AdfCharge *charge = setup;
    AdfChargeProgress *progress = data;
    if (!is_contested(progress) || is_all_given(work, charge) || adj_work_is_ahead(work))
        return;
    Standing standing = {charge, attackers_lead(progress)};
    AdjRollTable table = {ADJ_SAY_ONLY(adf_say_ask_attack),
                          .dice = adj_charts_value(charge->units[0].charts, "dice", "impact"),
                          .roller = charge->sides[camp]};
    if (camp == ADF_DEFENDERS) {
        table.question = ADJ_SAY_ONLY(adf_say_ask_defence);
        table.result_of = defence_against;
        table.data = &standing;
    }
    adj_work_heading(work, table.question, ADJ_NO_KEY);
    const AdjRolled *rolled = adj_work_roll(work, &table);
    if (rolled)
        progress->forces[camp].total += adj_value_int(rolled->value);
}

/* Its turn to take an odd loss, among those of its force. While the odds are counted the other members are
 * forgotten, so the first unit's was kept as they closed up. */
static guint place_in_force(const AdfCharge *charge, const AdfForce *force, guint index)
{
    if (index == 0)
        return force->before_first;
    guint place = 0;
    for (guint i = 0; i < charge->n_units; i++) {
        if ((force->members & 1U << i) && charge->places[i] < charge->places[index])
            place++;
    }
    return place;
}

static void suffer(const AdfCharge *charge, AdfChargeProgress *progress, AdfCamp camp, int losses, int drops,
                   AdfMorale at_best)
{
    const AdfForce *force = &progress->forces[camp];
    for (guint i = 0; i < charge->n_units; i++) {
        AdfCondition *condition = &progress->conditions[i];
        if (!(force->members & 1U << i))
            continue;
        adf_take_hits(&charge->units[i], condition,
                      adj_share(losses, place_in_force(charge, force, i), force->count));
        adf_change_morale(condition, MAX(adf_worsened(condition->morale, drops), at_best));
    }
}

static void decide(AdjWork *work, gconstpointer setup, gpointer data, guint index)
{
    const AdfCharge *charge = setup;
    AdfChargeProgress *progress = data;
    if (adj_work_is_ahead(work))
        return;
    gboolean is_given = is_all_given(work, charge);
    int lead = is_given ? 0 : attackers_lead(progress);
    gboolean carried = is_contested(progress) ? lead > 0 : progress->forces[ADF_DEFENDERS].count == 0;
    progress->winner = carried ? ADF_ATTACKERS : ADF_DEFENDERS;
    progress->is_decided = TRUE;
    progress->made_contact = is_contested(progress);

    adj_work_heading(work, ADJ_SAY_ONLY(adj_say_outcome_step), ADJ_NO_KEY);
    if (progress->made_contact && !is_given)
        adj_work_fact(work, ADJ_LINE_FACT,
                      ADJ_SAY(adf_say_totals, adj_int(progress->forces[ADF_ATTACKERS].total),
                              adj_int(progress->forces[ADF_DEFENDERS].total)),
                      adj_int(ABS(lead)));
    AdjValue winner =
        adj_work_quantity(work, &adj_winner, ADJ_NO_KEY, adj_key(charge->sides[progress->winner]));
    if (adj_value_key(winner) != charge->sides[progress->winner]) {
        progress->winner =
            adj_value_key(winner) == charge->sides[ADF_ATTACKERS] ? ADF_ATTACKERS : ADF_DEFENDERS;
        lead = 0; /* a result turned round is the narrowest */
    }
    if (!progress->made_contact || is_given)
        return;

    const AdjHeading *result =
        adj_chart_row_for(adj_charts_get(charge->units[0].charts, "impact-results"), ADJ_WHOLE(ABS(lead)));
    progress->result = result->index + 1;
    int losses = adj_value_int(adj_work_cell(work, result, "loser"));
    suffer(charge, progress, enemy_of(progress->winner), losses,
           adj_value_int(adj_work_cell(work, result, "drops")), ADF_GOOD);
    losses = adj_value_int(adj_work_cell(work, result, "winner"));
    suffer(charge, progress, progress->winner, losses, 0,
           adj_value_int(adj_work_cell(work, result, "disorder")) ? ADF_DISORDERED : ADF_GOOD);
}

/* A unit's `losses` and `morale` are what the whole charge has done to it. */
static void reckon(AdjWork *work, gconstpointer setup, gpointer data, guint index)
{
    const AdfCharge *charge = setup;
    AdfChargeProgress *progress = data;
    const AdfUnit *unit = &charge->units[index];
    AdfCondition *condition = &progress->conditions[index];
    AdjKey key = unit->subject.key;
    if (adj_work_is_ahead(work))
        return;
    AdfMorale morale = condition->morale;
    int losses = adj_work_total(work, &adj_losses, key, condition->losses);
    if (adj_work_is_overruled(work, &adj_losses, key) || adj_work_is_overruled(work, &adj_morale, key)) {
        *condition = unit->start;
        adf_take_hits(unit, condition, losses);
    }
    adf_settle_morale(work, unit, condition, morale);
}

static void risk_leader(AdjWork *work, gconstpointer setup, gpointer data, guint index)
{
    const AdfCharge *charge = setup;
    AdfChargeProgress *progress = data;
    adf_risk_leader(work, &charge->units[index], &progress->conditions[index]);
}

guint adf_charge_report(gconstpointer setup, gconstpointer data, AdjOutcome *outcomes)
{
    const AdfCharge *charge = setup;
    const AdfChargeProgress *progress = data;
    outcomes[0] =
        (AdjOutcome){&adj_winner, progress->is_decided ? adj_key(charge->sides[progress->winner]) : ADJ_NONE,
                     progress->winner == ADF_DEFENDERS};
    const AdfUnit *defender = &charge->units[0];
    const AdfCondition *attacker = &progress->conditions[1];
    guint count = 1 + adf_report_unit(defender, &progress->conditions[0], outcomes + 1);
    if (count_reported(charge) > 1)
        count += adj_report_attacker(attacker->losses, adj_morale_row(defender->charts, attacker->morale),
                                     outcomes + count);
    return count + adj_report_leader(defender->charts, &defender->leaders, progress->conditions[0].fate,
                                     outcomes + count);
}

void adf_charge_plan(AdjPlan *plan, const AdfCharge *charge)
{
    adj_plan_side_step(plan, read_book, 0);
    adj_plan_together(plan);
    for (guint i = 0; i < charge->n_defenders; i++)
        adj_plan_step(plan, check_defender, i, NULL);
    adj_plan_in_turn(plan);
    adj_plan_step(plan, fire_defensively, 0, NULL);
    adj_plan_together(plan);
    for (guint i = 0; i < charge->n_units; i++) {
        if (camp_of(charge, i) == ADF_ATTACKERS) {
            adj_plan_step(plan, take_fire, i, NULL);
            adj_plan_step(plan, check_attacker, i, NULL);
        }
        adj_plan_step(plan, close_up, i, forget_unit);
    }
    adj_plan_in_turn(plan);
    adj_plan_step(plan, weigh_up, 0, forget_forces);
    adj_plan_step(plan, roll_impact, ADF_ATTACKERS, forget_forces);
    adj_plan_step(plan, roll_impact, ADF_DEFENDERS, forget_forces);
    adj_plan_step(plan, decide, 0, NULL);
    for (guint i = 0; i < charge->n_units; i++)
        if (i < count_reported(charge))
            adj_plan_step(plan, reckon, i, NULL);
        else
            adj_plan_side_step(plan, reckon, i);
    adj_plan_together(plan);
    for (guint i = 0; i < charge->n_units; i++)
        adj_plan_unit_step(plan, risk_leader, i);
}
