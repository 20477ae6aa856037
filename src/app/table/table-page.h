/* The Table page: the board, the pending order or a unit's card, Due and the last results, over the order
 * line. gtk_widget_grab_focus() on it focuses the order line. */
#pragma once

#include <adwaita.h>

#include "session/order/pending.h"

#define ADJ_TYPE_TABLE_PAGE (adj_table_page_get_type())
G_DECLARE_FINAL_TYPE(AdjTablePage, adj_table_page, ADJ, TABLE_PAGE, AdwBin)

AdjTablePage *adj_table_page_new(AdjPending *pending);
/* `ruling` has just been applied. */
void adj_table_page_refresh(AdjTablePage *self, const AdjRuling *ruling);
/* Focuses the board's search. */
void adj_table_page_search(AdjTablePage *self);
/* Opens the menu that narrows the board. */
void adj_table_page_narrow(AdjTablePage *self);
/* Adds a widget that takes the place of all but the order line whenever it is visible. */
void adj_table_page_cover(AdjTablePage *self, GtkWidget *cover);
/* Starts the item at that place in Due, if there is one. */
void adj_table_page_do_due(AdjTablePage *self, guint index);
