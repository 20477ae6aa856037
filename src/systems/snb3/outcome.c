#include "systems/snb3/outcome.h"

#include "engine/orders/orders.h"
#include "systems/snb3/column.h"
#include "systems/snb3/element.h"
#include "systems/snb3/movement.h"
#include "systems/snb3/train.h"
#include "systems/snb3/volley.h"

SnbCause snb_cause(const AdjRun *run, const AdjParty *party, gboolean is_reply)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) elements = g_ptr_array_new();
    for (guint i = 0; i < party->count; i++) {
        const AdjRecord *element = snb_element_of(run->state, party->members[i].unit);
        if (g_hash_table_add(seen, ADJ_BORROWED(element)))
            adj_records_add(elements, element);
    }
    adj_records_sort(elements);
    g_autofree AdjValue *keys = g_new(AdjValue, elements->len);
    for (guint i = 0; i < elements->len; i++)
        keys[i] = adj_key(adj_records_get(elements, i)->key);
    return (SnbCause){adj_list(keys, elements->len), is_reply};
}

/* Plain fire at an element that has just begun to act is taken as a reply to it. Any other is the firers' own
 * action. */
static AdjKey element_acting(const AdjRun *run, const AdjRecord *victim, SnbCause cause)
{
    const AdjRecord *own = snb_element_of(run->state, victim);
    gboolean was_acting = adj_record_key(adj_state_game(run->state), SNB_ACTING) == own->key;
    if (own->who != ADJ_WHO_TRAIN && (cause.is_reply || was_acting))
        return own->key;
    const AdjRecord *firers = adj_state_get(run->state, adj_value_key(adj_list_item(cause.elements, 0)));
    return firers && firers->who != ADJ_WHO_TRAIN ? firers->key : ADJ_NO_KEY;
}

static void book_casualties(AdjRun *run, AdjKey victim, int count, SnbCause cause)
{
    AdjRecord *casualty = adj_run_create(run, &snb_casualty_kind);
    adj_record_set(casualty, SNB_VICTIM, adj_key(victim));
    adj_record_set(casualty, SNB_COUNT, adj_int(count));
    adj_record_set(casualty, SNB_BY_ELEMENT, cause.elements);
    adj_record_set(casualty, SNB_IN_REPLY, adj_flag(cause.is_reply));
    adj_record_set(casualty, SNB_DURING,
                   adj_key(element_acting(run, adj_state_get(run->state, victim), cause)));
}

static gboolean has_element_of(const AdjRun *run, AdjValue elements, const AdjParty *party)
{
    for (guint i = 0; i < party->count; i++) {
        if (adj_list_contains(elements, adj_key(snb_element_of(run->state, party->members[i].unit)->key)))
            return TRUE;
    }
    return FALSE;
}

/* Rule 14. While they were acting, the attackers count what the defenders or anyone's opportunity fire did to
 * them. The defenders count what the attackers' own element did, its attached batteries included. */
static gboolean came_of_this_action(const AdjRun *run, const AdjRecord *casualty, const AdjParty *victims,
                                    const AdjParty *enemies, gboolean are_attacking)
{
    gboolean is_reply = adj_record_flag(casualty, SNB_IN_REPLY);
    gboolean is_by_enemies = has_element_of(run, adj_record_get(casualty, SNB_BY_ELEMENT), enemies);
    if (!are_attacking)
        return is_by_enemies && !is_reply;

    gboolean were_acting = adj_record_has(casualty, SNB_DURING)
                               ? has_element_of(run, adj_record_get(casualty, SNB_DURING), victims)
                               : is_reply;
    return were_acting && (is_reply || is_by_enemies);
}

GArray *snb_casualties(const AdjRun *run, const AdjParty *victims, const AdjParty *enemies,
                       gboolean are_attacking)
{
    GArray *all = g_array_new(FALSE, FALSE, sizeof(SnbCasualties));
    for (const AdjRecord *record = NULL; (record = adj_state_next(run->state, record, ADJ_WHO_OTHER));) {
        if (record->kind != &snb_casualty_kind || !adj_party_has(victims, adj_record_key(record, SNB_VICTIM)))
            continue;
        AdjValue by = adj_record_get(record, SNB_BY_ELEMENT);
        SnbCasualties these = {
            ADJ_SAY(*(by.type == ADJ_VALUE_NONE ? &snb_say_counted_otherwise : &snb_say_counted),
                    adj_record_get(record, SNB_VICTIM), by),
            adj_record_int(record, SNB_COUNT),
            !adj_run_is_on(run, "own-casualties") ||
                came_of_this_action(run, record, victims, enemies, are_attacking),
        };
        g_array_append_val(all, these);
    }
    return all;
}

static void owe_test(AdjRun *run, const SnbUnit *unit, const SnbCondition *condition)
{
    adj_run_owe_check(run, &unit->subject,
                      (AdjCheck){.losses = condition->losses, .modifier = condition->test_modifier});
    adj_run_say(run, ADJ_SAY(adj_say_must_check, adj_key(unit->subject.key)));
}

/* Its losses and its new state, in one sentence where that state is one of ours. */
static void say_change(AdjRun *run, const SnbUnit *unit, const SnbCondition *condition)
{
    static const AdjPhrase *const losing[] = {NULL, &snb_say_loses_disordered, &snb_say_loses_breaks};
    static const AdjPhrase *const becoming[] = {&adj_say_is_good, &adj_say_is_disordered, &snb_say_breaks};
    static const AdjPhrase *const rallying[] = {&adj_say_rallies_to_good, &adj_say_rallies_to_disordered,
                                                &snb_say_still_broken};
    AdjValue name = adj_key(unit->subject.key);
    const AdjHeading *state = adj_rung_row(unit->charts, condition->rung);
    gboolean is_ours = state == adj_morale_row(unit->charts, condition->morale);
    gboolean has_rallied = condition->rung < unit->start.rung && condition->losses == 0;
    if (condition->losses > 0 && is_ours && losing[condition->morale]) {
        adj_run_say(run, ADJ_SAY(*losing[condition->morale], name, adj_int(condition->losses)));
        return;
    }
    if (condition->losses > 0)
        adj_run_say(run, ADJ_SAY(snb_say_loses, name, adj_int(condition->losses)));
    if (is_ours)
        adj_run_say(run, ADJ_SAY(*(has_rallied ? rallying : becoming)[condition->morale], name));
    else
        adj_run_say(run, ADJ_SAY(*(has_rallied ? &snb_say_rallies_to : &snb_say_is_now), name, state->term));
}

static void say_condition(AdjRun *run, const SnbUnit *unit, const SnbCondition *condition, gboolean stands)
{
    AdjValue name = adj_key(unit->subject.key);
    gboolean held = condition->was_tested && stands && condition->morale != SNB_BROKEN;
    if (condition->rung != unit->start.rung && condition->strength > 0)
        say_change(run, unit, condition);
    else if (condition->losses > 0)
        adj_run_say(
            run, ADJ_SAY(*(held ? &snb_say_loses_holds : &snb_say_loses), name, adj_int(condition->losses)));
    else if (held)
        adj_run_say(run, ADJ_SAY(adj_say_holds, name));
    else if (condition->was_tested && condition->morale == SNB_BROKEN)
        adj_run_say(run, ADJ_SAY(snb_say_still_broken, name));
    else if (!stands)
        adj_run_say(run, ADJ_SAY(adj_say_gives_ground, name));
}

static void say_who_is_behind(AdjRun *run, const AdjRecord *unit)
{
    AdjValue behind = snb_column_of(run->context, unit);
    for (int rank = snb_rank_in(behind, unit->key); rank > 0; rank--)
        behind = adj_list_remove(behind, adj_list_item(behind, 0));
    if (behind.type != ADJ_VALUE_NONE)
        adj_run_say(run, ADJ_SAY(snb_say_behind_the_broken, behind));
}

/* Several units may break in one action, so the line says whose it is. */
static AdjFraction flight_of(AdjRun *run, AdjKey unit)
{
    const AdjHeading *row = adj_chart_row(adj_charts_get(run->charts, "distances"), "broken");
    AdjValue distance = snb_distance(NULL, run->charts, "broken");
    adj_work_line(run->work, ADJ_LINE_FACT, ADJ_SAY(adj_say_about, row->term, adj_key(unit)), distance,
                  adj_row_cell(row, "value"));
    return distance.number;
}

static void fall_back(AdjRun *run, const SnbUnit *unit, const SnbCondition *condition, AdjFraction back)
{
    gboolean breaks = condition->morale == SNB_BROKEN && unit->start.morale != SNB_BROKEN;
    AdjFraction by_breaking = breaks ? flight_of(run, unit->subject.key) : ADJ_WHOLE(0);
    if (adj_fraction_compare(by_breaking, back) > 0)
        back = by_breaking;
    say_condition(run, unit, condition, back.num == 0);
    if (back.num == 0)
        return;
    adj_run_fall_back(run, unit->subject.key, back);
    if (breaks)
        say_who_is_behind(run, adj_state_get(run->state, unit->subject.key));
    snb_leave_ground(run, unit->subject.key);
}

/* Rule 18. The wagon stays where it is, and serves nobody until its crew rallies. */
static void drive_off_crew(AdjRun *run, const SnbUnit *train, const SnbCondition *condition)
{
    AdjKey key = train->subject.key;
    if (condition->losses > 0)
        adj_run_say(run, ADJ_SAY(snb_say_loses, adj_key(key), adj_int(condition->losses)));
    if (condition->morale != SNB_BROKEN)
        adj_run_set_morale(run, key, SNB_BROKEN);
    adj_run_say(run, ADJ_SAY(snb_say_crew_driven_off, adj_key(key)));
}

static void say_its_end(AdjRun *run, const SnbUnit *unit, const SnbCondition *condition)
{
    AdjKey key = unit->subject.key;
    say_condition(run, unit, condition, TRUE);
    if (unit->who == ADJ_WHO_TRAIN) {
        adj_run_say(run, ADJ_SAY(snb_say_no_crew, adj_key(key)));
        adj_run_waive_checks(run, key);
        return;
    }
    adj_run_say(run, ADJ_SAY(adj_say_destroyed, adj_key(key)));
    snb_let_go_of_trains(run, key);
    adj_remove_unit(run, key);
}

gboolean snb_announce(AdjRun *run, const SnbUnit *unit, const SnbCondition *condition, SnbCause cause,
                      AdjFraction driven)
{
    guint said = run->ruling->entry->summary->len;
    AdjKey key = unit->subject.key;
    gboolean breaks = condition->morale == SNB_BROKEN && unit->start.morale != SNB_BROKEN;
    AdjFraction noted = adj_run_take_distance(run, ADJ_NOTE_BACK, key, NULL);
    if (adj_fraction_compare(noted, driven) > 0)
        driven = noted;
    adj_run_set(run, key, ADJ_UNIT_STRENGTH, adj_int(condition->strength));
    adj_run_set_rung(run, key, condition->rung);
    if (condition->rung != unit->start.rung)
        adj_run_set(run, key, SNB_ONLY_BLASTED, ADJ_NONE);
    if (condition->was_tested)
        adj_run_remember(run, key, ADJ_DEED_CHECKED);
    if (condition->losses > 0)
        book_casualties(run, key, condition->losses, cause);
    if (condition->morale == SNB_BROKEN || driven.num > 0)
        snb_leave_column(run, key, condition->morale == SNB_BROKEN && condition->strength > 0);

    if (condition->strength == 0)
        say_its_end(run, unit, condition);
    else if (unit->who == ADJ_WHO_TRAIN && (breaks || driven.num > 0))
        drive_off_crew(run, unit, condition);
    else
        fall_back(run, unit, condition, driven);
    if (condition->recovered > 0)
        adj_run_say(run, ADJ_SAY(snb_say_recovers, adj_key(key), adj_int(condition->recovered)));
    adj_run_mourn(run, &unit->leaders, condition->fate);

    gboolean was_felt = run->ruling->entry->summary->len > said;
    if (condition->ammunition > 0 && condition->strength > 0)
        snb_run_down(run, key, condition->ammunition);
    if (condition->owes_test && condition->strength > 0)
        owe_test(run, unit, condition);
    return was_felt;
}
