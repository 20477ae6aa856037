/* Who takes part in an order. */
#include "engine/resolve/run.h"

#include <glib/gi18n-lib.h>
#include <stdlib.h>
#include <string.h>

#include "engine/phrases.h"
#include "engine/resolve/work-private.h"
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
        if (!object_to(gathering, &(AdjMember){unit, .distance = distance}).phrase)
            adj_records_add(fitting, unit);
    }

    const GPtrArray *chosen = fitting->len > 0 ? fitting : left;
    gboolean is_whole = chosen->len == left->len && chosen->len > 1;
    for (guint i = 0; i < chosen->len; i++)
        if (take(gathering, (AdjMember){adj_records_get(chosen, i), .distance = distance}) && !is_whole)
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
    if (take(gathering, (AdjMember){record, .distance = distance}))
        add_name(gathering, record);
    return TRUE;
}

static AdjParty *party_new(const GArray *members, AdjValue names)
{
    AdjParty *party = g_malloc(sizeof *party + members->len * sizeof(AdjMember));
    party->count = members->len;
    party->names = names;
    memcpy(party->members, members->data, members->len * sizeof(AdjMember));
    return party;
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

    AdjParty *party = party_new(members, adj_list((const AdjValue *) names->data, names->len));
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

const AdjParty *adj_run_regroup(AdjRun *run, guint slot, const GArray *members, AdjValue names)
{
    g_autofree AdjParty *old = run->parties[slot];
    AdjParty *party = party_new(members, names);
    if (old && run->work->principal == old->members[0].unit->key)
        adj_run_single_out(run, party->members[0].unit->key);
    return run->parties[slot] = party;
}

void adj_run_judge(AdjRun *run, const AdjParty *party, AdjObjection objection)
{
    for (guint i = 0; i < party->count; i++) {
        AdjMessage rule = objection(run, &party->members[i]);
        if (rule.phrase)
            adj_run_forbid(run, rule);
    }
}

static int least_hit_first(gconstpointer a, gconstpointer b)
{
    const AdjRecord *one = ((const AdjMember *) a)->unit;
    const AdjRecord *other = ((const AdjMember *) b)->unit;
    if (adj_unit_losses(one) != adj_unit_losses(other))
        return adj_unit_losses(one) - adj_unit_losses(other);
    return (one->key > other->key) - (one->key < other->key);
}

const AdjParty *adj_run_targets(AdjRun *run, guint slot, AdjObjection objection)
{
    if (!gather(run, slot, objection, PRESENT))
        return NULL;
    AdjParty *party = run->parties[slot];
    AdjKey named_first = adj_value_key(adj_list_item(adj_run_slot(run, slot), 0));
    guint settled = party->members[0].unit->key == named_first ? 1 : 0;
    qsort(party->members + settled, party->count - settled, sizeof(AdjMember), least_hit_first);
    adj_run_single_out(run, party->members[0].unit->key);
    return party;
}

guint adj_party_place(const AdjParty *party, guint index)
{
    guint place = 0;
    for (guint i = 0; i < party->count; i++) {
        if (least_hit_first(&party->members[i], &party->members[index]) < 0)
            place++;
    }
    return place;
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
