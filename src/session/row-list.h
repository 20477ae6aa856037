/* A list that is brought up to date without disturbing the rows that show it. */
#pragma once

#include <gio/gio.h>

#define ADJ_TYPE_ROW_LIST (adj_row_list_get_type())
G_DECLARE_FINAL_TYPE(AdjRowList, adj_row_list, ADJ, ROW_LIST, GObject)

/* An empty GListModel. */
AdjRowList *adj_row_list_new(void);
/* Makes it hold those objects, leaving alone the ones at either end that it holds already. */
void adj_row_list_become(AdjRowList *self, const GPtrArray *items);
