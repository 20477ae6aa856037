/* A row whose first child is text that wraps, and whose others keep their own widths at its end. A GtkBox
 * looks the same, but searches for the narrowest that the text could be at each height, and so lays it out
 * up to fifty times. */
#pragma once

#include <gtk/gtk.h>

/* Add the buttons with gtk_box_append(). */
GtkWidget *adj_text_and_buttons_new(GtkWidget *text);
