/* One row of the board: a single widget, whose name says in words all that it draws. A click activates
 * `board.choose`, or `board.unfold` if it is on a formation's arrow. */
#pragma once

#include <gtk/gtk.h>

#include "session/table/board.h"

#define ADJ_TYPE_BOARD_ITEM (adj_board_item_get_type())
G_DECLARE_FINAL_TYPE(AdjBoardItem, adj_board_item, ADJ, BOARD_ITEM, GtkWidget)

/* It words the row again only if that is a different one, or the game has changed. */
void adj_board_item_show(AdjBoardItem *self, const AdjBoard *board, const AdjBoardRow *row,
                         gboolean game_changed);
void adj_board_item_choose(AdjBoardItem *self);
/* FALSE if it is a unit's, or is that way already. */
gboolean adj_board_item_unfold(AdjBoardItem *self, gboolean unfolded);
