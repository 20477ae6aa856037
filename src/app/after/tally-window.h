/* The tally and the objectives, at any point of a battle. */
#pragma once

#include <adwaita.h>

#include "game/game.h"

#define ADJ_TYPE_TALLY_WINDOW (adj_tally_window_get_type())
G_DECLARE_FINAL_TYPE(AdjTallyWindow, adj_tally_window, ADJ, TALLY_WINDOW, AdwWindow)

/* It is modal, and borrows the game. */
GtkWindow *adj_tally_window_new(GtkWindow *parent, AdjGame *game);
