/* Telling the preparation of a game from its play, and what the players see of that, by what its entries'
 * orders declare. */
#pragma once

#include "engine/order/procedure.h"

gboolean adj_entry_is_of(const AdjEntry *entry, const AdjProcedure *procedure);
gboolean adj_entry_is_play(const AdjEntry *entry);
/* How many of the first entries in force are preparation. */
guint adj_history_preparation(const AdjHistory *history);
/* The set of the keys, as pointers, that the play which stands has named or changed. The caller frees it. */
GHashTable *adj_history_played(const AdjHistory *history);
/* Whether both sides saw it happen. */
gboolean adj_entry_is_public(const AdjContext *context, const AdjEntry *entry);
/* The last entry that stands of those that both sides saw happen, or NULL. */
const AdjEntry *adj_last_public_entry(const AdjContext *context);
