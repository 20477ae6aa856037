#include "app/widgets/first-fit.h"

#include "app/widgets/widgets.h"

struct _AdjFirstFit {
    GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE(AdjFirstFit, adj_first_fit, GTK_TYPE_WIDGET)

static void adj_first_fit_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                                  int *natural, int *minimum_baseline, int *natural_baseline)
{
    *minimum = 0;
    *natural = 0;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child)) {
        int least = 0;
        int wanted = 0;

        gtk_widget_measure(child, orientation, -1, &least, &wanted, NULL, NULL);
        *minimum = orientation == GTK_ORIENTATION_HORIZONTAL ? least : MAX(*minimum, least);
        *natural = MAX(*natural, wanted);
    }
}

static void adj_first_fit_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    gboolean found = FALSE;

    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child)) {
        int wanted = 0;
        gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &wanted, NULL, NULL);
        gboolean is_shown = !found && (wanted <= width || !gtk_widget_get_next_sibling(child));

        gtk_widget_set_child_visible(child, is_shown);
        gtk_accessible_update_state(GTK_ACCESSIBLE(child), GTK_ACCESSIBLE_STATE_HIDDEN, !is_shown, -1);
        if (is_shown)
            gtk_widget_size_allocate(child, &(GtkAllocation){0, 0, width, height}, -1);
        found |= is_shown;
    }
}

static void adj_first_fit_dispose(GObject *object)
{
    adj_part_empty(GTK_WIDGET(object));
    G_OBJECT_CLASS(adj_first_fit_parent_class)->dispose(object);
}

static void adj_first_fit_class_init(AdjFirstFitClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = adj_first_fit_dispose;
    widget_class->measure = adj_first_fit_measure;
    widget_class->size_allocate = adj_first_fit_size_allocate;
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void adj_first_fit_init(AdjFirstFit *self)
{
}
