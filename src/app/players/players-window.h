/* For a second screen: the turn, and the last result that both sides saw with its working, in large type. */
#pragma once

#include <adwaita.h>

#include "session/order/pending.h"

#define ADJ_TYPE_PLAYERS_WINDOW (adj_players_window_get_type())
G_DECLARE_FINAL_TYPE(AdjPlayersWindow, adj_players_window, ADJ, PLAYERS_WINDOW, AdwWindow)

/* It follows the game, and must be destroyed before that is closed. */
GtkWindow *adj_players_window_new(AdjPending *pending);
