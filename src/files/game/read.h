/* The elements of a game file, read one at a time. Each error starts with the element's line. */
#pragma once

#include "charts/xml.h"
#include "engine/system.h"

/* Adds the record to a starting state. */
gboolean adj_game_read_record(const xmlNode *node, const AdjSystem *system, AdjState *state, GError **error);
/* The caller owns the entry, which may yet not fit the state. */
AdjEntry *adj_game_read_entry(const xmlNode *node, const AdjSystem *system, GError **error);
/* Negative for an undo. */
gboolean adj_game_read_travel(const xmlNode *node, int *steps, GError **error);
/* The order lines. Free the array. */
GPtrArray *adj_game_read_aside(const xmlNode *node, GError **error);
