/* Reinforcements from a roster: the import view, over a game under way. */
#pragma once

#include <adwaita.h>

#include "game/game.h"

#define ADJ_TYPE_REINFORCE_WINDOW (adj_reinforce_window_get_type())
G_DECLARE_FINAL_TYPE(AdjReinforceWindow, adj_reinforce_window, ADJ, REINFORCE_WINDOW, AdwWindow)

/* It is modal, so the game outlives it. */
GtkWindow *adj_reinforce_window_new(GtkWindow *parent, AdjGame *game);
/* `likely_side` is offered if the text names no side. It may be NULL. */
void adj_reinforce_window_paste(AdjReinforceWindow *self, const char *text, const char *likely_side);
