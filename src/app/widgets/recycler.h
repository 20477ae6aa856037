/* A list whose rows are filled by their place in it. New contents are poured into the rows that are there, so
 * the focus and the scrolling stay where they were. */
#pragma once

#include <gtk/gtk.h>

typedef GtkWidget *(*AdjRowMake)(gpointer data);
typedef void (*AdjRowFill)(gpointer data, GtkWidget *row, guint place);

/* `data` must outlive the list. Its model is a GtkSingleSelection. */
void adj_recycler_attach(GtkListView *list, AdjRowMake make, AdjRowFill fill, gpointer data);
void adj_recycler_show(GtkListView *list, guint n_rows);
/* The row at that place, or the nearest that has been built; NULL when there are none. */
GtkWidget *adj_recycler_row(GtkListView *list, guint place);
/* Of the row that has the focus; GTK_INVALID_LIST_POSITION when none has. */
guint adj_recycler_focus_place(GtkListView *list);
/* Gives the focus to the selected row. */
gboolean adj_recycler_focus(GtkListView *list);

/* Names a widget inside a row, to be found again when the row is filled. Returns it. */
GtkWidget *adj_row_keep(GtkWidget *row, const char *name, GtkWidget *part);
gpointer adj_row_part(GtkWidget *row, const char *name);
/* Names a control of a row, and blanks it where it does not apply. It keeps its room, so rows stay in line.
 */
void adj_row_offer(GtkWidget *control, gboolean applies, const char *name);
/* Of the row that holds the widget. */
guint adj_row_place(GtkWidget *widget);
