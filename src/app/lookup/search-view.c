#include "app/lookup/search-view.h"

struct _AdjSearchView {
    AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE(AdjSearchView, adj_search_view, ADW_TYPE_BIN)

static void adj_search_view_class_init(AdjSearchViewClass *klass)
{
}

static void adj_search_view_init(AdjSearchView *self)
{
}

GtkWidget *adj_search_view_new(AdjReference *reference)
{
    return g_object_new(ADJ_TYPE_SEARCH_VIEW, NULL);
}
