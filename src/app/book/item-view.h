/* One item of a page of the book's editor: a step, a table in a sentence, or a field.
 *
 * Signals: filled, with the field's id and its text; pressed, with an AdjPageButton. */
#pragma once

#include <gtk/gtk.h>

#include "session/book/page.h"

#define ADJ_TYPE_ITEM_VIEW (adj_item_view_get_type())
G_DECLARE_FINAL_TYPE(AdjItemView, adj_item_view, ADJ, ITEM_VIEW, GtkBox)

/* For items with this one's id, kind and grammar. It borrows the reference. */
GtkWidget *adj_item_view_new(AdjReference *reference, const AdjBookPage *page, const AdjPageItem *item);
void adj_item_view_show(AdjItemView *self, const AdjPageItem *item);
const char *adj_item_view_get_id(AdjItemView *self);
