/* An entry as a headline, a row for each unit, and what else must be said. Its CSS name is `account`; the
 * headline has the style `sentence`, and takes its size from where the view is put. */
#pragma once

#include <gtk/gtk.h>

#include "session/order/account.h"

#define ADJ_TYPE_ACCOUNT_VIEW (adj_account_view_get_type())
G_DECLARE_FINAL_TYPE(AdjAccountView, adj_account_view, ADJ, ACCOUNT_VIEW, GtkBox)

/* NULL hides the view. Many rows are shown a page at a time. */
void adj_account_view_show(AdjAccountView *self, AdjAccount *account);
