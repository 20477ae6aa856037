/* Finding a unit or formation by what the umpire calls it, and the reverse. */
#pragma once

#include "engine/context.h"

/* By label, path, whole name or enough of a name, among the records that `takes` allows. The error lists
 * the candidates for a name that is ambiguous. */
const AdjRecord *adj_who_find(const AdjState *state, const char *text, AdjWho takes, GError **error);
/* Every record that `text` could be the start or a part of, best first; all of them for "". Free only the
 * array. */
GPtrArray *adj_who_search(const AdjState *state, const char *text, AdjWho takes);

/* The shortest text, quoted if need be, by which an order names the record. The caller frees it. */
char *adj_who_to_text(const AdjState *state, const AdjRecord *record);
/* "103 134th New York", or a formation's path. The caller frees it. */
char *adj_who_display(const AdjState *state, const AdjRecord *record);
