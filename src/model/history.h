/* The entries of a game, with a cursor: those before it are in force, those after it can be redone.
 *
 * An entry in force may have been taken back by a later one, a mend. Its order then waits until another entry
 * settles it. An entry's number is its index plus one. */
#pragma once

#include "model/entry.h"

typedef struct AdjHistory AdjHistory;

AdjHistory *adj_history_new(void);
void adj_history_free(AdjHistory *history);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AdjHistory, adj_history_free)

guint adj_history_length(const AdjHistory *history);
guint adj_history_cursor(const AdjHistory *history);
/* Every action, undo and redo that there has ever been. */
guint adj_history_written(const AdjHistory *history);
/* The entry belongs to the history. */
AdjEntry *adj_history_entry(const AdjHistory *history, guint index);

/* The number of the entry in force that took that one back, or that has settled it since; 0 for none. */
guint adj_history_taken_back_by(const AdjHistory *history, guint index);
guint adj_history_settled_by(const AdjHistory *history, guint index);
/* Whether it is in force, and neither a mend nor taken back by one. Such entries alone make up the state. */
gboolean adj_history_stands(const AdjHistory *history, guint index);
/* Whether the order of the entry with that number, which may be any, waits. */
gboolean adj_history_waits(const AdjHistory *history, guint number);
guint adj_history_n_waiting(const AdjHistory *history);
/* The number of the first entry after `number` whose order waits; or 0. */
guint adj_history_next_waiting(const AdjHistory *history, guint number);

/* Applies the entry to the state, drops what could have been redone, and takes a reference. On an error
 * nothing has changed. */
gboolean adj_history_add(AdjHistory *history, AdjState *state, AdjEntry *entry, GError **error);
/* Appends an entry whose changes the state has already, for a history that is only read. It takes a
 * reference. */
void adj_history_recount(AdjHistory *history, AdjEntry *entry);
/* Undoes (negative) or redoes that many entries as one step. On an error nothing has changed. */
gboolean adj_history_travel(AdjHistory *history, AdjState *state, int steps, GError **error);
