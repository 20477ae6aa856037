#include "app/widgets/dock.h"

#include "app/widgets/parts.h"

struct _AdjDock {
    GtkWidget parent_instance;

    guint settling;
};

G_DEFINE_FINAL_TYPE(AdjDock, adj_dock, GTK_TYPE_WIDGET)

static guint settled_signal;

static int least(GtkWidget *child, GtkOrientation orientation, int for_size)
{
    int size;

    gtk_widget_measure(child, orientation, for_size, &size, NULL, NULL, NULL);
    return size;
}

static void adj_dock_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                             int *natural, int *minimum_baseline, int *natural_baseline)
{
    *minimum = 0;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child)) {
        int size = least(child, orientation, -1);

        *minimum = orientation == GTK_ORIENTATION_VERTICAL ? *minimum + size : MAX(*minimum, size);
    }
    *natural = *minimum;
}

static gboolean settle(gpointer data)
{
    GtkWidget *docked = gtk_widget_get_next_sibling(gtk_widget_get_first_child(data));
    GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(docked));

    ADJ_DOCK(data)->settling = 0;
    /* If it cannot be shown whole, its end has what must be answered. */
    gtk_adjustment_set_value(scroll, gtk_adjustment_get_upper(scroll));
    g_signal_emit(data, settled_signal, 0);
    return G_SOURCE_REMOVE;
}

static void adj_dock_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    AdjDock *self = ADJ_DOCK(widget);
    GtkWidget *page = gtk_widget_get_first_child(widget);
    GtkWidget *docked = gtk_widget_get_next_sibling(page);
    GtkWidget *bar = gtk_widget_get_last_child(widget);
    int above_bar = height - least(bar, GTK_ORIENTATION_VERTICAL, -1);
    int above_docked = above_bar;

    if (gtk_widget_should_layout(docked)) {
        int whole = least(gtk_scrolled_window_get_child(GTK_SCROLLED_WINDOW(docked)),
                          GTK_ORIENTATION_VERTICAL, width);
        int room = above_bar - least(page, GTK_ORIENTATION_VERTICAL, -1);

        above_docked -= MAX(MIN(whole, room), least(docked, GTK_ORIENTATION_VERTICAL, -1));
        gtk_widget_size_allocate(docked, &(GtkAllocation){0, above_docked, width, above_bar - above_docked},
                                 -1);
    }
    gtk_widget_size_allocate(page, &(GtkAllocation){0, 0, width, above_docked}, -1);
    gtk_widget_size_allocate(bar, &(GtkAllocation){0, above_bar, width, height - above_bar}, -1);
    if (self->settling == 0)
        self->settling = g_idle_add(settle, self);
}

static void adj_dock_dispose(GObject *object)
{
    g_clear_handle_id(&ADJ_DOCK(object)->settling, g_source_remove);
    adj_part_empty(GTK_WIDGET(object));
    G_OBJECT_CLASS(adj_dock_parent_class)->dispose(object);
}

static void adj_dock_class_init(AdjDockClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = adj_dock_dispose;
    widget_class->measure = adj_dock_measure;
    widget_class->size_allocate = adj_dock_size_allocate;
    settled_signal =
        g_signal_new("settled", ADJ_TYPE_DOCK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void adj_dock_init(AdjDock *self)
{
}
