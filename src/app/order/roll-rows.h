/* The rolls of a prompt that asks for several: a row for each, with what its totals mean and what is typed.
 */
#pragma once

#include <gtk/gtk.h>

#include "session/order/pending.h"
#include "session/order/question.h"

/* Fills a box with a row for each AdjQuestion. The order must be at its prompt. */
void adj_roll_rows_show(GtkWidget *box, AdjPending *pending, const GPtrArray *questions);
/* Fills an AdjWrap with "1–35: No effect" and the like. `met` is the one that the dice came to, or NULL. */
void adj_needs_show(GtkWidget *wrap, const AdjQuestion *question, const AdjAnswerGroup *met);
/* Hides all rows but that of the roll in hand, or shows them again. */
void adj_roll_rows_keep_to_present(GtkWidget *box, gboolean only_present);
