#include "systems/cwb/combat/outcome.h"

#include "engine/orders/orders.h"

/* Said as the brigade that reaches the limit is wrecked. */
static void say_if_division_falls(AdjRun *run, const AdjRecord *brigade)
{
    const AdjRecord *division = adj_army_above(run->state, brigade, ADJ_WHO_DIVISION);
    if (!division)
        return;
    g_autoptr(GPtrArray) brigades = adj_army_members(run->state, division, ADJ_WHO_REGIMENT);
    int wrecked = 0;
    for (guint i = 0; i < brigades->len; i++)
        wrecked += cwb_is_wrecked(run->charts, adj_run_record(run, adj_records_get(brigades, i)->key));
    if (wrecked == cwb_division(run->context, division).limit)
        adj_run_say(run, ADJ_SAY(cwb_say_division_falls, adj_key(division->key)));
}

static void say_standing(AdjRun *run, const AdjRecord *before, const AdjRecord *after)
{
    const AdjHeading *level = cwb_level_of(run->charts, after);
    gboolean is_newly_wrecked = cwb_is_wrecked(run->charts, after) && !cwb_is_wrecked(run->charts, before);
    if (level && level != cwb_level_of(run->charts, before))
        adj_run_say(run, ADJ_SAY(cwb_say_level_falls, level->term));
    if (level && is_newly_wrecked)
        adj_run_say(run, ADJ_SAY_ONLY(cwb_say_now_wrecked));
    if (is_newly_wrecked)
        say_if_division_falls(run, before);
}

static void mark_losses(AdjRun *run, AdjKey key, int lost, int strayed)
{
    g_autofree AdjRecord *before = adj_record_copy(adj_run_record(run, key));
    AdjRecord *unit = adj_run_edit(run, key);
    int strength = adj_record_int(unit, ADJ_UNIT_STRENGTH) - lost;
    int stragglers = adj_record_int(unit, ADJ_UNIT_STRAGGLERS) + strayed;
    adj_record_set(unit, ADJ_UNIT_STRENGTH, adj_int(strength));
    adj_record_set(unit, ADJ_UNIT_STRAGGLERS, adj_int(stragglers));

    const AdjPhrase *loses = unit->who == ADJ_WHO_ARTILLERY ? &cwb_say_loses_guns : &cwb_say_takes_casualties;
    if (lost > 0)
        adj_run_say(run, ADJ_SAY(*loses, adj_key(key), adj_int(lost)));
    if (strayed > 0)
        adj_run_say(run, lost > 0 ? ADJ_SAY(cwb_say_more_straggle, adj_int(strayed))
                                  : ADJ_SAY(cwb_say_straggle_from, adj_key(key), adj_int(strayed)));
    if (strength <= stragglers) {
        adj_remove_unit(run, key);
        adj_record_set(unit, CWB_EXTENDED, ADJ_NONE);
        adj_run_say(run, ADJ_SAY(cwb_say_eliminated, adj_key(key)));
    }
    if (unit->who & ADJ_WHO_REGIMENT)
        say_standing(run, before, unit);
}

static void say_state(AdjRun *run, const CwbCondition *condition, AdjValue names, gboolean changed)
{
    static const AdjPhrase *const states[] = {&cwb_say_in_blood_lust, &cwb_say_is_normal, &cwb_say_is_shaken,
                                              &cwb_say_is_disorganized, &cwb_say_routs};
    static const AdjPhrase *const still[] = {&cwb_say_still_in_blood_lust, &cwb_say_holds,
                                             &cwb_say_still_shaken, &cwb_say_still_disorganized,
                                             &cwb_say_still_routed};
    if (changed)
        adj_run_say(run, ADJ_SAY(*states[condition->morale], names));
    else if (condition->back > 0 && condition->morale <= CWB_NORMAL)
        adj_run_say(run, ADJ_SAY(cwb_say_gives_ground, names));
    else if (condition->was_checked || condition->back > 0)
        adj_run_say(run, ADJ_SAY(*still[condition->morale], names));
}

static void retreat(AdjRun *run, AdjValue names, int hexes)
{
    adj_run_say(run, ADJ_SAY(cwb_say_move_back, names, adj_distance(ADJ_WHOLE(hexes))));
    for (guint i = 0; i < adj_list_length(names); i++) {
        AdjKey key = adj_value_key(adj_list_item(names, i));
        if (adj_record_is(adj_run_record(run, key), ADJ_UNIT_FORMATION, "unlimbered")) {
            adj_run_set(run, key, ADJ_UNIT_FORMATION, adj_word("limbered"));
            adj_run_say(run, ADJ_SAY(cwb_say_limbers, adj_key(key)));
        }
        cwb_leave_hex(run, key);
    }
}

/* A rally that was owed for one state is not owed for another. TRUE if the state is new. */
static gboolean set_state(AdjRun *run, AdjKey key, CwbMorale morale)
{
    AdjRecord *unit = adj_run_edit(run, key);
    if (adj_morale_of(run->charts, unit) == morale)
        return FALSE;
    adj_run_set_morale(run, unit->key, morale);
    adj_record_set(unit, CWB_OWES_RALLY, ADJ_NONE);
    if (morale == CWB_ROUTED)
        adj_record_set(unit, CWB_EXTENDED, ADJ_NONE);
    return TRUE;
}

/* All who fell are gone before any is replaced, so that none is promoted. */
static void mourn(AdjRun *run, const CwbStack *stack, const CwbCondition *condition)
{
    for (guint i = 0; i < stack->n_leaders; i++)
        adj_run_mourn(run, &(AdjLeaders){.attached.key = stack->leaders[i].key}, condition->fates[i]);
    for (guint i = 0; i < stack->n_leaders; i++)
        if (condition->fates[i] != ADJ_UNHURT)
            cwb_leader_falls(run, stack->leaders[i].key);
}

gboolean cwb_announce(AdjRun *run, const CwbStack *stack, const CwbCondition *condition)
{
    guint said = run->ruling->entry->summary->len;
    AdjValue left = ADJ_NONE;
    gboolean changed = FALSE;
    for (guint i = 0; i < stack->count; i++) {
        AdjKey key = stack->units[i].subject.key;
        gboolean is_new = set_state(run, key, condition->morale);
        if (condition->lost[i] > 0 || condition->strayed[i] > 0)
            mark_losses(run, key, condition->lost[i], condition->strayed[i]);
        if (cwb_ranks(stack, condition, i) > 0) {
            left = adj_list_append(left, adj_key(key));
            changed |= is_new;
        } else {
            cwb_leave_hex(run, key);
        }
    }
    if (left.type != ADJ_VALUE_NONE) {
        say_state(run, condition, left, changed);
        if (condition->back > 0)
            retreat(run, left, condition->back);
        else if (condition->ignored > 0)
            adj_run_say(run, ADJ_SAY(cwb_say_may_stand, adj_int(condition->ignored)));
    }
    mourn(run, stack, condition);
    return run->ruling->entry->summary->len > said;
}

void cwb_expect_phase(AdjRun *run, const char *kind, const AdjRecord *unit, const AdjPhrase *warning)
{
    if (!adj_sequence_phase_is(run->context, kind) || (unit && !adj_sequence_is_active(run->context, unit)))
        adj_run_warn(run, ADJ_SAY_ONLY(*warning));
}
