/* How what is said at a prompt changes the order's line. The caller frees each result. */
#pragma once

#include "engine/order/complete.h"
#include "session/order/typed-rolls.h"

/* The line of a ruling's order with `text` added. That may be the result that the prompt asks for, or any
 * mixture of rolls, situation words, NAME=VALUE and modifiers. The line may still be mistaken: only a ruling
 * can tell. */
char *adj_answer_add(const AdjContext *context, const AdjRuling *ruling, const char *text, GError **error);
/* The answer that has the app make every roll that is asked. */
char *adj_answer_for_app(const AdjRuling *ruling);
/* The part of a refused answer to type again. `refusal` is the ruling that it led to, if it got so far. */
AdjTyped adj_answer_fault(const AdjRuling *ruling, const char *text, const AdjRuling *refusal);
/* The line without the last result from the book or, failing that, the last roll; NULL if it has neither. */
char *adj_answer_take_back(const AdjContext *context, const AdjRuling *ruling, AdjDicePolicy dice);
/* For what is typed at the prompt; NULL when there is nothing to offer. */
AdjCompletion *adj_answer_complete(const AdjContext *context, const AdjRuling *ruling, const char *text,
                                   guint cursor, guint at_most);
/* An earlier order, fit to be given again: without its rolls, or the results that stood for them. */
char *adj_answer_strip(const AdjContext *context, const char *line, AdjDicePolicy dice);
