/* Bringing a list up to date without disturbing the rows that show it. */
#pragma once

#include <gio/gio.h>

/* Makes the store hold those items, leaving alone the ones at either end that it holds already. */
void adj_list_store_become(GListStore *store, GPtrArray *items);
