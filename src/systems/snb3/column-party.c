/* Putting the units that an order names into their columns. */
#include "systems/snb3/column.h"

typedef struct {
    AdjRun *run;
    GHashTable *named;   /* the party's members, by their units' keys */
    GHashTable *columns; /* the keys of the brigades that take part as columns */
    GArray *members;
    GArray *names;
} Regrouping;

static void add_name(Regrouping *regrouping, AdjKey key)
{
    AdjValue name = adj_key(key);
    g_array_append_val(regrouping->names, name);
}

static void find_columns(Regrouping *regrouping, const AdjParty *party, SnbIsApart is_apart)
{
    const AdjRun *run = regrouping->run;
    g_autoptr(GHashTable) apart = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < party->count; i++) {
        const AdjRecord *unit = party->members[i].unit;
        gpointer brigade = GUINT_TO_POINTER(adj_record_key(unit, ADJ_PARENT));
        g_hash_table_insert(regrouping->named, GUINT_TO_POINTER(unit->key), ADJ_BORROWED(&party->members[i]));
        if (snb_column_of(run->context, unit).type == ADJ_VALUE_NONE)
            continue;
        if (is_apart && is_apart(run, unit))
            g_hash_table_add(apart, brigade);
        if (g_hash_table_contains(apart, brigade))
            g_hash_table_remove(regrouping->columns, brigade);
        else
            g_hash_table_add(regrouping->columns, brigade);
    }
}

/* A regiment that was not named is as far away as the nearest that was. */
static AdjValue nearest_distance(const Regrouping *regrouping, AdjValue ranks)
{
    AdjValue nearest = ADJ_NONE;
    for (guint i = 0; i < adj_list_length(ranks); i++) {
        const AdjMember *named =
            g_hash_table_lookup(regrouping->named, GUINT_TO_POINTER(adj_list_item(ranks, i).key));
        if (!named || named->distance.type == ADJ_VALUE_NONE)
            continue;
        if (nearest.type == ADJ_VALUE_NONE ||
            adj_fraction_compare(named->distance.number, nearest.number) < 0)
            nearest = named->distance;
    }
    return nearest;
}

static void add_column(Regrouping *regrouping, AdjKey brigade, AdjValue ranks, guint depth)
{
    guint count = MIN(depth, adj_list_length(ranks));
    AdjValue distance = nearest_distance(regrouping, ranks);
    for (guint i = 0; i < count; i++) {
        AdjMember member = {adj_state_get(regrouping->run->state, adj_list_item(ranks, i).key), distance,
                            i + 1};
        g_array_append_val(regrouping->members, member);
    }
    add_name(regrouping, count > 1 ? brigade : adj_list_item(ranks, 0).key);
}

const AdjParty *snb_in_columns(AdjRun *run, guint slot, guint depth, SnbIsApart is_apart)
{
    const AdjParty *party = run->parties[slot];
    g_autoptr(GHashTable) named = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) columns = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) added = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) members = g_array_new(FALSE, FALSE, sizeof(AdjMember));
    g_autoptr(GArray) names = g_array_new(FALSE, FALSE, sizeof(AdjValue));
    Regrouping regrouping = {run, named, columns, members, names};
    find_columns(&regrouping, party, is_apart);
    if (g_hash_table_size(columns) == 0)
        return party;

    for (guint i = 0; i < party->count; i++) {
        const AdjRecord *unit = party->members[i].unit;
        AdjKey brigade = adj_record_key(unit, ADJ_PARENT);
        gboolean is_of_a_column = g_hash_table_contains(columns, GUINT_TO_POINTER(brigade));
        AdjValue ranks = is_of_a_column ? snb_column_of(run->context, unit) : ADJ_NONE;
        if (ranks.type != ADJ_VALUE_NONE) {
            if (g_hash_table_add(added, GUINT_TO_POINTER(brigade)))
                add_column(&regrouping, brigade, ranks, depth);
        } else if (!is_of_a_column || adj_list_contains(adj_run_slot(run, slot), adj_key(unit->key))) {
            /* The name of a brigade in column means the column, without its skirmishers and guns. */
            g_array_append_val(members, party->members[i]);
            add_name(&regrouping, unit->key);
        }
    }
    return adj_run_regroup(run, slot, members, adj_list((const AdjValue *) names->data, names->len));
}
