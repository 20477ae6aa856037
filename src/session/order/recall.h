/* Stepping back through a game's earlier orders, as a shell does. Those that were undone count too, as they
 * are the likeliest to be wanted again. */
#pragma once

#include "game/game.h"

/* Starts as all zeros. */
typedef struct {
    char *draft; /* the line from before the first step; NULL when nothing is being recalled */
    guint place; /* the entry on show */
} AdjRecall;

/* The line to show in place of `line`, which the caller frees; NULL when there is none that way. */
char *adj_recall_earlier(AdjRecall *recall, const AdjGame *game, const char *line);
char *adj_recall_later(AdjRecall *recall, const AdjGame *game, const char *line);
void adj_recall_clear(AdjRecall *recall);
