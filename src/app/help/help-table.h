/* A table of the manual. Its cells wrap, and it shares out its width as a browser would: a short column
 * keeps its text on one line, and the long ones divide the rest. */
#pragma once

#include <gtk/gtk.h>

#define ADJ_TYPE_HELP_TABLE (adj_help_table_get_type())
G_DECLARE_FINAL_TYPE(AdjHelpTable, adj_help_table, ADJ, HELP_TABLE, GtkWidget)

AdjHelpTable *adj_help_table_new(guint n_columns);
/* Cells go in row by row. */
void adj_help_table_append(AdjHelpTable *self, GtkWidget *cell);
