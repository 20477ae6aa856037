/* Orders that a control gives by itself, leaving the pending order alone: a correction, a switch, an undo.
 * None of them needs a roll. */
#pragma once

#include <gtk/gtk.h>

#include "game/game.h"

gboolean adj_direct_order(AdjGame *game, const char *line, GError **error);
/* The same, for a control with no place of its own to show a refusal: that goes in a dialog. A failed write
 * has its own, from rescue.h. */
void adj_direct_order_or_tell(GtkWidget *origin, AdjGame *game, const char *line);
