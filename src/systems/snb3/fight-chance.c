/* The attackers' chance of winning, with all the counting that goes into it. */
#include <glib/gi18n-lib.h>

#include "systems/snb3/fight.h"

const AdjQuantity snb_attacker_casualties = {
    .field = {"attacker_casualties", N_("Attackers’ casualties"), ADJ_TYPE_INTEGER, .max = 999}};
const AdjQuantity snb_defender_casualties = {
    .field = {"defender_casualties", N_("Defenders’ casualties"), ADJ_TYPE_INTEGER, .max = 999}};

gboolean snb_fight_is_contested(const SnbFightProgress *progress)
{
    return progress->n_fighting[SNB_ATTACKERS] > 0 && progress->n_fighting[SNB_DEFENDERS] > 0;
}

SnbCamp snb_enemy_of(SnbCamp camp)
{
    return camp == SNB_DEFENDERS ? SNB_ATTACKERS : SNB_DEFENDERS;
}

SnbCamp snb_camp_of(const SnbFight *fight, guint index)
{
    return index < fight->forces[SNB_ATTACKERS].first ? SNB_DEFENDERS : SNB_ATTACKERS;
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

static SnbStanding take_stock(const SnbFight *fight, SnbFightProgress *progress, SnbCamp camp)
{
    const SnbForce *force = &fight->forces[camp];
    SnbStanding standing = {0};
    for (guint i = force->first; i < force->first + force->count; i++) {
        SnbCondition *condition = &progress->conditions[i];
        /* Rule 10: the casualties of all a column's regiments count, as do the castings that failed morale.
         */
        if (condition->has_failed)
            standing.failed += condition->strength;
        standing.casualties += condition->losses;
        if (!snb_is_fighting(fight, progress, i))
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

/* A handful of teamsters cannot cost a regiment a hundred men. */
static int most_losses(const SnbFight *fight, const SnbStanding *victims, const SnbStanding *enemies)
{
    AdjFraction men = adj_fraction_multiply(
        adj_cell_number(adj_charts_value(fight->charts, "action", "most")), ADJ_WHOLE(enemies->men));
    return adj_fraction_ceiling(adj_fraction_divide(men, ADJ_WHOLE(fight->units[victims->lead].men_each)));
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

static int chance_to_win(AdjWork *work, const SnbFight *fight, const SnbFightProgress *progress,
                         const AdjSubject *attacker, const AdjSubject *defender)
{
    const AdjCharts *charts = fight->charts;
    SnbStanding attack = progress->standings[SNB_ATTACKERS];
    SnbStanding defence = progress->standings[SNB_DEFENDERS];
    const AdjCell *casualty = adj_charts_value(charts, "action", "casualty");
    const AdjCell *failed = adj_charts_value(charts, "action", "failed");
    int bonus = progress->column_bonus;

    int percent = adj_value_int(adj_work_setting(work, charts, "action", "even"));
    percent += quality(work, fight, progress, attack.lead, 1);
    percent += quality(work, fight, progress, defence.lead, -1);
    percent += adj_work_modifiers(work, adj_charts_get(charts, "action-modifiers"), attacker, defender);
    percent += numbers(work, fight, attack.castings, defence.castings);
    percent += adj_work_add(work, ADJ_SAY(snb_say_attackers_lost, adj_int(attack.casualties)), casualty,
                            -attack.casualties);
    percent += adj_work_add(work, ADJ_SAY(snb_say_defenders_lost, adj_int(defence.casualties)), casualty,
                            defence.casualties);
    percent +=
        adj_work_add(work, ADJ_SAY(snb_say_attackers_failed, adj_int(attack.failed)), failed, -attack.failed);
    percent += adj_work_add(work, ADJ_SAY(snb_say_defenders_failed, adj_int(defence.failed)), failed,
                            defence.failed);
    if (bonus != 0)
        adj_work_fact(work, ADJ_LINE_MODIFIER, ADJ_SAY_ONLY(snb_say_in_column), adj_int(bonus));
    percent += bonus + adj_work_own_modifier(work);
    percent = adj_work_total(work, &snb_percent, ADJ_NO_KEY, percent);
    return CLAMP(percent, 0, SNB_CERTAIN);
}

void snb_weigh_up(AdjWork *work, const SnbFight *fight, SnbFightProgress *progress)
{
    SnbStanding *attack = &progress->standings[SNB_ATTACKERS];
    SnbStanding *defence = &progress->standings[SNB_DEFENDERS];
    *attack = take_stock(fight, progress, SNB_ATTACKERS);
    *defence = take_stock(fight, progress, SNB_DEFENDERS);
    adj_work_heading(work, ADJ_SAY_ONLY(snb_say_counting_step), ADJ_NO_KEY);
    attack->casualties =
        count_casualties(work, &fight->forces[SNB_ATTACKERS], &snb_attacker_casualties, attack->casualties);
    defence->casualties =
        count_casualties(work, &fight->forces[SNB_DEFENDERS], &snb_defender_casualties, defence->casualties);
    progress->column_bonus = fight->is_firefight ? 0 : snb_add_column_bonus(work, fight, progress);
    if (!snb_fight_is_contested(progress))
        return;
    progress->steel = fight->steel[attack->lead];
    progress->most_losses[SNB_ATTACKERS] = most_losses(fight, attack, defence);
    progress->most_losses[SNB_DEFENDERS] = most_losses(fight, defence, attack);

    AdjSubject subjects[ADJ_N_CAST];
    AdjScene scene = snb_fight_scene(fight, progress, SNB_ATTACKERS, subjects);
    const AdjSubject *attacker = &subjects[ADJ_THE_UNIT];
    const AdjSubject *defender = &subjects[ADJ_THE_ENEMY];
    adj_work_heading(work, ADJ_SAY(snb_say_chance_step, adj_key(attacker->key), adj_key(defender->key)),
                     ADJ_NO_KEY);
    if (adj_table_reads(adj_book_step(&scene, "fight-roll"), "chance"))
        progress->percent = chance_to_win(work, fight, progress, attacker, defender);
}
