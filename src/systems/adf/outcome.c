#include "systems/adf/outcome.h"

#include "engine/orders/orders.h"
#include "systems/adf/blow.h"
#include "systems/adf/continuous.h"

void adf_record(AdjRun *run, const AdfUnit *unit, const AdfCondition *condition)
{
    AdjRecord *record = adj_run_edit(run, unit->subject.key);
    adj_record_set(record, ADJ_UNIT_STRENGTH, adj_int(condition->strength));
    adj_record_set(record, ADJ_UNIT_STRAGGLERS, adj_int(condition->stragglers));
    adj_run_set_rung(run, record->key, condition->rung);
    if (unit->is_on_the_way && condition->morale != ADF_ROUTED) {
        int stragglers = MIN(unit->after_the_march.stragglers + condition->stragglers, condition->strength);
        adj_record_set(record, ADJ_UNIT_STRAGGLERS, adj_int(stragglers));
        adj_run_set_rung(run, record->key, MAX(condition->rung, unit->after_the_march.rung));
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

void adf_owe_check(AdjRun *run, const AdfUnit *unit, AdjCheck check)
{
    check.is_unled = unit->leaders.near.key == ADJ_NO_KEY;
    adj_run_owe_check(run, &unit->subject, check);
}

void adf_leave_check_owing(AdjRun *run, const AdfUnit *unit, const AdfCondition *condition, const char *cause)
{
    if (!condition->owes_check || condition->strength == 0)
        return;
    adf_owe_check(run, unit, (AdjCheck){cause, condition->losses, .modifier = condition->check_modifier});
    adj_run_say(run, ADJ_SAY(adj_say_must_check, adj_key(unit->subject.key)));
}

void adf_spend_ammunition(AdjRun *run, AdjValue units, int steps)
{
    if (steps == 0 || !adj_run_is_on(run, "ammunition"))
        return;
    g_autoptr(GArray) low = adj_list_begin();
    g_autoptr(GArray) out = adj_list_begin();
    for (guint i = 0; i < adj_list_length(units); i++) {
        AdjRecord *unit = adj_run_edit(run, adj_value_key(adj_list_item(units, i)));
        if (!(unit->who & ADJ_WHO_TROOPS))
            continue;
        AdfAmmo left = MIN(adj_record_choice(unit, ADF_AMMO) + (guint) steps, ADF_AMMO_OUT);
        adj_record_set_choice(unit, ADF_AMMO, left);
        adj_list_add(left == ADF_AMMO_LOW ? low : out, adj_key(unit->key));
    }
    if (low->len > 0)
        adj_run_say(run, ADJ_SAY(adf_say_low_on_ammunition, adj_list_end(low)));
    if (out->len > 0)
        adj_run_say(run, ADJ_SAY(adj_say_out_of_ammunition, adj_list_end(out)));
}

/* Our sentences name our own states. */
static gboolean is_in_his_state(const AdfUnit *unit, const AdfCondition *condition)
{
    return adj_rung_row(unit->charts, condition->rung)->model != NULL;
}

static void say_new_state(AdjRun *run, const AdfUnit *unit, const AdfCondition *condition)
{
    static const AdjPhrase *const falling[] = {&adj_say_is_good, &adj_say_is_disordered, &adf_say_is_shaken,
                                               &adf_say_routs};
    static const AdjPhrase *const rallying[] = {&adj_say_rallies_to_good, &adj_say_rallies_to_disordered,
                                                &adf_say_rallies_to_shaken, &adf_say_still_routed};
    AdjValue name = adj_key(unit->subject.key);
    if (is_in_his_state(unit, condition))
        adj_run_say(
            run, ADJ_SAY(adf_say_is_now, name, adj_book_name(adj_rung_row(unit->charts, condition->rung))));
    else if (condition->rung < unit->start.rung && (condition->losses == 0 || unit->arm == ADJ_ARTILLERY))
        adj_run_say(run, ADJ_SAY(*rallying[condition->morale], name));
    else
        adj_run_say(run, ADJ_SAY(*falling[condition->morale], name));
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
    AdjValue name = adj_key(unit->subject.key);
    gboolean changed = condition->rung != unit->start.rung;
    gboolean held = condition->was_checked && !changed && stands && condition->morale != ADF_ROUTED;

    if (unit->arm != ADJ_ARTILLERY && condition->losses > 0) {
        gboolean is_one_sentence =
            changed && condition->morale != ADF_GOOD && !is_in_his_state(unit, condition);
        const AdjPhrase *sentence = &adf_say_loses;
        if (is_one_sentence)
            sentence = losing[condition->morale];
        else if (held)
            sentence = &adf_say_loses_holds;
        adj_run_say(run, ADJ_SAY(*sentence, name, adj_int(condition->losses)));
        if (changed && !is_one_sentence)
            say_new_state(run, unit, condition);
        return;
    }
    say_battery_losses(run, name, condition);
    if (changed)
        say_new_state(run, unit, condition);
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
    if (strength_lost(condition) >= unit->start.strength + condition->recovered)
        adj_run_say(run, ADJ_SAY(adj_say_destroyed, name));
    else
        adj_run_say(run, ADJ_SAY(adf_say_disintegrates, name));
}

static void say_stands(AdjRun *run, const AdfUnit *unit, const AdfCondition *condition)
{
    AdjValue name = adj_key(unit->subject.key);
    if (condition->recovered > 0) {
        const AdjPhrase *regains =
            unit->arm == ADJ_ARTILLERY ? &adf_say_regains_sections : &adf_say_regains_figures;
        adj_run_say(run, ADJ_SAY(*regains, name, adj_int(condition->recovered)));
    }
    int gone = unit->start.strength + condition->recovered - strength_lost(condition) - condition->strength;
    int straggled = condition->stragglers - unit->start.stragglers;
    if (gone > 0)
        adj_run_say(run, ADJ_SAY(adf_say_stragglers_lost, adj_int(gone)));
    else if (straggled < 0)
        adj_run_say(run, ADJ_SAY(adf_say_stragglers_return, adj_int(-straggled)));
    else if (straggled > 0)
        adj_run_say(run, ADJ_SAY(adf_say_straggles_more, name, adj_int(straggled)));
    int last_whole = unit->full_strength - unit->first_stand;
    if (unit->arm != ADJ_ARTILLERY && unit->start.strength > last_whole && condition->strength <= last_whole)
        adj_run_say(run, ADJ_SAY_ONLY(adf_say_depleted));
}

static AdjFraction falls_back(AdjRun *run, const AdfUnit *unit, const AdfCondition *condition)
{
    AdjFraction driven = adj_run_take_distance(run, ADJ_NOTE_BACK, unit->subject.key, NULL);
    const AdjCell *cell = adj_row_cell(adj_rung_row(run->charts, condition->rung), "back");
    AdjFraction by_state = adj_cell_distance(cell, run->charts);
    if (condition->strength == 0 || condition->rung <= unit->start.rung ||
        adj_fraction_compare(by_state, driven) <= 0)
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
        AdjValue name = adj_key(unit->subject.key);
        if (condition->ammunition > 0)
            adf_spend_ammunition(run, adj_list(&name, 1), condition->ammunition);
    }
    adj_run_mourn(run, &unit->leaders, condition->fate);
}

gboolean adf_announce(AdjRun *run, const AdfUnit *unit, const AdfCondition *condition)
{
    guint said = run->ruling->entry->summary->len;
    announce(run, unit, condition, falls_back(run, unit, condition));
    return run->ruling->entry->summary->len > said;
}

gboolean adf_announce_with_check(AdjRun *run, const AdfUnit *unit, const AdfCondition *condition)
{
    gboolean was_felt = adf_announce(run, unit, condition);
    adf_leave_check_owing(run, unit, condition, NULL);
    return was_felt || condition->owes_check;
}

void adf_announce_in_place(AdjRun *run, const AdfUnit *unit, const AdfCondition *condition)
{
    announce(run, unit, condition, ADJ_WHOLE(0));
}

void adf_suffer(AdjRun *run, const AdjRecord *record, const AdjBlow *blow)
{
    if (record->who == ADJ_WHO_LEADER) {
        adj_run_mourn(run, &(AdjLeaders){.attached.key = record->key}, blow->fate);
        return;
    }
    AdfUnit unit = adf_unit(run, record);
    AdfCondition condition = unit.start;
    adf_take_blow(&unit, &condition, blow);
    adf_announce_with_check(run, &unit, &condition);
}
