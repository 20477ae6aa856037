/* Asks, once for each, what the codes mean that a paste would bring into the book. */
#pragma once

#include <gtk/gtk.h>

#include "session/charts/reference.h"

#define ADJ_TYPE_CODE_QUESTIONS (adj_code_questions_get_type())
G_DECLARE_FINAL_TYPE(AdjCodeQuestions, adj_code_questions, ADJ, CODE_QUESTIONS, GtkBox)

typedef void (*AdjCodesExplained)(GtkWidget *owner, const GArray *patches);

/* `explained` gets the patches together with those that add the codes: at once if none is new, and never if
 * he cancels. */
void adj_code_questions_ask(GtkWidget *owner, AdjReference *reference, const GArray *patches,
                            AdjCodesExplained explained);
