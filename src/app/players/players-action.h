/* What the action `players` does. */
#pragma once

#include <gtk/gtk.h>

#include "session/order/pending.h"

/* Opens the players' window for the game that `view` shows, or closes it again. It closes with the view. */
void adj_players_toggle(GtkWidget *view, AdjPending *pending);
