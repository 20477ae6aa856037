/* A paragraph of any length, such as the result of an order to a whole army. The time that Pango takes to
 * wrap a text grows with the square of its length, so a long one is shown a page at a time.
 *
 * Property: selectable. */
#pragma once

#include <gtk/gtk.h>

#define ADJ_TYPE_PAGED_TEXT (adj_paged_text_get_type())
G_DECLARE_FINAL_TYPE(AdjPagedText, adj_paged_text, ADJ, PAGED_TEXT, GtkBox)

/* Sets the text, and hides the widget when that is NULL or empty. */
void adj_paged_text_say(AdjPagedText *self, const char *text);
