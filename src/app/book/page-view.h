/* A page of the book's editor, whose fields and buttons change the book.
 *
 * Signals: turned, with the id of a page or chart to show and of a field to go to, either of which may be
 * NULL, after anything that may have changed the drafts; refused, with the reason why a button did nothing.
 */
#pragma once

#include <adwaita.h>

#include "session/charts/reference.h"

#define ADJ_TYPE_PAGE_VIEW (adj_page_view_get_type())
G_DECLARE_FINAL_TYPE(AdjPageView, adj_page_view, ADJ, PAGE_VIEW, GtkBox)

/* It borrows both. */
AdjPageView *adj_page_view_new(AdjReference *reference, GHashTable *drafts);
/* Shows a page as it is now. Call it whenever the charts or the drafts have changed. */
void adj_page_view_show(AdjPageView *self, const char *id);
/* Puts the focus in the item with that id; failing that, in the first that takes it. `id` may be NULL. */
gboolean adj_page_view_focus(AdjPageView *self, const char *id);
/* The id of the item that has the focus, or NULL. */
const char *adj_page_view_get_focus(AdjPageView *self);
