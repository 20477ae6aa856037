/* Tells a word that is still being typed from a mistake. A place is a count of bytes into the line. */
#pragma once

#include "engine/resolve/ruling.h"

/* The place in `after` at which it stops differing from `before`. */
gsize adj_typing_end_of_edit(const char *before, const char *after);
/* Whether the mistake in the ruling of `line` is in the word whose last edit ended at that place. */
gboolean adj_typing_is_unfinished(const AdjRuling *ruling, const char *line, gsize at);
/* The line up to that unfinished word. The caller frees it. */
char *adj_typing_without_word(const AdjOrder *order, const char *line, gsize at);
