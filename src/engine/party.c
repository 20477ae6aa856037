/* Who takes part in an order, and what its words say of each. */
#include "engine/run.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "engine/phrases.h"
#include "engine/work-private.h"
#include "model/limits.h"

typedef enum { PRESENT, TO_COME_TOO, REMOVED_TOO } Reach;

typedef struct {
    AdjRun *run;
    AdjObjection objection;
    Reach reach;
    GArray *members;
    GHashTable *taken;
    GArray *names;
} Gathering;

static AdjMessage object_to(const Gathering *gathering, const AdjMember *member)
{
    const AdjRecord *unit = member->unit;
    if (gathering->reach != TO_COME_TOO && adj_unit_is_to_come(gathering->run->state, unit))
        return ADJ_SAY(adj_say_not_arrived, adj_key(unit->key), adj_record_get(unit, ADJ_UNIT_ARRIVES));
    return gathering->objection ? gathering->objection(gathering->run, member) : ADJ_NO_MESSAGE;
}

static void add_name(Gathering *gathering, const AdjRecord *record)
{
    AdjValue name = adj_key(record->key);
    g_array_append_val(gathering->names, name);
}

static gboolean take(Gathering *gathering, AdjMember member)
{
    AdjMessage objection = object_to(gathering, &member);
    if (objection.phrase)
        adj_run_forbid(gathering->run, objection);
    if (!g_hash_table_add(gathering->taken, ADJ_BORROWED(member.unit)))
        return FALSE;
    g_array_append_val(gathering->members, member);
    return TRUE;
}

/* When no unit of a formation fits they are all taken, so that the refusal names the rule. */
static gboolean take_formation(Gathering *gathering, const AdjRecord *formation, AdjWho takes,
                               AdjValue distance)
{
    g_autoptr(GPtrArray) all = adj_army_members(gathering->run->state, formation, takes & ADJ_WHO_UNIT);
    g_autoptr(GPtrArray) left = g_ptr_array_new();
    g_autoptr(GPtrArray) fitting = g_ptr_array_new();
    for (guint i = 0; i < all->len; i++) {
        const AdjRecord *unit = adj_records_get(all, i);
        if (gathering->reach != REMOVED_TOO && adj_record_flag(unit, ADJ_UNIT_REMOVED))
            continue;
        adj_records_add(left, unit);
        if (!object_to(gathering, &(AdjMember){unit, distance}).phrase)
            adj_records_add(fitting, unit);
    }

    const GPtrArray *chosen = fitting->len > 0 ? fitting : left;
    gboolean is_whole = chosen->len == left->len && chosen->len > 1;
    for (guint i = 0; i < chosen->len; i++)
        if (take(gathering, (AdjMember){adj_records_get(chosen, i), distance}) && !is_whole)
            add_name(gathering, adj_records_get(chosen, i));
    if (is_whole)
        add_name(gathering, formation);
    return chosen->len > 0;
}

static gboolean take_named(Gathering *gathering, const AdjSlot *slot, const AdjNamed *named)
{
    AdjRun *run = gathering->run;
    const AdjRecord *record = adj_state_get(run->state, named->key);
    int range = adj_procedure_slot_for(run->order->procedure, ADJ_ROLE_RANGE);
    AdjValue distance = named->distance.type == ADJ_VALUE_NONE && range >= 0
                            ? adj_run_slot(run, (guint) range)
                            : named->distance;

    if (record->who & ADJ_WHO_FORMATION) {
        if (take_formation(gathering, record, slot->spread ? slot->spread : slot->field.takes, distance))
            return TRUE;
        adj_run_reject(run, _("%s has no unit left that could take this part."), adj_record_name(record));
        return FALSE;
    }
    if (gathering->reach != REMOVED_TOO && adj_record_flag(record, ADJ_UNIT_REMOVED)) {
        adj_run_reject(run, _("%s has been removed from play."), adj_record_name(record));
        return FALSE;
    }
    if (take(gathering, (AdjMember){record, distance}))
        add_name(gathering, record);
    return TRUE;
}

static const AdjParty *gather(AdjRun *run, guint index, AdjObjection objection, Reach reach)
{
    const AdjSlot *slot = &run->order->procedure->slots[index];
    const GArray *named = run->order->slots[index].named;
    g_autoptr(GArray) members = g_array_new(FALSE, FALSE, sizeof(AdjMember));
    g_autoptr(GArray) names = g_array_new(FALSE, FALSE, sizeof(AdjValue));
    g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
    Gathering gathering = {run, objection, reach, members, taken, names};
    g_return_val_if_fail(named->len > 0 && !run->parties[index], NULL);
    for (guint i = 0; i < named->len; i++)
        if (!take_named(&gathering, slot, &g_array_index(named, AdjNamed, i)))
            return NULL;

    AdjParty *party = g_malloc(sizeof *party + members->len * sizeof(AdjMember));
    party->count = members->len;
    party->names = adj_list((const AdjValue *) names->data, names->len);
    memcpy(party->members, members->data, members->len * sizeof(AdjMember));
    if (slot->role == ADJ_ROLE_TARGET || run->work->principal == ADJ_NO_KEY)
        run->ruling->principal = run->work->principal = g_array_index(members, AdjMember, 0).unit->key;
    return run->parties[index] = party;
}

const AdjParty *adj_run_party(AdjRun *run, guint slot, AdjObjection objection)
{
    return gather(run, slot, objection, PRESENT);
}

const AdjParty *adj_run_party_to_come(AdjRun *run, guint slot, AdjObjection objection)
{
    return gather(run, slot, objection, TO_COME_TOO);
}

const AdjParty *adj_run_party_removed(AdjRun *run, guint slot, AdjObjection objection)
{
    return gather(run, slot, objection, REMOVED_TOO);
}

const AdjParty *adj_run_regroup(AdjRun *run, guint slot, AdjValue units, AdjValue names)
{
    g_autofree AdjParty *old = run->parties[slot];
    guint count = adj_list_length(units);
    AdjParty *party = g_malloc(sizeof *party + count * sizeof(AdjMember));
    party->count = count;
    party->names = names;
    for (guint i = 0; i < count; i++) {
        party->members[i] = (AdjMember){adj_state_get(run->state, adj_value_key(adj_list_item(units, i))),
                                        old->members[0].distance};
        for (guint was = 0; was < old->count; was++)
            if (old->members[was].unit == party->members[i].unit)
                party->members[i] = old->members[was];
    }
    if (run->work->principal == old->members[0].unit->key)
        run->ruling->principal = run->work->principal = adj_value_key(adj_list_item(units, 0));
    return run->parties[slot] = party;
}

void adj_run_single_out(AdjRun *run, AdjKey unit)
{
    run->ruling->principal = run->work->principal = unit;
}

gboolean adj_party_has(const AdjParty *party, AdjKey key)
{
    for (guint i = 0; party && i < party->count; i++)
        if (party->members[i].unit->key == key)
            return TRUE;
    return FALSE;
}

static void require_one_side(AdjRun *run, const AdjParty *party)
{
    const AdjRecord *first = party->members[0].unit;
    for (guint i = 1; i < party->count; i++)
        if (adj_army_side(run->state, party->members[i].unit) != adj_army_side(run->state, first))
            adj_run_forbid(run, ADJ_SAY(adj_say_different_sides, adj_key(first->key),
                                        adj_key(party->members[i].unit->key)));
}

gboolean adj_run_oppose(AdjRun *run, const AdjParty *actors, const AdjParty *targets)
{
    if (MAX(actors->count, targets->count) > ADJ_MAX_IN_A_VOLLEY) {
        adj_run_reject(run, _("At most %d units a side can take part in one order."), ADJ_MAX_IN_A_VOLLEY);
        return FALSE;
    }
    for (guint i = 0; i < targets->count; i++)
        if (adj_party_has(actors, targets->members[i].unit->key)) {
            adj_run_reject(run, _("%s cannot be its own target."), adj_record_name(targets->members[i].unit));
            return FALSE;
        }
    require_one_side(run, actors);
    require_one_side(run, targets);
    const AdjRecord *actor = actors->members[0].unit;
    const AdjRecord *target = targets->members[0].unit;
    if (adj_army_side(run->state, actor) == adj_army_side(run->state, target))
        adj_run_forbid(run, ADJ_SAY(adj_say_same_side, adj_key(actor->key), adj_key(target->key)));
    return TRUE;
}

gboolean adj_run_has_word(const AdjRun *run, const char *id)
{
    for (guint i = 0; i < run->order->words->len; i++)
        if (g_str_equal(g_array_index(run->order->words, AdjGivenWord, i).id, id))
            return TRUE;
    return FALSE;
}

/* Where an order has no target, all its words are the actors'. */
static gboolean is_for(const AdjRun *run, const AdjGivenWord *given, const AdjRecord *unit)
{
    if (given->subject != ADJ_NO_KEY)
        return given->subject == unit->key ||
               adj_army_is_under(run->state, unit, adj_state_get(run->state, given->subject));
    int slot = adj_procedure_slot_for(run->order->procedure, ADJ_ROLE_TARGET);
    if (slot < 0 || run->order->slots[slot].named->len == 0)
        return TRUE;
    return adj_party_has(run->parties[slot], unit->key) ==
           (adj_words_find(run->words, given->id)->owner == ADJ_OWNER_TARGET);
}

gboolean adj_run_word_is_for(const AdjRun *run, const char *id, const AdjRecord *unit)
{
    for (guint i = 0; i < run->order->words->len; i++) {
        const AdjGivenWord *given = &g_array_index(run->order->words, AdjGivenWord, i);
        if (g_str_equal(given->id, id) && is_for(run, given, unit))
            return TRUE;
    }
    return FALSE;
}

/* A word takes the place of the others of its group, and of the unit's lasting one. */
static void tag_word(const AdjRun *run, const AdjWord *word, AdjSubject *subject)
{
    const AdjChart *group = word->group ? adj_charts_get(run->charts, word->group) : NULL;
    for (const AdjHeading *rival = NULL; (rival = adj_chart_next_row(group, rival));)
        adj_tags_put(&subject->tags, adj_charts_tag(run->charts, rival->name), FALSE);
    adj_tags_put(&subject->tags, adj_charts_tag(run->charts, word->id), TRUE);
    adj_tags_put(&subject->seen, adj_charts_tag(run->charts, word->id), TRUE);
}

static void tag_words(const AdjRun *run, const AdjRecord *unit, gboolean by_name, AdjSubject *subject)
{
    for (guint i = 0; i < run->order->words->len; i++) {
        const AdjGivenWord *given = &g_array_index(run->order->words, AdjGivenWord, i);
        if ((given->subject != ADJ_NO_KEY) == by_name && is_for(run, given, unit))
            tag_word(run, adj_words_find(run->words, given->id), subject);
    }
}

AdjSubject adj_run_subject(const AdjRun *run, const AdjRecord *unit)
{
    AdjSubject subject = {.key = unit->key};
    for (guint field = 0; field < adj_kind_n_fields(unit->kind); field++) {
        AdjValue value = adj_record_get(unit, field);
        const char *word =
            value.type == ADJ_VALUE_FLAG ? adj_kind_field(unit->kind, field)->id : adj_value_word(value);
        adj_tags_put(&subject.tags, adj_charts_tag(run->charts, word), TRUE);
    }
    tag_words(run, unit, FALSE, &subject);
    tag_words(run, unit, TRUE, &subject);
    return subject;
}
