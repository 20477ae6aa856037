#include "model/history.h"

#include <glib/gi18n-lib.h>

#include "model/error.h"

struct AdjHistory {
    GPtrArray *entries;
    guint cursor;
    guint written;
};

static void drop_entry(gpointer entry)
{
    adj_entry_unref(entry);
}

AdjHistory *adj_history_new(void)
{
    AdjHistory *history = g_new0(AdjHistory, 1);
    history->entries = g_ptr_array_new_with_free_func(drop_entry);
    return history;
}

void adj_history_free(AdjHistory *history)
{
    g_ptr_array_unref(history->entries);
    g_free(history);
}

guint adj_history_length(const AdjHistory *history)
{
    return history->entries->len;
}

guint adj_history_cursor(const AdjHistory *history)
{
    return history->cursor;
}

guint adj_history_written(const AdjHistory *history)
{
    return history->written;
}

AdjEntry *adj_history_entry(const AdjHistory *history, guint index)
{
    g_assert(index < history->entries->len);
    return g_ptr_array_index(history->entries, index);
}

gboolean adj_history_add(AdjHistory *history, AdjState *state, AdjEntry *entry, GError **error)
{
    if (!adj_state_apply(state, entry->changes, error))
        return FALSE;
    g_ptr_array_set_size(history->entries, (gint) history->cursor);
    g_ptr_array_add(history->entries, adj_entry_ref(entry));
    history->cursor++;
    history->written++;
    return TRUE;
}

gboolean adj_history_travel(AdjHistory *history, AdjState *state, int steps, GError **error)
{
    gint64 goal = (gint64) history->cursor + steps;
    if (steps == 0 || goal < 0 || goal > history->entries->len) {
        g_set_error_literal(error, ADJ_ERROR, ADJ_ERROR_INPUT,
                            _("There are not that many entries to undo or redo."));
        return FALSE;
    }
    while (history->cursor > goal)
        adj_state_revert(state, adj_history_entry(history, --history->cursor)->changes);
    /* These fitted this very state when they were first applied. */
    while (history->cursor < goal)
        adj_state_apply(state, adj_history_entry(history, history->cursor++)->changes, NULL);
    history->written++;
    return TRUE;
}
