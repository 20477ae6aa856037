/* How what is said at a prompt changes the order's line. The caller frees each result. */
#pragma once

#include "engine/order/complete.h"
#include "engine/resolve/ruling.h"

/* The line of a ruling's order with `text` added. That may be the result that the prompt asks for, or any
 * mixture of rolls, situation words, NAME=VALUE and modifiers; with no text, the app is to make the roll.
 * The line may still be mistaken: only a ruling can tell. */
char *adj_answer_add(const AdjContext *context, const AdjRuling *ruling, const char *text, GError **error);
/* The line without the last result from the book or, failing that, the last roll; NULL if it has neither. */
char *adj_answer_take_back(const AdjContext *context, const AdjRuling *ruling, AdjDicePolicy dice);
/* For what is typed at the prompt; NULL when there is nothing to offer. */
AdjCompletion *adj_answer_complete(const AdjContext *context, const AdjRuling *ruling, const char *text,
                                   guint cursor, guint at_most);
/* An earlier order, fit to be given again: without its rolls, or the results that stood for them. */
char *adj_answer_strip(const AdjContext *context, const char *line, AdjDicePolicy dice);
