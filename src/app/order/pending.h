/* The one pending order of a game. It is nothing but a line of text, with the rolls so far at its end; the
 * order line and the form are both views of it. It needs no display.
 *
 * An order is first composed, and previewed at each key. Once submitted it is carried out, or it is at a
 * prompt: it waits for a roll or a result, and what is typed is then the answer.
 *
 * Signals:
 *   changed                           the line, the ruling or the orders set aside are different
 *   done                              an order was carried out
 *   write-failed (const char *text)   the game could not be saved; the order is still pending */
#pragma once

#include <glib-object.h>

#include "game/game.h"

#define ADJ_TYPE_PENDING (adj_pending_get_type())
G_DECLARE_FINAL_TYPE(AdjPending, adj_pending, ADJ, PENDING, GObject)

/* It borrows the game. Drop it and its widgets, or call g_object_run_dispose() on it, before the game is
 * closed. */
AdjPending *adj_pending_new(AdjGame *game);
AdjGame *adj_pending_get_game(AdjPending *self);

/* Never NULL. */
const char *adj_pending_get_line(AdjPending *self);
void adj_pending_set_line(AdjPending *self, const char *line);
/* NULL when the line is empty. It lasts until the next `changed`. */
const AdjRuling *adj_pending_get_ruling(AdjPending *self);

/* Enter. */
void adj_pending_submit(AdjPending *self);
/* Starts that order at once: it is carried out if it is ready, and is otherwise left at its prompt. A
 * half-made order that has rolls is set aside first. */
void adj_pending_give(AdjPending *self, const char *line);
/* A unit or formation was chosen. TRUE if it went into the slot that the form is waiting on. */
gboolean adj_pending_pick(AdjPending *self, AdjKey key);
/* Escape. */
void adj_pending_abandon(AdjPending *self);
void adj_pending_set_aside(AdjPending *self);
/* `index` is a place in adj_game_set_aside(). */
void adj_pending_resume(AdjPending *self, guint index);
