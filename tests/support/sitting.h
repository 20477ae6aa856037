/* A fresh game of the Brickyard in a folder of its own, with its pending order. */
#pragma once

#include "game/recipe.h"
#include "session/order/pending.h"

typedef struct {
    char *folder;
    char *path;
    AdjGame *game;
    AdjPending *pending;
    guint done; /* how often that signal has come */
} Sitting;

/* These two are a GLib test's fixture functions. */
void sitting_open(Sitting *sitting, gconstpointer unused);
void sitting_close(Sitting *sitting, gconstpointer unused);
/* In place of sitting_open(), for other rules than ADF. Those that have no Brickyard get their own example.
 */
void sitting_open_under(Sitting *sitting, gconstpointer rules);
void sitting_open_from(Sitting *sitting, const AdjRecipe *recipe);

/* One key at a time; a newline is Enter. */
void sitting_type(Sitting *sitting, const char *keys);
/* Gives an order past the pending one. */
void sitting_do(Sitting *sitting, const char *line);

guint sitting_entries(const Sitting *sitting);
const AdjEntry *sitting_last(const Sitting *sitting);
int sitting_last_roll(const Sitting *sitting, guint index);
AdjKey sitting_key(const Sitting *sitting, const char *label);
