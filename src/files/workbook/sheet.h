/* A sheet as it is being read: cells by their place, and the merged ranges, which are known only at its end.
 */
#pragma once

#include "files/table/table.h"
#include "files/workbook/package.h"

/* The width of one step of a spreadsheet's Increase Indent, in spaces. */
enum { ADJ_SPACES_AN_INDENT = 3 };

typedef struct AdjSheetDraft AdjSheetDraft;

/* Rows and columns count from 0. */
typedef struct {
    guint row;
    guint column;
} AdjCellPlace;

/* What passes one of the package's limits sets its fault. */
AdjSheetDraft *adj_sheet_draft_new(AdjPackage *package, const char *name, gboolean is_hidden);
/* The text is copied. `indent` is what the cell's style adds to the text's own. */
void adj_sheet_draft_put(AdjSheetDraft *draft, AdjCellPlace place, const char *text, guint indent);
/* Follows the row's cells. */
void adj_sheet_draft_hide_row(AdjSheetDraft *draft, guint row);
/* Gives the cells of one row to the `n_copies` rows below it. */
void adj_sheet_draft_repeat_row(AdjSheetDraft *draft, guint row, guint n_copies);
void adj_sheet_draft_merge(AdjSheetDraft *draft, AdjCellPlace first, AdjCellPlace last);
/* Frees the draft. */
AdjTable *adj_sheet_draft_finish(AdjSheetDraft *draft);
