#include "app/table/roster-view.h"

#include "app/table/roster-row.h"
#include "app/widgets/gradual-list.h"
#include "app/widgets/widgets.h"

struct _AdjRosterView {
    AdwBin parent_instance;

    GtkEditable *search;
    GtkStack *stack;
    GtkListView *list;

    const AdjContext *context;
    AdjRosterModel *model;
    GPtrArray *rows;   /* the AdjRosterRow that have an item */
    GHashTable *marks; /* key to AdjMark */
    AdjKey open;
};

G_DEFINE_FINAL_TYPE(AdjRosterView, adj_roster_view, ADW_TYPE_BIN)

static guint chosen_signal;

static void mark_row(gpointer row, gpointer data)
{
    AdjRosterView *self = data;
    AdjKey key = adj_roster_row_get_item(row)->key;
    AdjMark mark = GPOINTER_TO_UINT(g_hash_table_lookup(self->marks, GUINT_TO_POINTER(key)));

    adj_roster_row_set_mark(row, mark == ADJ_MARK_NONE && key == self->open ? ADJ_MARK_OPEN : mark);
}

static void refresh_row(gpointer row, gpointer data)
{
    AdjRosterView *self = data;
    adj_roster_row_refresh(row, self->context, !adj_roster_model_is_searching(self->model));
}

static void on_setup(AdjRosterView *self, GtkListItem *list_item)
{
    gtk_list_item_set_child(list_item, g_object_new(ADJ_TYPE_ROSTER_ROW, NULL));
}

static void on_bind(AdjRosterView *self, GtkListItem *list_item)
{
    AdjRosterRow *row = ADJ_ROSTER_ROW(gtk_list_item_get_child(list_item));

    adj_roster_row_set_item(row, gtk_list_item_get_item(list_item));
    g_ptr_array_add(self->rows, row);
    refresh_row(row, self);
    mark_row(row, self);
}

static void on_unbind(AdjRosterView *self, GtkListItem *list_item)
{
    AdjRosterRow *row = ADJ_ROSTER_ROW(gtk_list_item_get_child(list_item));

    g_ptr_array_remove_fast(self->rows, row);
    adj_roster_row_set_item(row, NULL);
}

static void on_activate(AdjRosterView *self, guint position)
{
    g_autoptr(AdjRosterItem) item = g_list_model_get_item(adj_roster_model_rows(self->model), position);
    g_signal_emit(self, chosen_signal, 0, item->key);
}

static void show_list_or_advice(AdjRosterView *self)
{
    const char *page = g_list_model_get_n_items(adj_roster_model_rows(self->model)) > 0 ? "list" : "nothing";

    gtk_stack_set_visible_child_name(
        self->stack, adj_state_next(self->context->state, NULL, ADJ_WHO_UNIT) ? page : "empty");
}

static AdjKey run_search(AdjRosterView *self)
{
    g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(self->search)));

    adj_gradual_list_restart(self->list);
    AdjKey best = adj_roster_model_search(self->model, text);

    show_list_or_advice(self);
    g_ptr_array_foreach(self->rows, refresh_row, self);
    return best;
}

static void on_search_changed(AdjRosterView *self)
{
    run_search(self);
}

static void on_search_entered(AdjRosterView *self)
{
    AdjKey best = run_search(self);
    if (best == ADJ_NO_KEY)
        return;

    gtk_editable_set_text(self->search, "");
    adj_gradual_list_show(self->list, adj_roster_model_place(self->model, best));
    g_signal_emit(self, chosen_signal, 0, best);
}

static void on_search_stopped(AdjRosterView *self)
{
    gtk_editable_set_text(self->search, "");
    gtk_widget_activate_action(GTK_WIDGET(self), "game.table", NULL);
}

static void fold_row(AdjRosterView *self, AdjRosterRow *row, gboolean folded)
{
    adj_roster_model_fold(self->model, adj_roster_row_get_item(row), folded);
    g_ptr_array_foreach(self->rows, refresh_row, self);
}

static void fold_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    AdjRosterView *self = ADJ_ROSTER_VIEW(widget);
    AdjKey key = ADJ_NO_KEY;
    gboolean folded = FALSE;

    g_variant_get(parameter, "(ub)", &key, &folded);
    for (guint i = 0; i < self->rows->len; i++) {
        if (adj_roster_row_get_item(self->rows->pdata[i])->key == key) {
            fold_row(self, self->rows->pdata[i], folded);
            return;
        }
    }
}

static gboolean on_list_key_pressed(AdjRosterView *self, guint keyval)
{
    GtkWidget *focused = gtk_widget_get_focus_child(GTK_WIDGET(self->list));

    if (keyval == GDK_KEY_Escape)
        on_search_stopped(self);
    else if (focused && (keyval == GDK_KEY_Left || keyval == GDK_KEY_Right))
        fold_row(self, ADJ_ROSTER_ROW(gtk_widget_get_first_child(focused)), keyval == GDK_KEY_Left);
    else
        return GDK_EVENT_PROPAGATE;
    return GDK_EVENT_STOP;
}

static gboolean adj_roster_view_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(ADJ_ROSTER_VIEW(widget)->search));
}

static void adj_roster_view_dispose(GObject *object)
{
    AdjRosterView *self = ADJ_ROSTER_VIEW(object);

    if (self->model)
        gtk_list_view_set_model(self->list, NULL);
    g_clear_pointer(&self->model, adj_roster_model_free);
    G_OBJECT_CLASS(adj_roster_view_parent_class)->dispose(object);
}

static void adj_roster_view_finalize(GObject *object)
{
    AdjRosterView *self = ADJ_ROSTER_VIEW(object);

    g_ptr_array_unref(self->rows);
    g_hash_table_unref(self->marks);
    G_OBJECT_CLASS(adj_roster_view_parent_class)->finalize(object);
}

static void adj_roster_view_class_init(AdjRosterViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = adj_roster_view_dispose;
    G_OBJECT_CLASS(klass)->finalize = adj_roster_view_finalize;
    adj_part_class_set_home(widget_class, adj_roster_view_grab_focus);
    chosen_signal = g_signal_new("chosen", ADJ_TYPE_ROSTER_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_UINT);

    gtk_widget_class_set_template_from_resource(widget_class, ADJ_UI("table/roster-view.ui"));
    gtk_widget_class_bind_template_child(widget_class, AdjRosterView, search);
    gtk_widget_class_bind_template_child(widget_class, AdjRosterView, stack);
    gtk_widget_class_bind_template_child(widget_class, AdjRosterView, list);
    gtk_widget_class_bind_template_callback(widget_class, on_setup);
    gtk_widget_class_bind_template_callback(widget_class, on_bind);
    gtk_widget_class_bind_template_callback(widget_class, on_unbind);
    gtk_widget_class_bind_template_callback(widget_class, on_activate);
    gtk_widget_class_bind_template_callback(widget_class, on_search_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_search_entered);
    gtk_widget_class_bind_template_callback(widget_class, on_search_stopped);
    gtk_widget_class_bind_template_callback(widget_class, on_list_key_pressed);
    gtk_widget_class_install_action(widget_class, "roster.fold", "(ub)", fold_action);
}

static void adj_roster_view_init(AdjRosterView *self)
{
    self->rows = g_ptr_array_new();
    self->marks = g_hash_table_new(NULL, NULL);
    gtk_widget_init_template(GTK_WIDGET(self));
}

void adj_roster_view_set_context(AdjRosterView *self, const AdjContext *context)
{
    g_return_if_fail(!self->model);

    self->context = context;
    self->model = adj_roster_model_new(context);
    show_list_or_advice(self);
    adj_gradual_list_set_model(self->list, adj_roster_model_rows(self->model));
}

void adj_roster_view_refresh(AdjRosterView *self, const GArray *changes)
{
    adj_roster_model_follow(self->model, changes);
    show_list_or_advice(self);
    /* A row can depend on any record, as a regiment's does on its leader; but few rows exist at a time. */
    g_ptr_array_foreach(self->rows, refresh_row, self);
}

void adj_roster_view_mark(AdjRosterView *self, const AdjOrder *order)
{
    adj_roster_find_marks(self->marks, order);
    g_ptr_array_foreach(self->rows, mark_row, self);
}

void adj_roster_view_set_open(AdjRosterView *self, AdjKey key)
{
    self->open = key;
    g_ptr_array_foreach(self->rows, mark_row, self);
}
