/* What the pending order waits for: a roll, with what each total would mean, or a result from the book.
 * Every answer is a button, which activates `order.answer` on the panel around it. */
#pragma once

#include <adwaita.h>

#include "session/order/pending.h"

#define ADJ_TYPE_PROMPT_VIEW (adj_prompt_view_get_type())
G_DECLARE_FINAL_TYPE(AdjPromptView, adj_prompt_view, ADJ, PROMPT_VIEW, GtkBox)

/* It hides itself when the order waits for nothing. */
void adj_prompt_view_show(AdjPromptView *self, AdjPending *pending);
/* Where room is short, the answers wait until the order has been submitted. */
void adj_prompt_view_set_cramped(AdjPromptView *self, gboolean cramped);
/* Of several rolls it then shows only the one in hand, to be typed. */
void adj_prompt_view_set_brief(AdjPromptView *self, gboolean brief);
