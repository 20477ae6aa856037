#include "app/widgets/pin.h"

#include "app/widgets/widgets.h"

struct _AdjPin {
    GtkWidget parent_instance;

    AdjPinEdges edges;
    GtkAdjustment *scrolls[2]; /* the viewport's, by orientation, while it is mapped */
};

G_DEFINE_FINAL_TYPE(AdjPin, adj_pin, GTK_TYPE_WIDGET)

int adj_pin_get_cover(AdjPin *self, GtkOrientation axis)
{
    int size = gtk_widget_get_size(GTK_WIDGET(self), axis);
    gboolean is_pinned =
        (self->edges & (axis == GTK_ORIENTATION_HORIZONTAL ? ADJ_PIN_START : ADJ_PIN_TOP)) != 0;

    return is_pinned && self->scrolls[axis] && size < gtk_adjustment_get_page_size(self->scrolls[axis]) / 2
               ? size
               : 0;
}

static int shift_along(AdjPin *self, GtkOrientation axis)
{
    if (adj_pin_get_cover(self, axis) == 0)
        return 0;

    GtkAdjustment *scroll = self->scrolls[axis];
    double shift = gtk_adjustment_get_value(scroll);

    if (axis == GTK_ORIENTATION_HORIZONTAL && gtk_widget_get_direction(GTK_WIDGET(self)) == GTK_TEXT_DIR_RTL)
        shift -= gtk_adjustment_get_upper(scroll) - gtk_adjustment_get_page_size(scroll);
    return (int) shift;
}

static void adj_pin_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    GtkAllocation place = {shift_along(ADJ_PIN(widget), GTK_ORIENTATION_HORIZONTAL),
                           shift_along(ADJ_PIN(widget), GTK_ORIENTATION_VERTICAL), width, height};

    gtk_widget_size_allocate(gtk_widget_get_first_child(widget), &place, -1);
}

static void adj_pin_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                            int *natural, int *minimum_baseline, int *natural_baseline)
{
    gtk_widget_measure(gtk_widget_get_first_child(widget), orientation, for_size, minimum, natural, NULL,
                       NULL);
}

static GtkSizeRequestMode adj_pin_get_request_mode(GtkWidget *widget)
{
    return gtk_widget_get_request_mode(gtk_widget_get_first_child(widget));
}

static void adj_pin_map(GtkWidget *widget)
{
    AdjPin *self = ADJ_PIN(widget);
    GtkScrollable *viewport = GTK_SCROLLABLE(gtk_widget_get_ancestor(widget, GTK_TYPE_VIEWPORT));

    self->scrolls[GTK_ORIENTATION_HORIZONTAL] = g_object_ref(gtk_scrollable_get_hadjustment(viewport));
    self->scrolls[GTK_ORIENTATION_VERTICAL] = g_object_ref(gtk_scrollable_get_vadjustment(viewport));
    for (guint i = 0; i < G_N_ELEMENTS(self->scrolls); i++)
        g_signal_connect_swapped(self->scrolls[i], "value-changed", G_CALLBACK(gtk_widget_queue_allocate),
                                 self);
    GTK_WIDGET_CLASS(adj_pin_parent_class)->map(widget);
}

static void adj_pin_unmap(GtkWidget *widget)
{
    AdjPin *self = ADJ_PIN(widget);

    for (guint i = 0; i < G_N_ELEMENTS(self->scrolls); i++) {
        g_signal_handlers_disconnect_by_data(self->scrolls[i], self);
        g_clear_object(&self->scrolls[i]);
    }
    GTK_WIDGET_CLASS(adj_pin_parent_class)->unmap(widget);
}

static void adj_pin_dispose(GObject *object)
{
    adj_part_empty(GTK_WIDGET(object));
    G_OBJECT_CLASS(adj_pin_parent_class)->dispose(object);
}

static void adj_pin_class_init(AdjPinClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = adj_pin_dispose;
    widget_class->measure = adj_pin_measure;
    widget_class->size_allocate = adj_pin_size_allocate;
    widget_class->get_request_mode = adj_pin_get_request_mode;
    widget_class->map = adj_pin_map;
    widget_class->unmap = adj_pin_unmap;
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void adj_pin_init(AdjPin *self)
{
}

GtkWidget *adj_pin_new(GtkWidget *child, AdjPinEdges edges)
{
    AdjPin *self = g_object_new(ADJ_TYPE_PIN, NULL);
    GtkWidget *backing = g_object_new(ADW_TYPE_BIN, "child", child, NULL);

    self->edges = edges;
    gtk_widget_add_css_class(backing, "background");
    gtk_widget_set_parent(backing, GTK_WIDGET(self));
    return GTK_WIDGET(self);
}
