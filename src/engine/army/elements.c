#include "engine/army/elements.h"

#include "engine/system.h"

const AdjRecord *adj_element_of(const AdjContext *context, const AdjRecord *record)
{
    if (record->who & (ADJ_WHO_FORMATION | ADJ_WHO_TRAIN))
        return record;
    if (context->system->element_of)
        return context->system->element_of(context->state, record);

    const AdjRecord *parent = adj_army_parent(context->state, record);
    return parent->who == ADJ_WHO_BRIGADE || record->who == ADJ_WHO_LEADER ? parent : record;
}

static void add_own_troops(const AdjContext *context, const AdjRecord *element, guint field,
                           GPtrArray *troops)
{
    g_autoptr(GPtrArray) units = adj_state_referrers(context->state, element->key, ADJ_WHO_TROOPS, field);
    for (guint i = 0; i < units->len; i++) {
        const AdjRecord *unit = adj_records_get(units, i);
        gboolean is_counted = field != ADJ_PARENT && adj_record_key(unit, ADJ_PARENT) == element->key;
        if (!is_counted && adj_element_of(context, unit) == element)
            adj_records_add(troops, unit);
    }
}

GPtrArray *adj_element_troops(const AdjContext *context, const AdjRecord *element)
{
    GPtrArray *troops = g_ptr_array_new();
    if (element->who & ADJ_WHO_FORMATION) {
        add_own_troops(context, element, ADJ_PARENT, troops);
        if (context->system->serves_field)
            add_own_troops(context, element, context->system->serves_field, troops);
        adj_records_sort(troops);
    } else if ((element->who & ADJ_WHO_TROOPS) && adj_element_of(context, element) == element) {
        adj_records_add(troops, element);
    }
    return troops;
}

static gboolean is_on_the_table(const AdjContext *context, const AdjRecord *element)
{
    g_autoptr(GPtrArray) troops = adj_element_troops(context, element);
    for (guint i = 0; i < troops->len; i++)
        if (adj_unit_is_present(context->state, adj_records_get(troops, i)))
            return TRUE;
    return FALSE;
}

/* Gives the first element that passes the test. With no test it adds them all to `all`. */
static const AdjRecord *search(const AdjContext *context, const AdjRecord *record, AdjElementTest test,
                               GPtrArray *all)
{
    if (is_on_the_table(context, record)) {
        if (!test)
            adj_records_add(all, record);
        else if (test(context, record))
            return record;
    }
    if (!(record->who & ADJ_WHO_FORMATION))
        return NULL;

    g_autoptr(GPtrArray) children =
        adj_state_referrers(context->state, record->key, ADJ_WHO_TROOPS | ADJ_WHO_FORMATION, ADJ_PARENT);
    const AdjRecord *found = NULL;
    for (guint i = 0; !found && i < children->len; i++) {
        const AdjRecord *child = adj_records_get(children, i);
        if (adj_element_of(context, child) == child)
            found = search(context, child, test, all);
    }
    return found;
}

GPtrArray *adj_elements_under(const AdjContext *context, const AdjRecord *formation)
{
    GPtrArray *elements = g_ptr_array_new();
    search(context, formation, NULL, elements);
    return elements;
}

const AdjRecord *adj_element_find(const AdjContext *context, const AdjRecord *formation, AdjElementTest test)
{
    return search(context, formation, test, NULL);
}

static const char *first_player(const AdjState *state, const AdjRecord *formation, AdjWho who)
{
    g_autoptr(GPtrArray) units = adj_state_referrers(state, formation->key, who, ADJ_PARENT);
    const char *player = NULL;
    for (guint i = 0; !player && i < units->len; i++)
        player = adj_record_text(adj_records_get(units, i), ADJ_UNIT_PLAYER);
    return player;
}

static const char *shared_player(const AdjState *state, const AdjRecord *formation)
{
    g_autoptr(GPtrArray) parts = adj_state_referrers(state, formation->key, ADJ_WHO_FORMATION, ADJ_PARENT);
    const char *shared = NULL;
    for (guint i = 0; i < parts->len; i++) {
        const char *player = adj_player_of(state, adj_records_get(parts, i));
        if (!player || (shared && !g_str_equal(player, shared)))
            return NULL;
        shared = player;
    }
    return shared;
}

const char *adj_player_of(const AdjState *state, const AdjRecord *record)
{
    if (record->who & ADJ_WHO_UNIT)
        return adj_record_text(record, ADJ_UNIT_PLAYER);

    const char *player = first_player(state, record, ADJ_WHO_LEADER);
    if (!player)
        player = first_player(state, record, ADJ_WHO_TROOPS);
    return player ? player : shared_player(state, record);
}

GPtrArray *adj_sides_in_turn(const AdjState *state)
{
    GPtrArray *sides = adj_army_sides(state);
    const AdjRecord *first = adj_state_get(state, adj_record_key(adj_state_game(state), ADJ_GAME_FIRST));
    if (first && g_ptr_array_remove(sides, ADJ_BORROWED(first)))
        g_ptr_array_insert(sides, 0, ADJ_BORROWED(first));
    return sides;
}
