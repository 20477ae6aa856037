/* A recycled list whose rows are three pieces of plain text: a title, a quiet remark and a value. */
#pragma once

#include <gtk/gtk.h>

/* The item's own string is the title, and its accessible name. `remark` may be NULL. */
GtkStringObject *adj_text_row_new(const char *title, const char *remark, const char *value);
gboolean adj_text_row_equal(GtkStringObject *a, GtkStringObject *b);
/* Makes the list show such items. */
void adj_text_rows_show_in(GtkListView *list);
/* The same, before it has a model, with a button at the end of each row. That is for the pointer alone, and
 * activates the action with the row's position. */
void adj_text_rows_show_with_buttons(GtkListView *list, const char *action, const char *name);
