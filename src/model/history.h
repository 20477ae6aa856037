/* The entries of a game, with a cursor: those before it are in force, those after it can be redone. */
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

/* Applies the entry to the state, drops what could have been redone, and takes a reference. On an error
 * nothing has changed. */
gboolean adj_history_add(AdjHistory *history, AdjState *state, AdjEntry *entry, GError **error);
/* Undoes (negative) or redoes that many entries as one step. On an error nothing has changed. */
gboolean adj_history_travel(AdjHistory *history, AdjState *state, int steps, GError **error);
