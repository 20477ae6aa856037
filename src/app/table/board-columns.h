/* The board's columns, side by side, each with its lines and beneath them its close-up. It tells the board
 * how much room there is, and reads it once a frame at most. */
#pragma once

#include <gtk/gtk.h>

#include "session/table/board.h"

#define ADJ_TYPE_BOARD_COLUMNS (adj_board_columns_get_type())
G_DECLARE_FINAL_TYPE(AdjBoardColumns, adj_board_columns, ADJ, BOARD_COLUMNS, GtkWidget)

/* It borrows the board. */
void adj_board_columns_set_board(AdjBoardColumns *self, AdjBoard *board);
/* After the board has changed, with the game or without. */
void adj_board_columns_refresh(AdjBoardColumns *self, gboolean game_changed);
/* Scrolls the lines to their top. */
void adj_board_columns_rewind(AdjBoardColumns *self);
