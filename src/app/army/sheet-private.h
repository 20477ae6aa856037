/* Shared by sheet.c, which lays the sheet out, and sheet-input.c, which takes its keys and clicks. */
#pragma once

#include "app/army/sheet-row.h"
#include "app/army/sheet.h"

typedef enum {
    ADJ_CELL_AT_REST,  /* the entry is empty, so typing replaces the value */
    ADJ_CELL_REPLACED, /* Left and Right still leave the cell */
    ADJ_CELL_OPEN,     /* they move within the text */
} AdjCellMode;

struct _AdjSheet {
    GtkWidget parent_instance;

    GtkEntry *entry;
    GtkLabel *problem;
    GtkPopoverMenu *choices;
    AdjSheetRow *headings;
    GPtrArray *rows;               /* AdjSheetRow; each row of the list has the one at its place, modulo */
    GtkAdjustment *adjustments[2]; /* by GtkOrientation */

    AdjGame *game;
    AdjCursor *cursor;
    AdjSheetColumns columns;
    GHashTable *needs;
    AdjCellMode mode;
    int tabbed_from; /* the column to which Enter returns, or -1 */
    gboolean loading;
    gboolean revealing; /* the next layout scrolls to the cell in hand */
};

int adj_sheet_row_height(AdjSheet *self);
/* The cell at a point. The row is negative over the headings. */
void adj_sheet_locate(AdjSheet *self, double x, double y, int *row, guint *column, int *x_in_cell);
/* Shows the cursor as it now is, in place of anything typed, and scrolls to it. */
void adj_sheet_show_cursor(AdjSheet *self);

/* Puts the entry at rest over the cell in hand. */
void adj_sheet_load(AdjSheet *self);
void adj_sheet_input_class_init(GtkWidgetClass *widget_class);
