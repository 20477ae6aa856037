#include "model/army.h"

GPtrArray *adj_army_sides(const AdjState *state)
{
    GPtrArray *sides = g_ptr_array_new();
    for (const AdjRecord *side = NULL; (side = adj_state_next(state, side, ADJ_WHO_SIDE));)
        adj_records_add(sides, side);
    return sides;
}

GPtrArray *adj_army_children(const AdjState *state, const AdjRecord *formation)
{
    return adj_state_referrers(state, formation->key, ADJ_WHO_UNIT | ADJ_WHO_FORMATION, ADJ_PARENT);
}

static void collect(const AdjState *state, const AdjRecord *formation, AdjWho who, GPtrArray *members)
{
    g_autoptr(GPtrArray) children = adj_army_children(state, formation);
    for (guint i = 0; i < children->len; i++) {
        const AdjRecord *child = adj_records_get(children, i);
        if (child->who & who)
            adj_records_add(members, child);
        if (child->who & ADJ_WHO_FORMATION)
            collect(state, child, who, members);
    }
}

GPtrArray *adj_army_members(const AdjState *state, const AdjRecord *formation, AdjWho who)
{
    GPtrArray *members = g_ptr_array_new();
    collect(state, formation, who, members);
    adj_records_sort(members);
    return members;
}

const AdjRecord *adj_army_parent(const AdjState *state, const AdjRecord *record)
{
    if (!(record->who & (ADJ_WHO_UNIT | ADJ_WHO_FORMATION)))
        return NULL;
    return adj_state_get(state, adj_record_key(record, ADJ_PARENT));
}

const AdjRecord *adj_army_above(const AdjState *state, const AdjRecord *record, AdjWho who)
{
    while (record && !(record->who & who))
        record = adj_army_parent(state, record);
    return record;
}

const AdjRecord *adj_army_side(const AdjState *state, const AdjRecord *record)
{
    return adj_army_above(state, record, ADJ_WHO_SIDE);
}

gboolean adj_army_is_under(const AdjState *state, const AdjRecord *record, const AdjRecord *formation)
{
    while ((record = adj_army_parent(state, record)))
        if (record->key == formation->key)
            return TRUE;
    return FALSE;
}

char *adj_army_path(const AdjState *state, const AdjRecord *record)
{
    GString *path = g_string_new(adj_record_name(record));
    while ((record = adj_army_parent(state, record)))
        g_string_prepend(g_string_prepend_c(path, '/'), adj_record_name(record));
    return g_string_free(path, FALSE);
}

int adj_unit_losses(const AdjRecord *unit)
{
    int living = adj_record_int(unit, ADJ_UNIT_STRENGTH) + adj_record_int(unit, ADJ_UNIT_DETACHED);
    return MAX(adj_record_int(unit, ADJ_UNIT_FULL_STRENGTH) - living, 0);
}

gboolean adj_unit_is_to_come(const AdjState *state, const AdjRecord *unit)
{
    return adj_record_int(unit, ADJ_UNIT_ARRIVES) > adj_record_int(adj_state_game(state), ADJ_GAME_TURN);
}

gboolean adj_unit_is_present(const AdjState *state, const AdjRecord *unit)
{
    return !adj_record_flag(unit, ADJ_UNIT_REMOVED) && !adj_unit_is_to_come(state, unit);
}

gboolean adj_leader_can_lead(const AdjState *state, const AdjRecord *leader, const AdjRecord *led)
{
    return adj_unit_is_present(state, leader) && adj_army_side(state, leader) == adj_army_side(state, led);
}

static const AdjRecord *best_leader(const AdjState *state, const AdjRecord *led, guint field)
{
    g_autoptr(GPtrArray) leaders = adj_state_referrers(state, led->key, ADJ_WHO_LEADER, field);
    const AdjRecord *best = NULL;
    for (guint i = 0; i < leaders->len; i++) {
        const AdjRecord *leader = adj_records_get(leaders, i);
        if (adj_leader_can_lead(state, leader, led) &&
            (!best || adj_record_int(leader, ADJ_UNIT_RATING) > adj_record_int(best, ADJ_UNIT_RATING)))
            best = leader;
    }
    return best;
}

const AdjRecord *adj_unit_attached_leader(const AdjState *state, const AdjRecord *unit)
{
    return best_leader(state, unit, ADJ_UNIT_ATTACHED);
}

const AdjRecord *adj_formation_leader(const AdjState *state, const AdjRecord *formation)
{
    return best_leader(state, formation, ADJ_PARENT);
}

const AdjRecord *adj_unit_commander(const AdjState *state, const AdjRecord *unit)
{
    const AdjRecord *commander = NULL;
    for (const AdjRecord *above = unit; !commander && (above = adj_army_parent(state, above));)
        commander = adj_formation_leader(state, above);
    return commander;
}
