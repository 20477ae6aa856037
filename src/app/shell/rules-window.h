/* The rules of a game under way: its switches, and the game's own fields such as its scale and last turn.
 * Each change is an order, so it is logged and can be undone. */
#pragma once

#include <adwaita.h>

#include "game/game.h"

#define ADJ_TYPE_RULES_WINDOW (adj_rules_window_get_type())
G_DECLARE_FINAL_TYPE(AdjRulesWindow, adj_rules_window, ADJ, RULES_WINDOW, AdwWindow)

/* It borrows the game. */
GtkWindow *adj_rules_window_new(GtkWindow *parent, AdjGame *game);
