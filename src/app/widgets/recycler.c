#include "app/widgets/recycler.h"

#include "app/widgets/parts.h"

#define RECYCLER "adj-recycler"
#define ITEM "adj-list-item"

typedef struct {
    AdjRowMake make;
    AdjRowFill fill;
    gpointer data;
    GtkStringList *places; /* of empty strings; the list's selection owns it */
    GHashTable *bound;     /* GtkListItem */
    guint n_rows;
} Recycler;

static void recycler_clear(gpointer data)
{
    g_hash_table_unref(((Recycler *) data)->bound);
}

static void recycler_release(gpointer data)
{
    g_rc_box_release_full(data, recycler_clear);
}

static void fill(const Recycler *recycler, GtkListItem *item)
{
    guint place = gtk_list_item_get_position(item);

    if (place < recycler->n_rows)
        recycler->fill(recycler->data, gtk_list_item_get_child(item), place);
}

static void on_setup(const Recycler *recycler, GtkListItem *item)
{
    GtkWidget *row = recycler->make(recycler->data);

    g_object_set_data(G_OBJECT(row), ITEM, item);
    gtk_list_item_set_child(item, row);
}

static void on_bind(const Recycler *recycler, GtkListItem *item)
{
    g_hash_table_add(recycler->bound, item);
    fill(recycler, item);
}

static void on_unbind(const Recycler *recycler, GtkListItem *item)
{
    g_hash_table_remove(recycler->bound, item);
}

void adj_recycler_attach(GtkListView *list, AdjRowMake make, AdjRowFill fill_row, gpointer data)
{
    Recycler *recycler = g_rc_box_new0(Recycler);
    g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();

    *recycler =
        (Recycler){make, fill_row, data, gtk_string_list_new(NULL), .bound = g_hash_table_new(NULL, NULL)};
    g_object_set_data_full(G_OBJECT(list), RECYCLER, recycler, recycler_release);
    g_object_set_data_full(G_OBJECT(factory), RECYCLER, g_rc_box_acquire(recycler), recycler_release);
    g_signal_connect_swapped(factory, "setup", G_CALLBACK(on_setup), recycler);
    g_signal_connect_swapped(factory, "bind", G_CALLBACK(on_bind), recycler);
    g_signal_connect_swapped(factory, "unbind", G_CALLBACK(on_unbind), recycler);

    g_autoptr(GtkSingleSelection) selection = gtk_single_selection_new(G_LIST_MODEL(recycler->places));
    gtk_list_view_set_factory(list, factory);
    gtk_list_view_set_model(list, GTK_SELECTION_MODEL(selection));
}

void adj_recycler_show(GtkListView *list, guint n_rows)
{
    Recycler *recycler = g_object_get_data(G_OBJECT(list), RECYCLER);
    guint kept = MIN(n_rows, recycler->n_rows);
    guint removed = recycler->n_rows - kept;
    g_autofree const char **added = g_new0(const char *, n_rows - kept + 1);
    GHashTableIter bound;
    gpointer item = NULL;

    recycler->n_rows = n_rows;
    g_hash_table_iter_init(&bound, recycler->bound);
    while (g_hash_table_iter_next(&bound, &item, NULL))
        fill(recycler, item);
    for (guint i = 0; i < n_rows - kept; i++)
        added[i] = "";
    gtk_string_list_splice(recycler->places, kept, removed, added);
}

GtkWidget *adj_recycler_row(GtkListView *list, guint place)
{
    const Recycler *recycler = g_object_get_data(G_OBJECT(list), RECYCLER);
    GtkWidget *nearest = NULL;
    guint least = G_MAXUINT;
    GHashTableIter bound;
    gpointer item = NULL;

    g_hash_table_iter_init(&bound, recycler->bound);
    while (g_hash_table_iter_next(&bound, &item, NULL)) {
        guint own = gtk_list_item_get_position(item);
        guint distance = MAX(own, place) - MIN(own, place);

        if (distance < least) {
            least = distance;
            nearest = gtk_list_item_get_child(item);
        }
    }
    return nearest;
}

guint adj_recycler_focus_place(GtkListView *list)
{
    GtkWidget *holder = gtk_widget_get_focus_child(GTK_WIDGET(list));

    return holder ? adj_row_place(gtk_widget_get_first_child(holder)) : GTK_INVALID_LIST_POSITION;
}

gboolean adj_recycler_focus(GtkListView *list)
{
    GtkWidget *row = adj_recycler_row(
        list, gtk_single_selection_get_selected(GTK_SINGLE_SELECTION(gtk_list_view_get_model(list))));

    return row && gtk_widget_grab_focus(gtk_widget_get_parent(row));
}

GtkWidget *adj_row_keep(GtkWidget *row, const char *name, GtkWidget *part)
{
    g_object_set_data(G_OBJECT(row), name, part);
    return part;
}

gpointer adj_row_part(GtkWidget *row, const char *name)
{
    return g_object_get_data(G_OBJECT(row), name);
}

void adj_row_offer(GtkWidget *control, gboolean applies, const char *name)
{
    gtk_widget_set_opacity(control, applies ? 1 : 0);
    gtk_widget_set_sensitive(control, applies);
    adj_part_name(control, name);
}

guint adj_row_place(GtkWidget *widget)
{
    while (!g_object_get_data(G_OBJECT(widget), ITEM))
        widget = gtk_widget_get_parent(widget);
    return gtk_list_item_get_position(g_object_get_data(G_OBJECT(widget), ITEM));
}
