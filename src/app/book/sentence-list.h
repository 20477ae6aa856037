/* A list of effects, of conditions or the like, as rows of pickers that read as sentences.
 *
 * Signal: changed, when the umpire has changed its text. */
#pragma once

#include <gtk/gtk.h>

#include "session/book/sentences.h"

#define ADJ_TYPE_SENTENCE_LIST (adj_sentence_list_get_type())
G_DECLARE_FINAL_TYPE(AdjSentenceList, adj_sentence_list, ADJ, SENTENCE_LIST, GtkBox)

/* For effects, give it &adj_effects_grammar. It borrows the reference, and amends that only to make a count,
 * mark or the like that is named in a picker. `table` is the id of the table that the text belongs to, or
 * NULL. */
GtkWidget *adj_sentence_list_new(AdjReference *reference, const AdjGrammar *grammar, const char *table);
/* `text` is as it is stored, or NULL. If it says that already, its unfinished sentences stay. */
void adj_sentence_list_set(AdjSentenceList *self, const char *text);
/* As it is stored; "-" for nothing. The caller frees it. */
char *adj_sentence_list_get(AdjSentenceList *self);
/* Adds an empty sentence if there is none, to save a click. */
void adj_sentence_list_invite(AdjSentenceList *self);
