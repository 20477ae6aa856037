/* The window: it shows Start, New Game, Lookup or one open game, and holds the actions `win.*` that lead
 * between them. */
#pragma once

#include <adwaita.h>

#define ADJ_TYPE_WINDOW (adj_window_get_type())
G_DECLARE_FINAL_TYPE(AdjWindow, adj_window, ADJ, WINDOW, AdwApplicationWindow)

/* It is presented, with the game or roster at `path`; or, if that is NULL, with Start. */
AdjWindow *adj_window_new(GtkApplication *application, const char *path);
/* When the game cannot be opened, it says why and keeps what it was showing. */
void adj_window_open(AdjWindow *self, const char *path);
