/* Asking the table whom an item of Due affects: those to offer, and the order with those chosen so far. */
#pragma once

#include "engine/kit/due.h"
#include "engine/resolve/ruling.h"

typedef struct AdjWhoQuestion AdjWhoQuestion;

/* For an item that has candidates. It borrows the context, and does not keep the item. */
AdjWhoQuestion *adj_who_question_new(const AdjContext *context, const AdjDueItem *item);
void adj_who_question_free(AdjWhoQuestion *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AdjWhoQuestion, adj_who_question_free)

/* AdjKey: those that match `search` or, when that is empty, those chosen and then the likely. Free the array.
 */
GArray *adj_who_question_offer(const AdjWhoQuestion *self, const char *search);
gboolean adj_who_question_is_chosen(const AdjWhoQuestion *self, AdjKey key);
void adj_who_question_toggle(AdjWhoQuestion *self, AdjKey key);
/* "Done" or "Nobody", for the button that answers. */
const char *adj_who_question_answer(const AdjWhoQuestion *self);
/* The caller frees it. */
char *adj_who_question_order(const AdjWhoQuestion *self);
