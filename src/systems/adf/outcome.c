#include "systems/adf/outcome.h"

#include "engine/orders/orders.h"
#include "systems/adf/continuous.h"

void adf_record(AdjRun *run, const AdfUnit *unit, const AdfCondition *condition)
{
    AdjRecord *record = adj_run_edit(run, unit->subject.key);
    adj_record_set(record, ADJ_UNIT_STRENGTH, adj_int(condition->strength));
    adj_record_set(record, ADJ_UNIT_STRAGGLERS, adj_int(condition->stragglers));
    adj_run_set_morale(run, record->key, condition->morale);
    if (unit->is_on_the_way && condition->morale != ADF_ROUTED) {
        int stragglers = MIN(unit->after_the_march.stragglers, condition->strength);
        adj_record_set(record, ADJ_UNIT_STRAGGLERS, adj_int(stragglers));
        adj_run_set_morale(run, record->key, MAX(condition->morale, unit->after_the_march.morale));
    }
    if (condition->horse_hits > 0)
        adj_record_set(record, ADF_HORSE_HITS,
                       adj_int(MIN(adj_record_int(record, ADF_HORSE_HITS) + condition->horse_hits,
                                   adj_kind_field(record->kind, ADF_HORSE_HITS)->max)));
    if (condition->losses > 0 && unit->horse_hits_first > 0)
        adj_record_set_choice(record, ADF_WITHDRAWAL, ADF_WITHDRAWING_HIT);

    if (condition->was_checked && unit->start.morale == ADF_GOOD && condition->morale != ADF_GOOD)
        adj_record_set(record, ADF_LOST_ORDER, adj_flag(TRUE));
    if (condition->morale == ADF_ROUTED && unit->start.morale != ADF_ROUTED) {
        adj_record_set(record, ADF_ROUT_UNSEEN, adj_flag(condition->strength > 0));
        adj_record_set(record, ADF_MUST_DEPLOY, ADJ_NONE);
    }

    if (condition->morale >= ADF_SHAKEN)
        adj_record_set(record, ADJ_UNIT_BREAKTHROUGH, ADJ_NONE);

    if (condition->strength == 0)
        adj_remove_unit(run, record->key);
}

static gboolean is_in_hand(const AdjRun *run, const AdjRecord *unit)
{
    return !adj_record_flag(unit, ADJ_UNIT_REMOVED) && adj_morale_of(run->charts, unit) != ADF_ROUTED;
}

void adf_remember_check(AdjRun *run, const AdfUnit *unit, AdfCause cause)
{
    AdjKey key = unit->subject.key;
    adj_run_remember(run, key, ADJ_DEED_CHECKED);
    const AdjRecord *record = adj_run_record(run, key);
    if (!is_in_hand(run, record))
        return;

    if (unit->is_on_the_way)
        adf_forfeit_extra_move(run, record);
    /* Optional rules, Road Column Under Fire: it stops whether it passes or not. */
    if (cause == ADF_BY_FIRE && unit->halts_under_fire) {
        adj_run_set(run, key, ADF_MUST_DEPLOY, adj_flag(TRUE));
        adj_run_set(run, key, ADJ_UNIT_BREAKTHROUGH, ADJ_NONE);
        adj_run_say(run, ADJ_SAY(adf_say_column_halts, adj_key(key)));
    }
}

void adf_owe_check(AdjRun *run, const AdfUnit *unit, const char *cause, int losses)
{
    adj_run_owe_check(run, &unit->subject,
                      (AdjCheck){cause, losses, .is_unled = unit->leaders.near.key == ADJ_NO_KEY});
}

static AdjMessage state_sentence(AdjKey unit, AdfMorale morale)
{
    static const AdjPhrase *const sentences[] = {&adj_say_is_good, &adj_say_is_disordered, &adf_say_is_shaken,
                                                 &adf_say_routs};
    return ADJ_SAY(*sentences[morale], adj_key(unit));
}

static int strength_lost(const AdfCondition *condition)
{
    return condition->losses - condition->horse_hits;
}

static void say_battery_losses(AdjRun *run, AdjValue name, const AdfCondition *condition)
{
    if (condition->horse_hits > 0)
        adj_run_say(run, ADJ_SAY(adf_say_horse_hits, name, adj_int(condition->horse_hits)));
    if (strength_lost(condition) > 0)
        adj_run_say(run, ADJ_SAY(adf_say_loses_sections, name, adj_int(strength_lost(condition))));
}

static void say_losses_and_state(AdjRun *run, const AdfUnit *unit, const AdfCondition *condition,
                                 gboolean stands)
{
    static const AdjPhrase *const losing[] = {&adf_say_loses, &adf_say_loses_disordered,
                                              &adf_say_loses_shaken, &adf_say_loses_routs};
    static const AdjPhrase *const rallying[] = {&adj_say_rallies_to_good, &adj_say_rallies_to_disordered,
                                                &adf_say_rallies_to_shaken};
    AdjValue name = adj_key(unit->subject.key);
    gboolean changed = condition->morale != unit->start.morale;
    gboolean held = condition->was_checked && !changed && stands && condition->morale != ADF_ROUTED;

    if (unit->arm != ADJ_ARTILLERY && condition->losses > 0) {
        const AdjPhrase *sentence = &adf_say_loses;
        if (changed)
            sentence = losing[condition->morale];
        else if (held)
            sentence = &adf_say_loses_holds;
        adj_run_say(run, ADJ_SAY(*sentence, name, adj_int(condition->losses)));
        if (changed && condition->morale == ADF_GOOD)
            adj_run_say(run, state_sentence(unit->subject.key, ADF_GOOD));
        return;
    }
    say_battery_losses(run, name, condition);
    if (condition->morale < unit->start.morale && condition->morale < ADF_ROUTED)
        adj_run_say(run, ADJ_SAY(*rallying[condition->morale], name));
    else if (changed)
        adj_run_say(run, state_sentence(unit->subject.key, condition->morale));
    else if (held)
        adj_run_say(run, ADJ_SAY(adj_say_holds, name));
    else if (condition->was_checked && condition->morale == ADF_ROUTED)
        adj_run_say(run, ADJ_SAY(adf_say_still_routed, name));
    else if (!stands && condition->losses == 0)
        adj_run_say(run, ADJ_SAY(adj_say_gives_ground, name));
}

static void say_its_end(AdjRun *run, const AdfUnit *unit, const AdfCondition *condition)
{
    AdjValue name = adj_key(unit->subject.key);
    if (unit->arm == ADJ_ARTILLERY)
        say_battery_losses(run, name, condition);
    else if (condition->losses > 0)
        adj_run_say(run, ADJ_SAY(adf_say_loses, name, adj_int(condition->losses)));
    if (strength_lost(condition) >= unit->start.strength)
        adj_run_say(run, ADJ_SAY(adj_say_destroyed, name));
    else
        adj_run_say(run, ADJ_SAY(adf_say_disintegrates, name));
}

static void say_stands(AdjRun *run, const AdfUnit *unit, const AdfCondition *condition)
{
    AdjValue stragglers = adj_int(unit->start.stragglers);
    gboolean has_none_now = unit->start.stragglers > 0 && condition->stragglers == 0;
    if (has_none_now && condition->morale == ADF_ROUTED)
        adj_run_say(run, ADJ_SAY(adf_say_stragglers_lost, stragglers));
    else if (has_none_now)
        adj_run_say(run, ADJ_SAY(adf_say_stragglers_return, stragglers));
    int last_whole = unit->full_strength - unit->first_stand;
    if (unit->arm != ADJ_ARTILLERY && unit->start.strength > last_whole && condition->strength <= last_whole)
        adj_run_say(run, ADJ_SAY_ONLY(adf_say_depleted));
}

static AdjFraction falls_back(AdjRun *run, const AdfUnit *unit, const AdfCondition *condition,
                              AdjFraction driven)
{
    const AdjCell *cell = adj_row_cell(adj_morale_row(run->charts, condition->morale), "back");
    AdjFraction by_state = adj_cell_distance(cell, run->charts);
    if (condition->morale <= unit->start.morale || adj_fraction_compare(by_state, driven) <= 0)
        return driven;
    adj_work_line(run->work, ADJ_LINE_FACT, ADJ_SAY(adj_say_falls_back_line, adj_key(unit->subject.key)),
                  adj_distance(by_state), cell);
    return by_state;
}

static void announce(AdjRun *run, const AdfUnit *unit, const AdfCondition *condition, AdjFraction back)
{
    adf_record(run, unit, condition);
    if (condition->strength == 0) {
        say_its_end(run, unit, condition);
    } else {
        say_losses_and_state(run, unit, condition, back.num == 0);
        if (back.num > 0)
            adj_run_fall_back(run, unit->subject.key, back);
        say_stands(run, unit, condition);
    }
    adj_run_mourn(run, &unit->leaders, condition->fate);
}

gboolean adf_announce(AdjRun *run, const AdfUnit *unit, const AdfCondition *condition, AdjFraction driven)
{
    guint said = run->ruling->entry->summary->len;
    announce(run, unit, condition,
             condition->strength > 0 ? falls_back(run, unit, condition, driven) : driven);
    return run->ruling->entry->summary->len > said;
}

void adf_announce_in_place(AdjRun *run, const AdfUnit *unit, const AdfCondition *condition)
{
    announce(run, unit, condition, ADJ_WHOLE(0));
}
