#include "app/widgets/box-filler.h"

#define KEY "adj-refill-key"

static GtkWidget *next_child(const AdjBoxFiller *filler)
{
    return filler->last != NULL ? gtk_widget_get_next_sibling(filler->last)
                                : gtk_widget_get_first_child(filler->box);
}

static void remove_up_to(AdjBoxFiller *filler, const GtkWidget *end)
{
    for (GtkWidget *child; (child = next_child(filler)) != end;) {
        if (GTK_IS_LIST_BOX(filler->box))
            gtk_list_box_remove(GTK_LIST_BOX(filler->box), child);
        else
            gtk_widget_unparent(child);
        /* A box that is hidden would otherwise keep its old size. */
        gtk_widget_queue_resize(filler->box);
    }
}

static void bring_forward(AdjBoxFiller *filler, GtkWidget *child)
{
    if (child != next_child(filler)) {
        gtk_widget_insert_after(child, filler->box, filler->last);
        gtk_widget_queue_resize(filler->box);
    }
    gtk_widget_set_visible(child, TRUE);
}

GtkWidget *adj_box_filler_keep(AdjBoxFiller *filler, const char *key)
{
    GtkWidget *child = next_child(filler);

    while (child != NULL && g_strcmp0(g_object_get_data(G_OBJECT(child), KEY), key) != 0)
        child = gtk_widget_get_next_sibling(child);
    if (child == NULL)
        return NULL;
    if (filler->keeps_spares)
        bring_forward(filler, child);
    else
        remove_up_to(filler, child);
    return filler->last = child;
}

GtkWidget *adj_box_filler_add(AdjBoxFiller *filler, const char *key, GtkWidget *child)
{
    g_object_set_data_full(G_OBJECT(child), KEY, g_strdup(key), g_free);
    if (GTK_IS_LIST_BOX(filler->box)) {
        int place = filler->last != NULL ? gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(filler->last)) + 1 : 0;

        gtk_list_box_insert(GTK_LIST_BOX(filler->box), child, place);
    } else {
        gtk_widget_insert_after(child, filler->box, filler->last);
        gtk_widget_queue_resize(filler->box);
    }
    return filler->last = child;
}

void adj_box_filler_end(AdjBoxFiller *filler)
{
    if (!filler->keeps_spares) {
        remove_up_to(filler, NULL);
        return;
    }
    for (GtkWidget *child = next_child(filler); child != NULL; child = gtk_widget_get_next_sibling(child))
        gtk_widget_set_visible(child, FALSE);
}
