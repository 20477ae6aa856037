#include "app/widgets/gradual-list.h"

/* In rows. The view makes no more than the last, so all beyond it are free. */
enum { SCREENFUL = 36, EACH_FRAME = 8, ALL_THAT_ARE_MADE = 210 };

/* NULL while the list has no model. */
static GtkSliceListModel *slice_of(GtkListView *list)
{
    GtkSelectionModel *rows = gtk_list_view_get_model(list);

    return rows ? GTK_SLICE_LIST_MODEL(gtk_no_selection_get_model(GTK_NO_SELECTION(rows))) : NULL;
}

static gboolean let_more_through(GtkWidget *list, GdkFrameClock *clock, gpointer data)
{
    GtkSliceListModel *slice = slice_of(GTK_LIST_VIEW(list));
    if (!slice)
        return G_SOURCE_REMOVE;

    guint size = gtk_slice_list_model_get_size(slice);
    gboolean has_more =
        size < MIN(g_list_model_get_n_items(gtk_slice_list_model_get_model(slice)), ALL_THAT_ARE_MADE);

    gtk_slice_list_model_set_size(slice, has_more ? size + EACH_FRAME : G_MAXINT);
    return has_more;
}

void adj_gradual_list_restart(GtkListView *list)
{
    if (!slice_of(list))
        return;
    /* The next frame lets its share through too. */
    gtk_slice_list_model_set_size(slice_of(list), SCREENFUL - EACH_FRAME);
    gtk_widget_add_tick_callback(GTK_WIDGET(list), let_more_through, NULL, NULL);
}

void adj_gradual_list_set_model(GtkListView *list, GListModel *model)
{
    g_autoptr(GtkNoSelection) rows =
        gtk_no_selection_new(G_LIST_MODEL(gtk_slice_list_model_new(g_object_ref(model), 0, 0)));

    gtk_list_view_set_model(list, GTK_SELECTION_MODEL(rows));
    adj_gradual_list_restart(list);
}
