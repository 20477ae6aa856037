#include "session/row-list.h"

/* Not a GListStore, whose tree is slow to fill with thousands of rows at each key of a search. */
struct _AdjRowList {
    GObject parent_instance;

    GPtrArray *items;
};

static GType get_item_type(GListModel *list)
{
    return G_TYPE_OBJECT;
}

static guint get_n_items(GListModel *list)
{
    return ADJ_ROW_LIST(list)->items->len;
}

static gpointer get_item(GListModel *list, guint position)
{
    const GPtrArray *items = ADJ_ROW_LIST(list)->items;
    return position < items->len ? g_object_ref(items->pdata[position]) : NULL;
}

static void list_model_init(GListModelInterface *model)
{
    model->get_item_type = get_item_type;
    model->get_n_items = get_n_items;
    model->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(AdjRowList, adj_row_list, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

static void adj_row_list_finalize(GObject *object)
{
    g_ptr_array_unref(ADJ_ROW_LIST(object)->items);
    G_OBJECT_CLASS(adj_row_list_parent_class)->finalize(object);
}

static void adj_row_list_class_init(AdjRowListClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = adj_row_list_finalize;
}

static void adj_row_list_init(AdjRowList *self)
{
    self->items = g_ptr_array_new();
}

AdjRowList *adj_row_list_new(void)
{
    return g_object_new(ADJ_TYPE_ROW_LIST, NULL);
}

void adj_row_list_become(AdjRowList *self, const GPtrArray *items)
{
    guint start = 0;
    guint old_end = self->items->len;
    guint new_end = items->len;

    while (start < MIN(old_end, new_end) && self->items->pdata[start] == items->pdata[start])
        start++;
    while (start < MIN(old_end, new_end) && self->items->pdata[old_end - 1] == items->pdata[new_end - 1]) {
        old_end--;
        new_end--;
    }
    if (start == MAX(old_end, new_end))
        return;

    g_autoptr(GPtrArray) old = self->items;
    self->items = g_ptr_array_new_full(items->len, g_object_unref);
    for (guint i = 0; i < items->len; i++)
        g_ptr_array_add(self->items, g_object_ref(items->pdata[i]));
    g_list_model_items_changed(G_LIST_MODEL(self), start, old_end - start, new_end - start);
}
