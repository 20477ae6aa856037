/* What is said in and around the order line, and how a suggestion is taken into it. A cursor counts bytes. */
#pragma once

#include "engine/order/complete.h"
#include "session/order/pending.h"

/* Which keys do what just now. */
const char *adj_order_line_hint(AdjPending *pending);
/* What to type, for a line that is empty. The caller frees it. */
char *adj_order_line_placeholder(AdjPending *pending);
/* What a screen reader would otherwise have to go and look for: the refusal, the question or the last result;
 * "" if there is none. The caller frees it. */
char *adj_order_line_news(AdjPending *pending);

/* For the typed text. The caller owns it; NULL when there is nothing to offer. */
AdjCompletion *adj_order_line_complete(AdjPending *pending, guint cursor);
/* Puts one of the suggestions in place of the word at the cursor, and returns where the cursor then belongs.
 */
guint adj_order_line_accept(AdjPending *pending, const AdjCompletion *completion, guint index, guint cursor);
