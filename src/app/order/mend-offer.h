/* Asking to mend an entry, from the Log or the last results. */
#pragma once

#include <gtk/gtk.h>

#include "session/order/pending.h"

/* Takes back the entry with that number, and turns to the Table with its order on the line. If later entries
 * rest on it, a dialog names them first. `owner` must not outlive the pending order. */
void adj_mend_offer(GtkWidget *owner, AdjPending *pending, guint number);
