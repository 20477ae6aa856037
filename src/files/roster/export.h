/* A game's roster, with its present state, as CSV that a spreadsheet opens and roster.h reads back. */
#pragma once

#include "engine/context.h"

/* UTF-8, with a byte-order mark. The caller frees it. */
char *adj_roster_to_csv(const AdjContext *context);
/* Replaces any file at `path` whole or not at all, unless that is a game. */
gboolean adj_roster_export(const AdjContext *context, const char *path, GError **error);
