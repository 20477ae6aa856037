/* The attackers' chance of winning, with all the counting that goes into it. */
#include <glib/gi18n-lib.h>

#include "systems/snb3/fight.h"

const AdjQuantity snb_attacker_casualties = {
    .field = {"attacker_casualties", N_("Attackers’ casualties"), ADJ_TYPE_INTEGER, .max = 999}};
const AdjQuantity snb_defender_casualties = {
    .field = {"defender_casualties", N_("Defenders’ casualties"), ADJ_TYPE_INTEGER, .max = 999}};
const AdjQuantity snb_column_bonus = {
    .field = {"column_bonus", N_("Column bonus"), .type = ADJ_TYPE_INTEGER}};

typedef struct {
    guint lead; /* the strongest unit that is still in the fight: its grade, state and ground count */
    int castings;
    int men;
    int failed; /* castings that failed morale */
    int losses;
} Standing;

gboolean snb_fight_is_contested(const SnbFightProgress *progress)
{
    return progress->n_fighting[SNB_ATTACKERS] > 0 && progress->n_fighting[SNB_DEFENDERS] > 0;
}

SnbCamp snb_camp_of(const SnbFight *fight, guint index)
{
    return index < fight->forces[SNB_ATTACKERS].first ? SNB_DEFENDERS : SNB_ATTACKERS;
}

gboolean snb_is_bystander(const SnbFight *fight, guint index)
{
    return fight->units[index].rank > 1 &&
           (fight->is_firefight || snb_camp_of(fight, index) == SNB_DEFENDERS);
}

/* A defender fights unless it has broken; an attacker stops once it fails. */
static gboolean is_able(const SnbFight *fight, const SnbFightProgress *progress, guint index)
{
    const SnbCondition *condition = &progress->conditions[index];
    gboolean has_halted = condition->has_failed && snb_camp_of(fight, index) == SNB_ATTACKERS;
    return condition->strength > 0 && condition->morale != SNB_BROKEN && !has_halted;
}

/* Rule 10: a column fights with one regiment, the first that is able. */
static gboolean is_fighting(const SnbFight *fight, const SnbFightProgress *progress, guint index)
{
    for (guint ahead = 1; ahead < fight->units[index].rank; ahead++) {
        if (is_able(fight, progress, index - ahead))
            return FALSE;
    }
    return is_able(fight, progress, index) && !snb_is_bystander(fight, index);
}

static void number_the_fighters(const SnbFight *fight, SnbFightProgress *progress, const SnbForce *force)
{
    for (guint i = force->first; i < force->first + force->count; i++) {
        guint *fighter = &progress->conditions[i].fighter;
        for (guint other = force->first; *fighter > 0 && other < force->first + force->count; other++) {
            if (progress->conditions[other].fighter > 0 && fight->units[other].place < fight->units[i].place)
                ++*fighter;
        }
    }
}

static Standing take_stock(const SnbFight *fight, SnbFightProgress *progress, SnbCamp camp)
{
    const SnbForce *force = &fight->forces[camp];
    Standing standing = {0};
    for (guint i = force->first; i < force->first + force->count; i++) {
        SnbCondition *condition = &progress->conditions[i];
        if (condition->has_failed)
            standing.failed += condition->strength;
        standing.losses += condition->losses;
        if (!is_fighting(fight, progress, i))
            continue;
        if (progress->n_fighting[camp] == 0 ||
            snb_is_stronger(&fight->units[i], &fight->units[standing.lead]))
            standing.lead = i;
        progress->n_fighting[camp]++;
        condition->fighter = 1;
        standing.castings += condition->strength;
        standing.men += condition->strength * fight->units[i].men_each;
    }
    number_the_fighters(fight, progress, force);
    return standing;
}

/* A handful of teamsters cannot cost a regiment a hundred men. Limits beyond what the table can do are all
 * alike, so that the odds count them as one case. */
static int most_losses(const SnbFight *fight, const Standing *victims, const Standing *enemies)
{
    const AdjChart *severity = snb_severity_chart(fight);
    int heaviest = 0;
    for (const AdjHeading *row = NULL; (row = adj_chart_next_row(severity, row));)
        heaviest = MAX(heaviest, MAX(adj_cell_int(adj_row_cell(row, "loser")),
                                     adj_cell_int(adj_row_cell(row, "winner"))));
    AdjFraction men = adj_fraction_multiply(
        adj_cell_number(adj_charts_value(fight->charts, "action", "most")), ADJ_WHOLE(enemies->men));
    int castings =
        adj_fraction_ceiling(adj_fraction_divide(men, ADJ_WHOLE(fight->units[victims->lead].men_each)));
    return MIN(castings, heaviest);
}

static int count_casualties(AdjWork *work, const SnbForce *force, const AdjQuantity *quantity,
                            int in_this_fight)
{
    int counted = in_this_fight;
    int left_out = 0;
    for (guint i = 0; i < force->n_casualties; i++) {
        const SnbCasualties *these = &force->casualties[i];
        if (these->is_counted)
            adj_work_fact(work, ADJ_LINE_MODIFIER, these->label, adj_int(these->count));
        *(these->is_counted ? &counted : &left_out) += these->count;
    }
    if (in_this_fight > 0)
        adj_work_fact(work, ADJ_LINE_MODIFIER, ADJ_SAY_ONLY(snb_say_counted_now), adj_int(in_this_fight));
    if (left_out > 0)
        adj_work_fact(work, ADJ_LINE_MODIFIER, ADJ_SAY(snb_say_not_counted, adj_int(left_out)), adj_int(0));
    return adj_work_total(work, quantity, ADJ_NO_KEY, counted);
}

/* Rule 10. Columns that attack side by side have the bonus of the deepest, not the sum. */
static int column_bonus(AdjWork *work, const SnbFight *fight, const SnbFightProgress *progress)
{
    int deepest = 0;
    int unbroken = 0;
    gboolean goes_in = FALSE;
    for (guint i = fight->forces[SNB_ATTACKERS].first; i < fight->n_units; i++) {
        if (fight->units[i].rank <= 1) {
            unbroken = 0;
            goes_in = FALSE;
        }
        unbroken += progress->conditions[i].morale != SNB_BROKEN;
        goes_in |= progress->conditions[i].fighter > 0;
        if (goes_in)
            deepest = MAX(deepest, unbroken);
    }
    int behind = MAX(deepest - 1, 0);
    return adj_work_total(work, &snb_column_bonus, ADJ_NO_KEY,
                          adj_work_add(work, ADJ_SAY(snb_say_regiments_behind, adj_int(behind)),
                                       adj_charts_value(fight->charts, "action", "column"), behind));
}

/* Its lead unit's grade and leader, for the attackers or against them. */
static int quality(AdjWork *work, const SnbFight *fight, const SnbFightProgress *progress, guint lead,
                   int sign)
{
    const SnbUnit *unit = &fight->units[lead];
    AdjMessage led;
    AdjLeader leader = adj_leaders_best(&unit->leaders, progress->conditions[lead].fate, &led);
    int points = adj_work_add(
        work, ADJ_SAY(*(sign > 0 ? &snb_say_attacker_is : &snb_say_defender_is), unit->grade->term),
        adj_row_cell(unit->grade, "action"), sign);
    return points +
           adj_work_add(work, led, adj_charts_value(fight->charts, "action", "leader"), sign * leader.rating);
}

static int numbers(AdjWork *work, const SnbFight *fight, int attacking, int defending)
{
    const AdjHeading *weight =
        adj_chart_row_for(adj_charts_get(fight->charts, "numbers"),
                          adj_fraction(MAX(attacking, defending), MAX(MIN(attacking, defending), 1)));
    return adj_work_add(work, ADJ_SAY(snb_say_numbers, adj_int(attacking), adj_int(defending)),
                        adj_row_cell(weight, "value"), attacking >= defending ? 1 : -1);
}

void snb_weigh_up(AdjWork *work, const SnbFight *fight, SnbFightProgress *progress)
{
    const AdjCharts *charts = fight->charts;
    Standing attack = take_stock(fight, progress, SNB_ATTACKERS);
    Standing defence = take_stock(fight, progress, SNB_DEFENDERS);
    adj_work_heading(work, ADJ_SAY_ONLY(snb_say_counting_step), ADJ_NO_KEY);
    int attackers_lost =
        count_casualties(work, &fight->forces[SNB_ATTACKERS], &snb_attacker_casualties, attack.losses);
    int defenders_lost =
        count_casualties(work, &fight->forces[SNB_DEFENDERS], &snb_defender_casualties, defence.losses);
    int bonus = fight->is_firefight ? 0 : column_bonus(work, fight, progress);
    if (!snb_fight_is_contested(progress))
        return;
    progress->steel = fight->steel[attack.lead];
    progress->most_losses[SNB_ATTACKERS] = most_losses(fight, &attack, &defence);
    progress->most_losses[SNB_DEFENDERS] = most_losses(fight, &defence, &attack);

    AdjSubject attacker = snb_subject(&fight->units[attack.lead], &progress->conditions[attack.lead]);
    AdjSubject defender = snb_subject(&fight->units[defence.lead], &progress->conditions[defence.lead]);
    const AdjCell *casualty = adj_charts_value(charts, "action", "casualty");
    const AdjCell *failed = adj_charts_value(charts, "action", "failed");
    adj_work_heading(work, ADJ_SAY(snb_say_chance_step, adj_key(attacker.key), adj_key(defender.key)),
                     ADJ_NO_KEY);

    int percent = adj_value_int(adj_work_setting(work, charts, "action", "even"));
    percent += quality(work, fight, progress, attack.lead, 1);
    percent += quality(work, fight, progress, defence.lead, -1);
    percent += adj_work_modifiers(work, adj_charts_get(charts, "action-modifiers"), &attacker, &defender);
    percent += numbers(work, fight, attack.castings, defence.castings);
    percent += adj_work_add(work, ADJ_SAY(snb_say_attackers_lost, adj_int(attackers_lost)), casualty,
                            -attackers_lost);
    percent += adj_work_add(work, ADJ_SAY(snb_say_defenders_lost, adj_int(defenders_lost)), casualty,
                            defenders_lost);
    percent +=
        adj_work_add(work, ADJ_SAY(snb_say_attackers_failed, adj_int(attack.failed)), failed, -attack.failed);
    percent += adj_work_add(work, ADJ_SAY(snb_say_defenders_failed, adj_int(defence.failed)), failed,
                            defence.failed);
    if (bonus != 0)
        adj_work_fact(work, ADJ_LINE_MODIFIER, ADJ_SAY_ONLY(snb_say_in_column), adj_int(bonus));
    percent += bonus + adj_work_own_modifier(work);
    percent = adj_work_total(work, &snb_percent, ADJ_NO_KEY, percent);
    progress->percent = CLAMP(percent, 0, SNB_CERTAIN);
}
