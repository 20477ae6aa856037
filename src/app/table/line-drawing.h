/* Draws one row of the board, always on one line. What has no room is cut short, the least pressing first. */
#pragma once

#include <gtk/gtk.h>

#include "session/table/board-line.h"

/* It fills the widget, and takes its font and colours. */
void adj_line_draw(GtkWidget *widget, GtkSnapshot *snapshot, const AdjBoardRow *row, const AdjBoardLine *line,
                   AdjMark mark);
/* Where the sign that folds a formation ends, in pixels. */
double adj_line_fold_end(GtkWidget *widget, const AdjBoardRow *row);
