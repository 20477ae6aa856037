/* What the window says and offers when the file of its game lets it down. The game is whole in memory, so the
 * way on is always to save it in another place. `window` is the one that has the game open. */
#pragma once

#include <gtk/gtk.h>

#include "session/order/pending.h"

/* From now on each failed write is told. It borrows `pending`, whose order is carried out once the game can
 * be saved. Detach it before the game is closed. */
void adj_rescue_attach(GtkWidget *window, AdjPending *pending);
void adj_rescue_detach(GtkWidget *window);
/* For a game whose file was damaged. */
void adj_rescue_tell_of_repair(GtkWidget *window);
/* For a game that has opened only for reading. */
void adj_rescue_offer_copy(GtkWidget *window, const char *reason);
/* FALSE when a game is open whose file has gone, so that closing might lose it. It then asks, and if the
 * umpire insists it activates `action`, which is then allowed. `target` may be NULL. */
gboolean adj_rescue_lets_close(GtkWidget *window, const char *action, GVariant *target);
