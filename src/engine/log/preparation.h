/* Telling the preparation of a game from its play, by what its entries' orders declare. */
#pragma once

#include "engine/order/procedure.h"

gboolean adj_entry_is_of(const AdjEntry *entry, const AdjProcedure *procedure);
gboolean adj_entry_is_play(const AdjEntry *entry);
/* The turn in which its order was first given, before any mend. */
int adj_entry_first_turn(const AdjHistory *history, const AdjEntry *entry);
/* How many of the first entries in force are preparation. */
guint adj_history_preparation(const AdjHistory *history);
/* The set of the keys, as pointers, that the play which stands has named or changed. The caller frees it. */
GHashTable *adj_history_played(const AdjHistory *history);
