#include "app/widgets/box-filler.h"

#define KEY "adj-refill-key"

static GtkWidget *next_child(const AdjRefill *refill)
{
    return refill->last != NULL ? gtk_widget_get_next_sibling(refill->last)
                                : gtk_widget_get_first_child(refill->box);
}

static void remove_up_to(AdjRefill *refill, const GtkWidget *end)
{
    for (GtkWidget *child; (child = next_child(refill)) != end;) {
        if (GTK_IS_LIST_BOX(refill->box))
            gtk_list_box_remove(GTK_LIST_BOX(refill->box), child);
        else
            gtk_widget_unparent(child);
        /* A box that is hidden would otherwise keep its old size. */
        gtk_widget_queue_resize(refill->box);
    }
}

GtkWidget *adj_refill_keep(AdjRefill *refill, const char *key)
{
    GtkWidget *child = next_child(refill);

    while (child != NULL && g_strcmp0(g_object_get_data(G_OBJECT(child), KEY), key) != 0)
        child = gtk_widget_get_next_sibling(child);
    if (child != NULL) {
        remove_up_to(refill, child);
        refill->last = child;
    }
    return child;
}

GtkWidget *adj_refill_add(AdjRefill *refill, const char *key, GtkWidget *child)
{
    g_object_set_data_full(G_OBJECT(child), KEY, g_strdup(key), g_free);
    if (GTK_IS_LIST_BOX(refill->box)) {
        int place = refill->last != NULL ? gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(refill->last)) + 1 : 0;

        gtk_list_box_insert(GTK_LIST_BOX(refill->box), child, place);
    } else {
        gtk_widget_insert_after(child, refill->box, refill->last);
        gtk_widget_queue_resize(refill->box);
    }
    return refill->last = child;
}

void adj_refill_end(AdjRefill *refill)
{
    remove_up_to(refill, NULL);
}
