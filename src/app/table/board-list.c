#include "app/table/board-list.h"

#include "app/table/board-item.h"

struct _AdjBoardList {
    GtkWidget parent_instance;

    const AdjBoard *board;
    const GArray *rows; /* NULL until it is shown */
    int row_height;
    gboolean game_changed;
    GPtrArray *items; /* AdjBoardItem, from the top */
    int first;        /* the row of the first of them */
    GtkAdjustment *across;
    GtkAdjustment *down;
};

G_DEFINE_FINAL_TYPE_WITH_CODE(AdjBoardList, adj_board_list, GTK_TYPE_WIDGET,
                              G_IMPLEMENT_INTERFACE(GTK_TYPE_SCROLLABLE, NULL))

enum { PROP_HADJUSTMENT = 1, PROP_VADJUSTMENT, PROP_HSCROLL_POLICY, PROP_VSCROLL_POLICY };

static void keep_items(AdjBoardList *self, guint count)
{
    while (self->items->len > count)
        gtk_widget_unparent(g_ptr_array_steal_index(self->items, self->items->len - 1));
    while (self->items->len < count) {
        GtkWidget *item = g_object_new(ADJ_TYPE_BOARD_ITEM, NULL);

        g_ptr_array_add(self->items, item);
        gtk_widget_set_parent(item, GTK_WIDGET(self));
    }
}

/* It scrolls by whole rows, so that none is ever cut. */
static void show_rows(AdjBoardList *self, int height)
{
    int n_rows = (int) self->rows->len;
    int n_items = MIN(height / self->row_height, n_rows);
    double page = n_items * self->row_height;

    gtk_adjustment_configure(self->down, gtk_adjustment_get_value(self->down), 0, n_rows * self->row_height,
                             self->row_height, page, page);
    self->first =
        CLAMP((int) (gtk_adjustment_get_value(self->down) / self->row_height + 0.5), 0, n_rows - n_items);
    keep_items(self, (guint) n_items);
    for (int i = 0; i < n_items; i++)
        adj_board_item_show(self->items->pdata[i], self->board,
                            &g_array_index(self->rows, AdjBoardRow, self->first + i), self->game_changed);
    self->game_changed = FALSE;
}

static void adj_board_list_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    AdjBoardList *self = ADJ_BOARD_LIST(widget);

    if (!self->rows)
        return;
    show_rows(self, height);
    for (guint i = 0; i < self->items->len; i++) {
        int least = 0;

        gtk_widget_measure(self->items->pdata[i], GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
        gtk_widget_size_allocate(
            self->items->pdata[i],
            &(GtkAllocation){0, (int) i * self->row_height, MAX(width, least), self->row_height}, -1);
    }
}

/* FALSE if there is no such row. */
static gboolean focus_row(AdjBoardList *self, int row)
{
    int n_items = (int) self->items->len;

    if (row < 0 || row >= (int) self->rows->len || n_items == 0)
        return FALSE;
    gtk_adjustment_set_value(self->down, CLAMP(self->first, row - n_items + 1, row) * self->row_height);
    show_rows(self, gtk_widget_get_height(GTK_WIDGET(self)));
    return gtk_widget_grab_focus(self->items->pdata[CLAMP(row - self->first, 0, (int) self->items->len - 1)]);
}

static int focused_row(AdjBoardList *self)
{
    guint place = 0;

    g_ptr_array_find(self->items, gtk_widget_get_focus_child(GTK_WIDGET(self)), &place);
    return self->first + (int) place;
}

static gboolean adj_board_list_focus(GtkWidget *widget, GtkDirectionType direction)
{
    AdjBoardList *self = ADJ_BOARD_LIST(widget);

    if (self->items->len == 0 || gtk_widget_get_focus_child(widget))
        return FALSE;
    return gtk_widget_grab_focus(self->items->pdata[direction == GTK_DIR_UP ? self->items->len - 1 : 0]);
}

/* An arrow that has nothing to do here goes on to the next list. */
static gboolean on_key_pressed(AdjBoardList *self, guint keyval)
{
    GtkWidget *item = gtk_widget_get_focus_child(GTK_WIDGET(self));
    if (!item)
        return GDK_EVENT_PROPAGATE;

    int last = (int) self->rows->len - 1;
    switch (keyval) {
    case GDK_KEY_Up:
        return focus_row(self, focused_row(self) - 1);
    case GDK_KEY_Down:
        return focus_row(self, focused_row(self) + 1);
    case GDK_KEY_Page_Up:
        return focus_row(self, MAX(focused_row(self) - (int) self->items->len, 0));
    case GDK_KEY_Page_Down:
        return focus_row(self, MIN(focused_row(self) + (int) self->items->len, last));
    case GDK_KEY_Home:
        return focus_row(self, 0);
    case GDK_KEY_End:
        return focus_row(self, last);
    case GDK_KEY_Left:
    case GDK_KEY_Right:
        return adj_board_item_unfold(ADJ_BOARD_ITEM(item), keyval == GDK_KEY_Right);
    case GDK_KEY_Return:
    case GDK_KEY_KP_Enter:
    case GDK_KEY_space:
        adj_board_item_choose(ADJ_BOARD_ITEM(item));
        return GDK_EVENT_STOP;
    default:
        return GDK_EVENT_PROPAGATE;
    }
}

static void set_down(AdjBoardList *self, GtkAdjustment *down)
{
    if (self->down)
        g_signal_handlers_disconnect_by_data(self->down, self);
    g_set_object(&self->down, down);
    if (down)
        g_signal_connect_swapped(down, "value-changed", G_CALLBACK(gtk_widget_queue_allocate), self);
}

static void adj_board_list_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    if (id == PROP_HADJUSTMENT)
        g_set_object(&ADJ_BOARD_LIST(object)->across, g_value_get_object(value));
    else if (id == PROP_VADJUSTMENT)
        set_down(ADJ_BOARD_LIST(object), g_value_get_object(value));
}

static void adj_board_list_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    if (id == PROP_HADJUSTMENT)
        g_value_set_object(value, ADJ_BOARD_LIST(object)->across);
    else if (id == PROP_VADJUSTMENT)
        g_value_set_object(value, ADJ_BOARD_LIST(object)->down);
    else
        g_value_set_enum(value, GTK_SCROLL_MINIMUM);
}

static void adj_board_list_dispose(GObject *object)
{
    AdjBoardList *self = ADJ_BOARD_LIST(object);

    keep_items(self, 0);
    set_down(self, NULL);
    g_clear_object(&self->across);
    G_OBJECT_CLASS(adj_board_list_parent_class)->dispose(object);
}

static void adj_board_list_finalize(GObject *object)
{
    g_ptr_array_unref(ADJ_BOARD_LIST(object)->items);
    G_OBJECT_CLASS(adj_board_list_parent_class)->finalize(object);
}

static void adj_board_list_class_init(AdjBoardListClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    object_class->set_property = adj_board_list_set_property;
    object_class->get_property = adj_board_list_get_property;
    object_class->dispose = adj_board_list_dispose;
    object_class->finalize = adj_board_list_finalize;
    widget_class->size_allocate = adj_board_list_size_allocate;
    widget_class->focus = adj_board_list_focus;
    g_object_class_override_property(object_class, PROP_HADJUSTMENT, "hadjustment");
    g_object_class_override_property(object_class, PROP_VADJUSTMENT, "vadjustment");
    g_object_class_override_property(object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
    g_object_class_override_property(object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
    gtk_widget_class_set_css_name(widget_class, "boardlist");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_LIST);
}

static void adj_board_list_init(AdjBoardList *self)
{
    GtkEventController *keys = gtk_event_controller_key_new();

    self->items = g_ptr_array_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
}

void adj_board_list_show(AdjBoardList *self, const AdjBoard *board, const GArray *rows, int row_height)
{
    self->board = board;
    self->rows = rows;
    self->row_height = row_height;
    gtk_widget_queue_resize(GTK_WIDGET(self));
}

void adj_board_list_game_changed(AdjBoardList *self)
{
    self->game_changed = TRUE;
}

void adj_board_list_rewind(AdjBoardList *self)
{
    gtk_adjustment_set_value(self->down, 0);
}
