/* Opening a game in a thread. One that opens at once is simply there; one that does not shows how far it has
 * come, and can be cancelled. */
#pragma once

#include <gtk/gtk.h>

#include "game/game.h"

/* With a game, which it takes, `problem` is NULL or says why that is open only for reading. With none, it
 * says why the file cannot be opened. */
typedef void (*AdjOpened)(GtkWidget *window, AdjGame *game, const GError *problem);

/* `opened` is called before this returns, or later; but not if the umpire cancels, or the window has gone. */
void adj_open_game(GtkWidget *window, const char *path, AdjOpened opened);
/* Begins to read the game while GTK has yet to start. adj_open_game() must follow, with the same path, before
 * the main loop runs. */
void adj_open_game_early(const char *path);
