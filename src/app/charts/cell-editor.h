/* One chart value, to correct, confirm or return to ours: what it is, where it comes from, and a box or
 * choices to change it in. Enter presses whichever of Correct and Confirm is lit.
 *
 * Signal: done, when he has finished with the value, which may have changed the charts. */
#pragma once

#include <gtk/gtk.h>

#include "session/charts/reference.h"

#define ADJ_TYPE_CELL_EDITOR (adj_cell_editor_get_type())
G_DECLARE_FINAL_TYPE(AdjCellEditor, adj_cell_editor, ADJ, CELL_EDITOR, GtkBox)

/* `line` is the line of a working that led here, or NULL. */
void adj_cell_editor_show(AdjCellEditor *self, AdjReference *reference, const char *id, const AdjLine *line);
