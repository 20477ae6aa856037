#include "systems/snb3/outcome.h"

#include "engine/orders/orders.h"
#include "systems/snb3/column.h"
#include "systems/snb3/element.h"
#include "systems/snb3/train.h"

static void book_casualties(AdjRun *run, AdjKey victim, int count, SnbCause cause)
{
    g_autoptr(GArray) firers = adj_list_begin();
    g_autoptr(GArray) elements = adj_list_begin();
    g_autoptr(GHashTable) listed = g_hash_table_new(NULL, NULL);
    for (guint i = 0; cause.party && i < cause.party->count; i++) {
        AdjKey element = snb_element_of(run->state, cause.party->members[i].unit)->key;
        adj_list_add(firers, adj_key(cause.party->members[i].unit->key));
        if (g_hash_table_add(listed, GUINT_TO_POINTER(element)))
            adj_list_add(elements, adj_key(element));
    }
    AdjRecord *casualty = adj_run_create(run, &snb_casualty_kind);
    adj_record_set(casualty, SNB_VICTIM, adj_key(victim));
    adj_record_set(casualty, SNB_COUNT, adj_int(count));
    adj_record_set(casualty, SNB_FIRERS, adj_list_end(firers));
    adj_record_set(casualty, SNB_BY_ELEMENT, adj_list_end(elements));
    adj_record_set(casualty, SNB_IN_REPLY, adj_flag(cause.is_reply));
    adj_record_set(casualty, SNB_DURING, adj_key(cause.during));
}

static gboolean names_one_of(const AdjRun *run, AdjValue keys, const AdjParty *party, gboolean by_element)
{
    for (guint i = 0; i < party->count; i++) {
        const AdjRecord *unit = party->members[i].unit;
        if (adj_list_contains(keys, adj_key((by_element ? snb_element_of(run->state, unit) : unit)->key)))
            return TRUE;
    }
    return FALSE;
}

/* While they were acting, the attackers count what the defenders or anyone's opportunity fire did to them.
 * The defenders count what the attackers' own element did, its attached batteries included. */
static gboolean came_of_this_action(const AdjRun *run, const AdjRecord *casualty, const AdjParty *victims,
                                    const AdjParty *enemies, gboolean are_attacking)
{
    gboolean is_reply = adj_record_flag(casualty, SNB_IN_REPLY);
    gboolean were_acting =
        !adj_record_has(casualty, SNB_DURING) ||
        names_one_of(run, adj_record_get(casualty, SNB_DURING), are_attacking ? victims : enemies, TRUE);
    if (are_attacking)
        return were_acting &&
               (is_reply || names_one_of(run, adj_record_get(casualty, SNB_FIRERS), enemies, FALSE));
    return (were_acting || !is_reply) &&
           names_one_of(run, adj_record_get(casualty, SNB_BY_ELEMENT), enemies, TRUE);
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

void snb_forget_casualties(AdjRun *run)
{
    for (const AdjRecord *record = NULL; (record = adj_state_next(run->state, record, ADJ_WHO_OTHER));)
        if (record->kind == &snb_casualty_kind)
            adj_run_discard(run, record->key);
}

void snb_owe_test(AdjRun *run, AdjKey unit)
{
    AdjRecord *record = adj_run_edit(run, unit);
    adj_record_set(record, SNB_OWED_TESTS,
                   adj_int(MIN(adj_record_int(record, SNB_OWED_TESTS) + 1,
                               adj_kind_field(record->kind, SNB_OWED_TESTS)->max)));
    adj_run_say(run, ADJ_SAY(adj_say_must_check, adj_key(unit)));
}

static void say_condition(AdjRun *run, const SnbUnit *unit, const SnbCondition *condition, gboolean stands)
{
    static const AdjPhrase *const losing[] = {&snb_say_loses, &snb_say_loses_disordered,
                                              &snb_say_loses_breaks};
    static const AdjPhrase *const becoming[] = {&adj_say_is_good, &adj_say_is_disordered, &snb_say_breaks};
    AdjValue name = adj_key(unit->subject.key);
    gboolean changed = condition->morale != unit->start.morale && condition->strength > 0;
    gboolean held = condition->was_tested && !changed && stands && condition->morale != SNB_BROKEN;
    const AdjPhrase *phrase = NULL;
    if (condition->losses > 0)
        phrase = changed ? losing[condition->morale] : held ? &snb_say_loses_holds : &snb_say_loses;
    else if (changed)
        phrase = becoming[condition->morale];
    else if (condition->was_tested)
        phrase = held ? &adj_say_holds : &snb_say_still_broken;
    else if (!stands)
        phrase = &adj_say_gives_ground;
    if (phrase)
        adj_run_say(run,
                    ADJ_SAY(*phrase, name, condition->losses > 0 ? adj_int(condition->losses) : ADJ_NONE));
    if (condition->losses > 0 && changed && condition->morale == SNB_GOOD)
        adj_run_say(run, ADJ_SAY(adj_say_is_good, name));
}

static void say_who_is_behind(AdjRun *run, const AdjRecord *unit)
{
    AdjValue behind = snb_column_of(run->context, unit);
    for (int rank = snb_rank_in(behind, unit->key); rank > 0; rank--)
        behind = adj_list_remove(behind, adj_list_item(behind, 0));
    if (behind.type != ADJ_VALUE_NONE)
        adj_run_say(run, ADJ_SAY(snb_say_behind_the_broken, behind));
}

static void fall_back(AdjRun *run, const SnbUnit *unit, const SnbCondition *condition, AdjFraction back)
{
    gboolean breaks = condition->morale == SNB_BROKEN && unit->start.morale != SNB_BROKEN;
    AdjFraction by_breaking = breaks ? snb_distance(run->work, run->charts, "broken").number : ADJ_WHOLE(0);
    if (adj_fraction_compare(by_breaking, back) > 0)
        back = by_breaking;
    say_condition(run, unit, condition, back.num == 0);
    if (back.num == 0)
        return;
    adj_run_fall_back(run, unit->subject.key, back);
    if (breaks)
        say_who_is_behind(run, adj_state_get(run->state, unit->subject.key));
    snb_let_go_of_trains(run, unit->subject.key);
}

gboolean snb_announce(AdjRun *run, const SnbUnit *unit, const SnbCondition *condition, SnbCause cause,
                      AdjFraction driven)
{
    guint said = run->ruling->entry->summary->len;
    AdjKey key = unit->subject.key;
    adj_run_set(run, key, ADJ_UNIT_STRENGTH, adj_int(condition->strength));
    adj_run_set_morale(run, key, condition->morale);
    if (condition->losses > 0)
        book_casualties(run, key, condition->losses, cause);
    if (condition->morale == SNB_BROKEN)
        snb_leave_column(run, key, condition->strength > 0);

    if (condition->strength > 0) {
        fall_back(run, unit, condition, driven);
    } else {
        say_condition(run, unit, condition, TRUE);
        adj_run_say(run, ADJ_SAY(*(unit->who == ADJ_WHO_TRAIN ? &snb_say_no_crew : &adj_say_destroyed),
                                 adj_key(key)));
        snb_let_go_of_trains(run, key);
        if (unit->who != ADJ_WHO_TRAIN)
            adj_remove_unit(run, key);
    }
    adj_run_mourn(run, &unit->leaders, condition->fate);
    return run->ruling->entry->summary->len > said;
}
