/* The choices for playing a battle again, or for its next day. It makes the new game beside the old one, and
 * has its parent open it. */
#pragma once

#include <adwaita.h>

#include "game/game.h"

#define ADJ_TYPE_SEQUEL_WINDOW (adj_sequel_window_get_type())
G_DECLARE_FINAL_TYPE(AdjSequelWindow, adj_sequel_window, ADJ, SEQUEL_WINDOW, AdwWindow)

/* It is modal, and borrows the game. */
GtkWindow *adj_sequel_window_new(GtkWindow *parent, AdjGame *game, gboolean is_next_day);
