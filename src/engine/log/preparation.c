#include "engine/log/preparation.h"

#include <string.h>

#include "engine/orders/orders.h"

gboolean adj_entry_is_of(const AdjEntry *entry, const AdjProcedure *procedure)
{
    return g_str_has_prefix(entry->order, procedure->verb) &&
           strchr(" ", entry->order[strlen(procedure->verb)]);
}

/* A rule system's own orders are all play. */
gboolean adj_entry_is_play(const AdjEntry *entry)
{
    for (const AdjProcedure *const *procedure = adj_engine_procedures; *procedure; procedure++)
        if (adj_entry_is_of(entry, *procedure))
            return (*procedure)->purpose == ADJ_FOR_PLAY;
    return !adj_entry_is_of(entry, &adj_reinforce_procedure);
}

int adj_entry_first_turn(const AdjHistory *history, const AdjEntry *entry)
{
    int turn = entry->first_turn != 0 ? entry->first_turn : entry->turn;
    while (entry->settles) {
        entry = adj_history_entry(history, entry->settles - 1);
        turn = MIN(turn, entry->turn);
    }
    return turn;
}

guint adj_history_preparation(const AdjHistory *history)
{
    guint count = 0;
    while (count < adj_history_cursor(history) && !adj_entry_is_play(adj_history_entry(history, count)))
        count++;
    return count;
}

static void add_named(GHashTable *keys, const AdjMessage *message)
{
    for (guint arg = 0; arg < ADJ_MESSAGE_MAX_ARGS; arg++)
        for (guint i = 0; i < adj_list_length(message->args[arg]); i++)
            g_hash_table_add(keys, GUINT_TO_POINTER(adj_value_key(adj_list_item(message->args[arg], i))));
}

GHashTable *adj_history_played(const AdjHistory *history)
{
    GHashTable *keys = g_hash_table_new(NULL, NULL);
    for (guint index = 0; history && index < adj_history_cursor(history); index++) {
        const AdjEntry *entry = adj_history_entry(history, index);
        if (!adj_history_stands(history, index) || !adj_entry_is_play(entry))
            continue;
        for (guint i = 0; i < entry->summary->len; i++)
            add_named(keys, &g_array_index(entry->summary, AdjMessage, i));
        for (guint i = 0; i < entry->lines->len; i++)
            add_named(keys, &g_array_index(entry->lines, AdjLine, i).label);
        for (guint i = 0; i < entry->changes->len; i++)
            g_hash_table_add(keys, GUINT_TO_POINTER(g_array_index(entry->changes, AdjChange, i).key));
    }
    return keys;
}
