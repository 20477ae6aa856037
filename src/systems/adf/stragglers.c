#include "systems/adf/stragglers.h"

#include <glib/gi18n-lib.h>

#include "model/limits.h"

const AdjQuantity adf_stragglers = {
    {"stragglers", N_("Stragglers"), ADJ_TYPE_INTEGER, .max = ADJ_MAX_STRENGTH}, .each = TRUE};

static AdjRollResult so_many_straggle(const AdjReading *reading, gconstpointer data)
{
    const int *in_the_ranks = data;
    AdjValue stragglers = adj_int(CLAMP(reading->total, 0, *in_the_ranks));
    return (AdjRollResult){stragglers, .meaning = ADJ_SAY(adf_say_need_stragglers, stragglers)};
}

/* Optional rules, Stragglers: the die, modified for the unit's grade, is the number of figures that fall
 * out. We rule that no more can fall out than are still in the ranks. */
int adf_roll_for_stragglers(AdjWork *work, const AdfUnit *unit)
{
    AdjKey key = unit->subject.key;
    AdjMessage title = ADJ_SAY(adf_say_straggle_step, adj_key(key));
    adj_work_heading(work, title, key);
    int in_the_ranks = unit->start.strength - unit->start.stragglers;
    int modifier = adj_work_add_row(work, unit->grade, "stragglers");
    modifier += adj_work_own_modifier(work);

    AdjRollTable table = {title,
                          adj_charts_value(unit->charts, "dice", "stragglers"),
                          .modifier = modifier,
                          .result_of = so_many_straggle,
                          .data = &in_the_ranks,
                          .decides = &adf_stragglers,
                          .subject = key};
    const AdjRolled *rolled = adj_work_roll(work, &table);
    if (!rolled)
        return 0;
    if (!rolled->is_given && rolled->reading.total > in_the_ranks)
        adj_work_fact(work, ADJ_LINE_FACT, ADJ_SAY_ONLY(adf_say_figures_left), adj_int(in_the_ranks));
    int stragglers = adj_work_total(work, &adf_stragglers, key, adj_value_int(rolled->value));
    return MIN(stragglers, in_the_ranks);
}

/* Straggling Penalties: each straggler costs its unit firepower, though never that of the units beside it. */
AdjFraction adf_fire_without_stragglers(AdjWork *work, const AdfUnit *unit, const AdfCondition *condition,
                                        AdjFraction points)
{
    const AdjCell *cost_of_each = adj_charts_value(unit->charts, "stragglers", "firepower");
    AdjMessage label = ADJ_SAY(adf_say_stragglers_firing, adj_int(condition->stragglers));
    int penalty = adj_work_add(work, label, cost_of_each, -condition->stragglers);
    AdjFraction left = adj_fraction_add(points, ADJ_WHOLE(penalty));
    return left.num > 0 ? left : ADJ_WHOLE(0);
}

/* Straggling Penalties: a unit checks morale as depleted if its losses and stragglers come to a stand. */
gboolean adf_feels_depleted(const AdfUnit *unit, const AdfCondition *condition)
{
    int lost = unit->full_strength - condition->strength;
    return lost + condition->stragglers >= unit->first_stand;
}

/* Straggling Penalties: a unit that takes a loss disintegrates if its stragglers and all its losses reach the
 * figures that it began with, which is to say that every figure left is straggling. */
gboolean adf_disintegrates(const AdfCondition *condition)
{
    return condition->losses > 0 && condition->stragglers >= condition->strength;
}

/* Straggling Penalties: the stragglers of a unit that routs are lost for good. */
void adf_lose_stragglers_in_rout(AdfCondition *condition)
{
    condition->strength -= condition->stragglers;
    condition->stragglers = 0;
}

/* Recovering Stragglers: all of them rejoin a unit that reforms, by an action or a reaction. */
void adf_recover_stragglers_by_reforming(AdjRun *run, const AdjRecord *unit)
{
    if (adj_record_has(unit, ADJ_UNIT_STRAGGLERS))
        adj_run_say(run, ADJ_SAY(adf_say_stragglers_return, adj_record_get(unit, ADJ_UNIT_STRAGGLERS)));
    adj_run_set(run, unit->key, ADJ_UNIT_STRAGGLERS, ADJ_NONE);
}

/* Recovering Stragglers: a shaken unit must rally first, and has them back only once it is in good order. */
void adf_recover_stragglers_by_rallying(const AdfUnit *unit, AdfCondition *condition)
{
    if (condition->morale == ADF_GOOD)
        condition->stragglers = MAX(condition->stragglers - unit->start.stragglers, 0);
}
