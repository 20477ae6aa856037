#include "app/widgets/split-box.h"

#include "app/widgets/parts.h"

enum { MOST_PANES = 4 };
enum { PROP_SHARES = 1, PROP_ORIENTATION };

struct _AdjSplitBox {
    GtkWidget parent_instance;

    GtkOrientation orientation;
    int shares[MOST_PANES];
};

G_DEFINE_FINAL_TYPE(AdjSplitBox, adj_split_box, GTK_TYPE_WIDGET)

typedef struct {
    GtkWidget *widget;
    int share; /* 0 once it is held at its least size */
    int size;
} Pane;

/* Those on show, each at its least size. `breadth` is the width of panes that stand one above another. */
static guint list_panes(AdjSplitBox *self, int breadth, Pane *panes)
{
    GtkWidget *child = gtk_widget_get_first_child(GTK_WIDGET(self));
    guint count = 0;

    for (guint i = 0; child && i < MOST_PANES; i++, child = gtk_widget_get_next_sibling(child)) {
        if (!gtk_widget_should_layout(child))
            continue;
        Pane *pane = &panes[count++];
        *pane = (Pane){.widget = child, .share = self->shares[i]};
        gtk_widget_measure(child, self->orientation,
                           self->orientation == GTK_ORIENTATION_VERTICAL ? breadth : -1, &pane->size, NULL,
                           NULL, NULL);
    }
    return count;
}

static void share_out(Pane *panes, guint count, int room)
{
    int shares = 0;

    for (guint i = 0; i < count; i++) {
        shares += panes[i].share;
        room -= panes[i].share == 0 ? panes[i].size : 0;
    }
    for (guint pass = 0; pass < count; pass++) {
        for (guint i = 0; i < count; i++) {
            if (panes[i].share > 0 && room * panes[i].share < panes[i].size * shares) {
                room -= panes[i].size;
                shares -= panes[i].share;
                panes[i].share = 0;
            }
        }
    }
    for (guint i = 0; i < count && shares > 0; i++) {
        if (panes[i].share == 0)
            continue;
        panes[i].size = room * panes[i].share / shares;
        room -= panes[i].size;
        shares -= panes[i].share;
    }
}

static void adj_split_box_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                                  int *natural, int *minimum_baseline, int *natural_baseline)
{
    AdjSplitBox *self = ADJ_SPLIT_BOX(widget);
    gboolean is_along = orientation == self->orientation;
    gboolean has_width = orientation == GTK_ORIENTATION_VERTICAL && for_size >= 0;
    Pane panes[MOST_PANES];
    guint count = list_panes(self, has_width ? for_size : -1, panes);

    if (has_width && !is_along)
        share_out(panes, count, for_size);
    *minimum = 0;
    for (guint i = 0; i < count; i++) {
        int least = panes[i].size;
        if (!is_along)
            gtk_widget_measure(panes[i].widget, orientation, has_width ? panes[i].size : -1, &least, NULL,
                               NULL, NULL);
        *minimum = is_along ? *minimum + least : MAX(*minimum, least);
    }
    *natural = *minimum;
}

static void adj_split_box_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    AdjSplitBox *self = ADJ_SPLIT_BOX(widget);
    gboolean is_across = self->orientation == GTK_ORIENTATION_HORIZONTAL;
    gboolean mirrored = gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL;
    Pane panes[MOST_PANES];
    guint count = list_panes(self, width, panes);
    int at = 0;

    share_out(panes, count, is_across ? width : height);
    for (guint i = 0; i < count; at += panes[i++].size) {
        int size = panes[i].size;
        GtkAllocation place = is_across ? (GtkAllocation){mirrored ? width - at - size : at, 0, size, height}
                                        : (GtkAllocation){0, at, width, size};
        gtk_widget_size_allocate(panes[i].widget, &place, -1);
    }
}

static GtkSizeRequestMode adj_split_box_get_request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void adj_split_box_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    AdjSplitBox *self = ADJ_SPLIT_BOX(object);

    if (id == PROP_ORIENTATION) {
        self->orientation = g_value_get_enum(value);
    } else {
        g_auto(GStrv) numbers = g_strsplit(g_value_get_string(value), " ", MOST_PANES);
        for (guint i = 0; numbers[i]; i++)
            self->shares[i] = (int) g_ascii_strtoll(numbers[i], NULL, 10);
    }
    gtk_widget_queue_resize(GTK_WIDGET(self));
}

static void adj_split_box_dispose(GObject *object)
{
    adj_part_empty(GTK_WIDGET(object));
    G_OBJECT_CLASS(adj_split_box_parent_class)->dispose(object);
}

static void adj_split_box_class_init(AdjSplitBoxClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

    object_class->dispose = adj_split_box_dispose;
    object_class->set_property = adj_split_box_set_property;
    widget_class->measure = adj_split_box_measure;
    widget_class->size_allocate = adj_split_box_size_allocate;
    widget_class->get_request_mode = adj_split_box_get_request_mode;
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
    g_object_class_install_property(object_class, PROP_SHARES,
                                    g_param_spec_string("shares", NULL, NULL, "", flags));
    g_object_class_install_property(object_class, PROP_ORIENTATION,
                                    g_param_spec_enum("orientation", NULL, NULL, GTK_TYPE_ORIENTATION,
                                                      GTK_ORIENTATION_HORIZONTAL, flags));
}

static void adj_split_box_init(AdjSplitBox *self)
{
}
