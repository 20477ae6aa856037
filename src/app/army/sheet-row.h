/* One row of the Armies sheet, which is used again for another record as the sheet scrolls. */
#pragma once

#include <gtk/gtk.h>

#include "session/army/columns.h"
#include "session/army/cursor.h"

#define ADJ_TYPE_SHEET_ROW (adj_sheet_row_get_type())
G_DECLARE_FINAL_TYPE(AdjSheetRow, adj_sheet_row, ADJ, SHEET_ROW, GtkWidget)

/* It borrows the columns. */
AdjSheetRow *adj_sheet_row_new(const AdjSheetColumns *columns);
void adj_sheet_row_show_headings(AdjSheetRow *self, const AdjContext *context);
void adj_sheet_row_show(AdjSheetRow *self, const AdjCursor *cursor, const AdjRosterItem *item,
                        GHashTable *needs);

/* How far into its column the name of a record of that depth starts. A formation's arrow stands just before.
 */
int adj_sheet_row_indent(int depth);
