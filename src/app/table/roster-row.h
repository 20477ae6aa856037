/* One unit or formation in the roster. Its fold button activates `roster.fold`.
 *
 * A list makes some two hundred rows at once, so a row keeps to a few widgets. */
#pragma once

#include <gtk/gtk.h>

#include "session/table/roster-line.h"

#define ADJ_TYPE_ROSTER_ROW (adj_roster_row_get_type())
G_DECLARE_FINAL_TYPE(AdjRosterRow, adj_roster_row, ADJ, ROSTER_ROW, GtkWidget)

/* It borrows the item, which may be NULL. */
void adj_roster_row_set_item(AdjRosterRow *self, AdjRosterItem *item);
AdjRosterItem *adj_roster_row_get_item(AdjRosterRow *self);
/* Shows the item's record as it now is. */
void adj_roster_row_refresh(AdjRosterRow *self, const AdjContext *context, gboolean can_fold);
void adj_roster_row_set_mark(AdjRosterRow *self, AdjMark mark);
