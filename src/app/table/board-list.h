/* Rows of the board, all of one height, for a scrolled window. It has widgets only for the rows in sight,
 * where a GtkListView would make and word two hundred. Tab makes one stop in it, and the arrows do the rest.
 */
#pragma once

#include <gtk/gtk.h>

#include "session/table/board.h"

#define ADJ_TYPE_BOARD_LIST (adj_board_list_get_type())
G_DECLARE_FINAL_TYPE(AdjBoardList, adj_board_list, ADJ, BOARD_LIST, GtkWidget)

/* It borrows the board and its array of AdjBoardRow, and reads them when it is next laid out. */
void adj_board_list_show(AdjBoardList *self, const AdjBoard *board, const GArray *rows, int row_height);
/* Has it word its rows afresh. */
void adj_board_list_game_changed(AdjBoardList *self);
void adj_board_list_rewind(AdjBoardList *self);
