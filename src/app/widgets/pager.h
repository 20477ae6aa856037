/* The buttons that turn the pages of something too long to lay out at once. It is hidden while there is
 * only one page.
 *
 * Signal: turned, when the umpire has chosen another page. */
#pragma once

#include <gtk/gtk.h>

#define ADJ_TYPE_PAGER (adj_pager_get_type())
G_DECLARE_FINAL_TYPE(AdjPager, adj_pager, ADJ, PAGER, GtkBox)

AdjPager *adj_pager_new(void);
/* Pages count from 0. */
void adj_pager_set(AdjPager *self, guint page, guint n_pages);
guint adj_pager_get_page(AdjPager *self);
