/* A row of widgets that wraps as words do. GtkFlowBox would line them up in columns and take the focus. */
#pragma once

#include <gtk/gtk.h>

#define ADJ_TYPE_WRAP (adj_wrap_get_type())
G_DECLARE_FINAL_TYPE(AdjWrap, adj_wrap, ADJ, WRAP, GtkWidget)

/* With those gaps between its children, in pixels. */
GtkWidget *adj_wrap_new(int across, int down);
/* From now on the children share each row equally, each at least that many characters wide. One
 * that is very long, such as a score of chips, has its row to itself. */
void adj_wrap_set_columns(AdjWrap *self, int characters);
void adj_wrap_append(AdjWrap *self, GtkWidget *child);
