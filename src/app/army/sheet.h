/* The chain of command as a spreadsheet. Only the rows in sight have widgets, and one entry, which keeps the
 * focus, lies over the cell in hand. A value that is typed becomes an order when the cell is left.
 *
 * Signal: moved, when the cell in hand, the rows picked or the game has changed. */
#pragma once

#include <gtk/gtk.h>

#include "game/game.h"
#include "session/army/columns.h"
#include "session/army/cursor.h"

#define ADJ_TYPE_SHEET (adj_sheet_get_type())
G_DECLARE_FINAL_TYPE(AdjSheet, adj_sheet, ADJ, SHEET, GtkWidget)

/* It borrows the game. */
void adj_sheet_set_game(AdjSheet *self, AdjGame *game);
const AdjCursor *adj_sheet_get_cursor(AdjSheet *self);
const AdjSheetColumns *adj_sheet_get_columns(AdjSheet *self);
/* After an array of AdjChange has been applied. */
void adj_sheet_follow(AdjSheet *self, const GArray *changes);

/* Gives the order for what has been typed. FALSE when that is refused, with the reason shown at the cell. */
gboolean adj_sheet_settle(AdjSheet *self);
/* Shows a mistake at the cell in hand, until the next key or move. */
void adj_sheet_explain(AdjSheet *self, const char *problem);
/* Puts the record's name in hand. */
void adj_sheet_go_to(AdjSheet *self, AdjKey key);
void adj_sheet_search(AdjSheet *self, const char *text);
