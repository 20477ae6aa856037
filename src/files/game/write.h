/* The text of a game file. Each function appends whole elements, each starting on a new line. */
#pragma once

#include "engine/context.h"

/* Everything before the first entry. */
void adj_game_write_head(GString *out, const AdjContext *start, guint64 seed, guint spent);
void adj_game_write_entry(GString *out, const AdjEntry *entry);
void adj_game_write_travel(GString *out, int steps);
void adj_game_write_aside(GString *out, const GPtrArray *lines);
