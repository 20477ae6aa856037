/* The last step of starting a game, from Start, New Game or a game that has been played. */
#pragma once

#include "app/widgets/dialogs.h"
#include "engine/army/setup.h"

/* Saves the game in `folder` and opens it in the main window; an owner that is a window of its own is closed.
 * When the folder will not do, the umpire may choose another, and `again` is called with that. */
void adj_launch(GtkWidget *owner, const AdjSetup *setup, const char *folder, AdjPathChosen again);
