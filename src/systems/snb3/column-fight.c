/* Optional rule 10: a brigade column in a close action. Its regiments stand together among the fight's units,
 * front first, so those ahead of one are just before it. */
#include <glib/gi18n-lib.h>

#include "systems/snb3/fight.h"

const AdjQuantity snb_column_bonus = {
    .field = {"column_bonus", N_("Column bonus"), .type = ADJ_TYPE_INTEGER}};

/* Rule 10: a column that is attacked from the front fights with its front regiment alone. */
gboolean snb_is_bystander(const SnbFight *fight, guint index)
{
    gboolean is_charging = !fight->is_firefight && snb_camp_of(fight, index) == SNB_ATTACKERS;
    return fight->units[index].rank > 1 && !is_charging;
}

/* Rule 10: only the front regiment's morale counts. If it fails on the way in, the next one's does. */
gboolean snb_comes_to_the_front(const SnbFight *fight, const SnbFightProgress *progress, guint index)
{
    for (guint ahead = 1; ahead < fight->units[index].rank; ahead++) {
        const SnbCondition *before = &progress->conditions[index - ahead];
        if (before->strength > 0 && !before->has_failed)
            return FALSE;
    }
    return TRUE;
}

/* Rule 10: a regiment that breaks goes back through all those behind it. */
gboolean snb_is_behind_the_broken(const SnbFight *fight, const SnbFightProgress *progress, guint index)
{
    for (guint ahead = 1; ahead < fight->units[index].rank; ahead++) {
        const SnbCondition *before = &progress->conditions[index - ahead];
        if (before->strength > 0 && before->morale == SNB_BROKEN)
            return TRUE;
    }
    return FALSE;
}

/* A defender fights unless it has broken; an attacker stops once it fails. */
static gboolean is_able(const SnbFight *fight, const SnbFightProgress *progress, guint index)
{
    const SnbCondition *condition = &progress->conditions[index];
    gboolean has_halted = condition->has_failed && snb_camp_of(fight, index) == SNB_ATTACKERS;
    return condition->strength > 0 && condition->morale != SNB_BROKEN && !has_halted;
}

/* Rule 10: a column fights with one regiment, the first that is able. */
gboolean snb_is_fighting(const SnbFight *fight, const SnbFightProgress *progress, guint index)
{
    for (guint ahead = 1; ahead < fight->units[index].rank; ahead++) {
        if (is_able(fight, progress, index - ahead))
            return FALSE;
    }
    return is_able(fight, progress, index) && !snb_is_bystander(fight, index);
}

/* The unbroken regiments of the deepest column that goes in. */
static int deepest_column(const SnbFight *fight, const SnbFightProgress *progress)
{
    int deepest = 0;
    int unbroken = 0;
    gboolean goes_in = FALSE;
    for (guint i = fight->forces[SNB_ATTACKERS].first; i < fight->n_units; i++) {
        gboolean starts_a_column = fight->units[i].rank <= 1;
        if (starts_a_column) {
            unbroken = 0;
            goes_in = FALSE;
        }
        if (progress->conditions[i].morale != SNB_BROKEN)
            unbroken++;
        if (progress->conditions[i].fighter > 0)
            goes_in = TRUE;
        if (goes_in)
            deepest = MAX(deepest, unbroken);
    }
    return deepest;
}

/* Rule 10: the attacker, and only he, has a bonus for each regiment after the first. By our ruling, columns
 * that attack side by side have that of the deepest. */
int snb_add_column_bonus(AdjWork *work, const SnbFight *fight, const SnbFightProgress *progress)
{
    int after_the_first = MAX(deepest_column(fight, progress) - 1, 0);
    int bonus = adj_work_add(work, ADJ_SAY(snb_say_regiments_behind, adj_int(after_the_first)),
                             adj_charts_value(fight->charts, "action", "column"), after_the_first);
    return adj_work_total(work, &snb_column_bonus, ADJ_NO_KEY, bonus);
}
