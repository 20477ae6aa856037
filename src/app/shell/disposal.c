#include "app/shell/disposal.h"

#include <adwaita.h>

/* GTK has one window for all tooltips, which it lends to the popover under the pointer. */
static gboolean is_lent(GtkWidget *widget)
{
    return GTK_IS_NATIVE(widget) && !GTK_IS_POPOVER(widget);
}

static void watch_descendants(GtkWidget *widget, GQueue *watched)
{
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child)) {
        if (is_lent(child))
            continue;
        g_queue_push_tail(watched, child);
        g_object_add_weak_pointer(G_OBJECT(child), &watched->tail->data);
        watch_descendants(child, watched);
    }
}

/* Whoever holds one of these will dispose of it, and libadwaita 1.2 cannot do that a second time. */
static gboolean is_disposed_only_once(GtkWidget *widget)
{
    return ADW_IS_STATUS_PAGE(widget) || ADW_IS_PREFERENCES_PAGE(widget) ||
           ADW_IS_PREFERENCES_GROUP(widget) || ADW_IS_COMBO_ROW(widget);
}

void adj_widget_dispose_whole(GtkWidget *widget, GObjectFinalizeFunc dispose)
{
    GQueue watched = G_QUEUE_INIT;

    watch_descendants(widget, &watched);
    dispose(G_OBJECT(widget));
    for (GList *link = watched.head; link; link = link->next) {
        if (!link->data)
            continue;
        g_object_remove_weak_pointer(link->data, &link->data);
        if (!gtk_widget_get_parent(link->data) && !is_disposed_only_once(link->data))
            g_object_run_dispose(link->data);
    }
    g_queue_clear(&watched);
}
