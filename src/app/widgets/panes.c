#include "app/widgets/panes.h"

#include "app/widgets/widgets.h"

struct _AdjPanes {
    GtkWidget parent_instance;

    AdjPane *wanted; /* the last that was asked for, or NULL */
};

typedef struct {
    AdjPane *pane;
    int useful;
    int tab_width;
    int width;
    gboolean is_open;
    gboolean is_placed; /* its width is settled */
} Slot;

static void adj_panes_buildable_init(GtkBuildableIface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(AdjPanes, adj_panes, GTK_TYPE_WIDGET,
                              G_IMPLEMENT_INTERFACE(GTK_TYPE_BUILDABLE, adj_panes_buildable_init))

static int least(gpointer widget, GtkOrientation orientation, int for_size)
{
    int size = 0;

    gtk_widget_measure(widget, orientation, for_size, &size, NULL, NULL, NULL);
    return size;
}

static gboolean has_content(AdjPane *pane)
{
    GtkWidget *content = adw_bin_get_child(ADW_BIN(pane));

    return content && gtk_widget_get_visible(content);
}

/* All folded. */
static GArray *list_slots(GtkWidget *widget)
{
    GArray *slots = g_array_new(FALSE, FALSE, sizeof(Slot));

    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child)) {
        if (!ADJ_IS_PANE(child) || !has_content(ADJ_PANE(child)))
            continue;

        Slot slot = {.pane = ADJ_PANE(child), .useful = adj_pane_get_useful_width(ADJ_PANE(child))};
        slot.tab_width = least(adj_pane_get_tab(slot.pane), GTK_ORIENTATION_HORIZONTAL, -1);
        g_array_append_val(slots, slot);
    }
    return slots;
}

static int width_of_tabs(const GArray *slots)
{
    int width = 0;

    for (guint i = 0; i < slots->len; i++)
        width += g_array_index(slots, Slot, i).tab_width;
    return width;
}

static int claim_of(const AdjPanes *self, const Slot *slot)
{
    return slot->pane == self->wanted ? G_MAXINT : adj_pane_get_share(slot->pane);
}

/* Of those that are folded and would fit in so much more room. */
static Slot *next_to_open(const AdjPanes *self, GArray *slots, int room)
{
    Slot *best = NULL;

    for (guint i = 0; i < slots->len; i++) {
        Slot *slot = &g_array_index(slots, Slot, i);

        if (!slot->is_open && slot->useful - slot->tab_width <= room &&
            (!best || claim_of(self, slot) > claim_of(self, best)))
            best = slot;
    }
    return best;
}

static void open_what_fits(const AdjPanes *self, GArray *slots, int width)
{
    int room = width - width_of_tabs(slots);

    for (Slot *slot = next_to_open(self, slots, G_MAXINT); slot; slot = next_to_open(self, slots, room)) {
        slot->is_open = TRUE;
        room -= slot->useful - slot->tab_width;
    }
}

/* Divides by shares what the placed slots leave. FALSE if that would starve a pane, which is then placed at
 * its useful width. The last pane to be placed takes all that is left. */
static gboolean divide(GArray *slots, int width)
{
    int shares = 0;
    int n_left = 0;

    for (guint i = 0; i < slots->len; i++) {
        const Slot *slot = &g_array_index(slots, Slot, i);

        width -= slot->is_placed ? slot->width : 0;
        shares += slot->is_placed ? 0 : adj_pane_get_share(slot->pane);
        n_left += !slot->is_placed;
    }
    for (guint i = 0; i < slots->len; i++) {
        Slot *slot = &g_array_index(slots, Slot, i);
        if (slot->is_placed)
            continue;

        slot->width = --n_left == 0 ? width : width * adj_pane_get_share(slot->pane) / MAX(shares, 1);
        width -= slot->width;
        shares -= adj_pane_get_share(slot->pane);
    }
    for (guint i = 0; i < slots->len; i++)
        n_left += !g_array_index(slots, Slot, i).is_placed;
    for (guint i = 0; i < slots->len && n_left > 1; i++) {
        Slot *slot = &g_array_index(slots, Slot, i);

        if (!slot->is_placed && slot->width < slot->useful) {
            slot->width = slot->useful;
            slot->is_placed = TRUE;
            return FALSE;
        }
    }
    return TRUE;
}

static void show_slot(const Slot *slot, const GtkAllocation *place)
{
    GtkWidget *tab = adj_pane_get_tab(slot->pane);

    gtk_widget_set_child_visible(GTK_WIDGET(slot->pane), slot->is_open);
    gtk_widget_set_child_visible(tab, !slot->is_open);
    gtk_accessible_update_state(GTK_ACCESSIBLE(tab), GTK_ACCESSIBLE_STATE_HIDDEN, slot->is_open, -1);
    gtk_widget_size_allocate(slot->is_open ? GTK_WIDGET(slot->pane) : tab, place, -1);
}

static void adj_panes_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    g_autoptr(GArray) slots = list_slots(widget);
    gboolean mirrored = gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL;
    int x = 0;

    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        if (ADJ_IS_PANE(child) && !has_content(ADJ_PANE(child)))
            show_slot(&(Slot){.pane = ADJ_PANE(child), .is_open = TRUE}, &(GtkAllocation){0, 0, 0, height});
    open_what_fits(ADJ_PANES(widget), slots, width);
    for (guint i = 0; i < slots->len; i++) {
        Slot *slot = &g_array_index(slots, Slot, i);

        slot->is_placed = !slot->is_open;
        slot->width = slot->tab_width;
    }
    while (!divide(slots, width))
        continue;
    for (guint i = 0; i < slots->len; i++) {
        const Slot *slot = &g_array_index(slots, Slot, i);

        show_slot(slot, &(GtkAllocation){mirrored ? width - x - slot->width : x, 0, slot->width, height});
        x += slot->width;
    }
}

/* The size is the same whichever pane is open, so that unfolding one never moves the window. */
static void adj_panes_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                              int *natural, int *minimum_baseline, int *natural_baseline)
{
    g_autoptr(GArray) slots = list_slots(widget);

    *minimum = 0;
    for (guint i = 0; i < slots->len; i++) {
        const Slot *slot = &g_array_index(slots, Slot, i);
        int size = orientation == GTK_ORIENTATION_VERTICAL
                       ? least(slot->pane, orientation, slot->useful)
                       : least(slot->pane, orientation, -1) + width_of_tabs(slots) - slot->tab_width;

        *minimum = MAX(*minimum, size);
    }
    *natural = *minimum;
}

static void want(AdjPanes *self, AdjPane *pane)
{
    self->wanted = pane;
    if (!gtk_widget_get_child_visible(GTK_WIDGET(pane)))
        gtk_widget_queue_allocate(GTK_WIDGET(self));
}

static void adj_panes_set_focus_child(GtkWidget *widget, GtkWidget *child)
{
    if (ADJ_IS_PANE(child))
        want(ADJ_PANES(widget), ADJ_PANE(child));
    GTK_WIDGET_CLASS(adj_panes_parent_class)->set_focus_child(widget, child);
}

/* The tab is about to go, so the focus that it has goes into its pane. */
static gboolean enter_pane(GtkWidget *pane, GdkFrameClock *clock, gpointer unused)
{
    if (gtk_widget_has_focus(adj_pane_get_tab(ADJ_PANE(pane))) ||
        !gtk_root_get_focus(gtk_widget_get_root(pane)))
        gtk_widget_child_focus(pane, GTK_DIR_TAB_FORWARD);
    return G_SOURCE_REMOVE;
}

static void on_tab_clicked(GtkWidget *pane)
{
    GtkWidget *self = gtk_widget_get_parent(pane);

    want(ADJ_PANES(self), ADJ_PANE(pane));
    gtk_widget_set_child_visible(pane, TRUE);
    gtk_widget_add_tick_callback(pane, enter_pane, NULL, NULL);
}

static void adj_panes_dispose(GObject *object)
{
    ADJ_PANES(object)->wanted = NULL;
    adj_part_empty(GTK_WIDGET(object));
    G_OBJECT_CLASS(adj_panes_parent_class)->dispose(object);
}

static void adj_panes_class_init(AdjPanesClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = adj_panes_dispose;
    widget_class->measure = adj_panes_measure;
    widget_class->size_allocate = adj_panes_size_allocate;
    widget_class->set_focus_child = adj_panes_set_focus_child;
    gtk_widget_class_set_css_name(widget_class, "panes");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
    g_type_ensure(ADJ_TYPE_PANE);
}

static void adj_panes_init(AdjPanes *self)
{
    g_object_set(self, "hexpand", TRUE, "vexpand", TRUE, NULL);
}

static void adj_panes_add_child(GtkBuildable *buildable, GtkBuilder *builder, GObject *child,
                                const char *type)
{
    adj_panes_append(ADJ_PANES(buildable), ADJ_PANE(child));
}

static void adj_panes_buildable_init(GtkBuildableIface *iface)
{
    iface->add_child = adj_panes_add_child;
}

void adj_panes_append(AdjPanes *self, AdjPane *pane)
{
    GtkWidget *tab = adj_pane_get_tab(pane);

    gtk_widget_set_parent(tab, GTK_WIDGET(self));
    gtk_widget_set_parent(GTK_WIDGET(pane), GTK_WIDGET(self));
    gtk_widget_set_child_visible(tab, FALSE);
    g_signal_connect_swapped(tab, "clicked", G_CALLBACK(on_tab_clicked), pane);
}

void adj_panes_reveal(GtkWidget *widget)
{
    GtkWidget *pane = gtk_widget_get_ancestor(widget, ADJ_TYPE_PANE);

    want(ADJ_PANES(gtk_widget_get_parent(pane)), ADJ_PANE(pane));
}
