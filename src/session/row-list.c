#include "session/row-list.h"

static gboolean holds(GListStore *store, guint position, gconstpointer item)
{
    g_autoptr(GObject) held = g_list_model_get_item(G_LIST_MODEL(store), position);
    return held == item;
}

void adj_list_store_become(GListStore *store, GPtrArray *items)
{
    guint start = 0;
    guint old_end = g_list_model_get_n_items(G_LIST_MODEL(store));
    guint new_end = items->len;

    while (start < MIN(old_end, new_end) && holds(store, start, items->pdata[start]))
        start++;
    while (start < MIN(old_end, new_end) && holds(store, old_end - 1, items->pdata[new_end - 1])) {
        old_end--;
        new_end--;
    }
    if (start < MAX(old_end, new_end))
        g_list_store_splice(store, start, old_end - start, start < new_end ? &items->pdata[start] : NULL,
                            new_end - start);
}
