/* A paragraph of any length, such as the result of an order to a whole army. The time that Pango takes to
 * wrap a text grows with the square of its length, so a long one is shown a page at a time.
 *
 * Property: selectable. */
#pragma once

#include <gtk/gtk.h>

#define ADJ_TYPE_PASSAGE (adj_passage_get_type())
G_DECLARE_FINAL_TYPE(AdjPassage, adj_passage, ADJ, PASSAGE, GtkBox)

/* Sets the text, and hides the passage when that is NULL or empty. */
void adj_passage_say(AdjPassage *self, const char *text);
