#include "app/log/log-page.h"

#include <glib/gi18n-lib.h>

#include "app/help/topics.h"
#include "app/log/log-row.h"
#include "app/order/working-view.h"
#include "app/widgets/account-view.h"
#include "app/widgets/direct-order.h"
#include "app/widgets/paged-text.h"
#include "app/widgets/panes.h"
#include "app/widgets/strength-plot.h"
#include "app/widgets/widgets.h"
#include "engine/army/tally.h"
#include "session/log/log-entry.h"

struct _AdjLogPage {
    AdwBin parent_instance;

    GtkStack *stack;
    GtkEditable *search;
    GtkDropDown *turn;
    GtkStringList *turns;
    GtkWidget *searching;
    GtkStack *list_stack;
    GtkListView *list;
    GtkSingleSelection *selection;
    GtkWidget *detail;
    GtkLabel *when;
    AdjAccountView *account;
    AdjPagedText *warnings;
    AdjPagedText *order;
    GtkLabel *fate;
    GtkWidget *mend;
    GtkButton *travel;
    AdjWorkingView *working;
    AdjPagedText *changes;
    GtkLabel *plot_title;
    AdjStrengthPlot *plot;

    AdjGame *game;
    AdjLogModel *model;
    GtkFilterListModel *rows; /* searched a part at a time while the main loop is idle */
    GPtrArray *bound;         /* the GtkListItem that have an item */
    gboolean stale;           /* the game changed while the page was out of sight */
};

G_DEFINE_FINAL_TYPE(AdjLogPage, adj_log_page, ADW_TYPE_BIN)

static const AdjContext *context_of(AdjLogPage *self)
{
    return adj_game_context(self->game);
}

static void show_row(gpointer list_item, gpointer data)
{
    adj_log_row_show(ADJ_LOG_ROW(gtk_list_item_get_child(list_item)), context_of(data),
                     gtk_list_item_get_item(list_item));
}

static void on_setup(AdjLogPage *self, GtkListItem *list_item)
{
    gtk_list_item_set_child(list_item, g_object_new(ADJ_TYPE_LOG_ROW, NULL));
}

static void on_bind(AdjLogPage *self, GtkListItem *list_item)
{
    g_ptr_array_add(self->bound, list_item);
    show_row(list_item, self);
}

static void on_unbind(AdjLogPage *self, GtkListItem *list_item)
{
    g_ptr_array_remove_fast(self->bound, list_item);
}

static void show_detail(AdjLogPage *self)
{
    if (self->stale || !self->model)
        return;

    const AdjLogItem *item = gtk_single_selection_get_selected_item(self->selection);
    gtk_widget_set_visible(self->detail, item != NULL);
    if (!item)
        return;

    const AdjContext *context = context_of(self);
    g_auto(AdjLogDetail) detail = adj_log_detail(context, item->entry, item->index);
    g_auto(AdjLogTravel) travel = adj_log_travel(context->history, item->index);

    gtk_label_set_text(self->when, detail.when);
    adj_account_view_show(self->account, detail.account);
    adj_paged_text_say(self->order, detail.order);
    adj_paged_text_say(self->warnings, detail.warnings);
    adj_paged_text_say(self->changes, detail.changes);
    adj_working_view_show(self->working, context, item->entry);
    adj_part_say(self->fate, detail.fate);
    gtk_widget_set_visible(self->mend, detail.can_mend);
    gtk_button_set_label(self->travel, travel.label);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->travel), travel.help);
}

void adj_log_page_mend(AdjLogPage *self)
{
    const AdjLogItem *item = gtk_single_selection_get_selected_item(self->selection);

    if (item)
        gtk_widget_activate_action(GTK_WIDGET(self), "game.mend", "u", item->index + 1);
}

/* Up and Down choose an entry while the search keeps the keyboard. */
static gboolean on_search_key(AdjLogPage *self, guint key)
{
    if (key != GDK_KEY_Up && key != GDK_KEY_Down)
        return GDK_EVENT_PROPAGATE;

    guint chosen = gtk_single_selection_get_selected(self->selection);
    guint next = key == GDK_KEY_Down ? chosen + 1 : chosen - 1;

    if (next < g_list_model_get_n_items(G_LIST_MODEL(self->selection))) {
        gtk_single_selection_set_selected(self->selection, next);
        gtk_widget_activate_action(GTK_WIDGET(self->list), "list.scroll-to-item", "u", next);
    }
    return GDK_EVENT_STOP;
}

static void on_travel(AdjLogPage *self)
{
    const AdjLogItem *item = gtk_single_selection_get_selected_item(self->selection);
    g_auto(AdjLogTravel) travel = adj_log_travel(context_of(self)->history, item->index);

    adj_direct_order_or_tell(GTK_WIDGET(self), self->game, travel.order);
}

static void show_progress(AdjLogPage *self)
{
    gboolean searching = gtk_filter_list_model_get_pending(self->rows) > 0;
    gboolean found = g_list_model_get_n_items(G_LIST_MODEL(self->rows)) > 0;

    gtk_widget_set_visible(self->searching, searching);
    gtk_stack_set_visible_child_name(self->list_stack, found || searching ? "list" : "nothing");
}

static void show_latest(AdjLogPage *self)
{
    if (g_list_model_get_n_items(G_LIST_MODEL(self->selection)) == 0)
        return;
    gtk_single_selection_set_selected(self->selection, 0);
    gtk_widget_activate_action(GTK_WIDGET(self->list), "list.scroll-to-item", "u", 0);
}

static gboolean is_found(gpointer item, gpointer model)
{
    return adj_log_model_finds(model, item);
}

static void on_search_changed(AdjLogPage *self)
{
    if (!self->model)
        return;

    g_autoptr(GtkCustomFilter) filter = NULL;
    int turn = (int) gtk_drop_down_get_selected(self->turn);

    if (adj_log_model_search(self->model, gtk_editable_get_text(self->search), turn))
        filter = gtk_custom_filter_new(is_found, self->model, NULL);
    gtk_filter_list_model_set_filter(self->rows, GTK_FILTER(filter));
    show_latest(self);
    show_progress(self);
}

static void on_search_stopped(AdjLogPage *self)
{
    if (*gtk_editable_get_text(self->search))
        gtk_editable_set_text(self->search, "");
    else
        gtk_widget_activate_action(GTK_WIDGET(self), "game.table", NULL);
}

/* A turn's place in the list is its number, after All Turns. */
static void list_turns(AdjLogPage *self)
{
    int last = adj_log_last_turn(context_of(self));

    for (int turn = (int) g_list_model_get_n_items(G_LIST_MODEL(self->turns)); turn <= last; turn++)
        gtk_string_list_take(self->turns, adj_log_turn_title(turn));
}

static void show_game(AdjLogPage *self)
{
    const AdjContext *context = context_of(self);

    self->stale = FALSE;
    gtk_stack_set_visible_child_name(self->stack, adj_history_length(context->history) > 0 ? "log" : "empty");
    g_ptr_array_foreach(self->bound, show_row, self);
    list_turns(self);
    show_detail(self);
    show_progress(self);
    if (adj_tally_counting(context) == ADJ_IN_UNITS)
        gtk_label_set_text(self->plot_title, _("Units by Turn"));
    adj_strength_plot_show(self->plot, context);
}

static void adj_log_page_map(GtkWidget *widget)
{
    AdjLogPage *self = ADJ_LOG_PAGE(widget);

    if (self->stale) {
        show_latest(self);
        show_game(self);
    }
    GTK_WIDGET_CLASS(adj_log_page_parent_class)->map(widget);
}

static gboolean adj_log_page_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(ADJ_LOG_PAGE(widget)->search));
}

static void adj_log_page_dispose(GObject *object)
{
    AdjLogPage *self = ADJ_LOG_PAGE(object);
    g_autoptr(AdjLogModel) model = g_steal_pointer(&self->model);

    if (model) {
        g_signal_handlers_disconnect_by_data(self->rows, self);
        gtk_single_selection_set_model(self->selection, NULL);
        gtk_filter_list_model_set_model(self->rows, NULL);
        g_clear_object(&self->rows);
    }
    G_OBJECT_CLASS(adj_log_page_parent_class)->dispose(object);
}

static void adj_log_page_finalize(GObject *object)
{
    g_ptr_array_unref(ADJ_LOG_PAGE(object)->bound);
    G_OBJECT_CLASS(adj_log_page_parent_class)->finalize(object);
}

static void bind_template(GtkWidgetClass *widget_class)
{
    g_type_ensure(ADJ_TYPE_ACCOUNT_VIEW);
    g_type_ensure(ADJ_TYPE_STRENGTH_PLOT);
    g_type_ensure(ADJ_TYPE_PAGED_TEXT);
    g_type_ensure(ADJ_TYPE_WORKING_VIEW);
    g_type_ensure(ADJ_TYPE_PANES);
    gtk_widget_class_set_template_from_resource(widget_class, ADJ_UI("log/log-page.ui"));
    gtk_widget_class_bind_template_child(widget_class, AdjLogPage, stack);
    gtk_widget_class_bind_template_child(widget_class, AdjLogPage, search);
    gtk_widget_class_bind_template_child(widget_class, AdjLogPage, turn);
    gtk_widget_class_bind_template_child(widget_class, AdjLogPage, turns);
    gtk_widget_class_bind_template_child(widget_class, AdjLogPage, searching);
    gtk_widget_class_bind_template_child(widget_class, AdjLogPage, list_stack);
    gtk_widget_class_bind_template_child(widget_class, AdjLogPage, list);
    gtk_widget_class_bind_template_child(widget_class, AdjLogPage, selection);
    gtk_widget_class_bind_template_child(widget_class, AdjLogPage, detail);
    gtk_widget_class_bind_template_child(widget_class, AdjLogPage, when);
    gtk_widget_class_bind_template_child(widget_class, AdjLogPage, account);
    gtk_widget_class_bind_template_child(widget_class, AdjLogPage, warnings);
    gtk_widget_class_bind_template_child(widget_class, AdjLogPage, order);
    gtk_widget_class_bind_template_child(widget_class, AdjLogPage, travel);
    gtk_widget_class_bind_template_child(widget_class, AdjLogPage, fate);
    gtk_widget_class_bind_template_child(widget_class, AdjLogPage, mend);
    gtk_widget_class_bind_template_child(widget_class, AdjLogPage, working);
    gtk_widget_class_bind_template_child(widget_class, AdjLogPage, changes);
    gtk_widget_class_bind_template_child(widget_class, AdjLogPage, plot_title);
    gtk_widget_class_bind_template_child(widget_class, AdjLogPage, plot);
    gtk_widget_class_bind_template_callback(widget_class, on_setup);
    gtk_widget_class_bind_template_callback(widget_class, on_bind);
    gtk_widget_class_bind_template_callback(widget_class, on_unbind);
    gtk_widget_class_bind_template_callback(widget_class, on_travel);
    gtk_widget_class_bind_template_callback(widget_class, on_search_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_search_stopped);
    gtk_widget_class_bind_template_callback(widget_class, show_detail);
    gtk_widget_class_bind_template_callback(widget_class, on_search_key);
}

static void adj_log_page_class_init(AdjLogPageClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = adj_log_page_dispose;
    G_OBJECT_CLASS(klass)->finalize = adj_log_page_finalize;
    GTK_WIDGET_CLASS(klass)->map = adj_log_page_map;
    adj_part_class_set_home(GTK_WIDGET_CLASS(klass), adj_log_page_grab_focus);
    bind_template(GTK_WIDGET_CLASS(klass));
}

static void adj_log_page_init(AdjLogPage *self)
{
    self->bound = g_ptr_array_new();
    gtk_widget_init_template(GTK_WIDGET(self));
    adj_help_set_topic(GTK_WIDGET(self), "window.md#log");
}

AdjLogPage *adj_log_page_new(AdjGame *game)
{
    AdjLogPage *self = g_object_new(ADJ_TYPE_LOG_PAGE, NULL);

    self->game = game;
    self->model = adj_log_model_new(adj_game_context(game));
    self->rows = gtk_filter_list_model_new(g_object_ref(adj_log_model_rows(self->model)), NULL);
    gtk_filter_list_model_set_incremental(self->rows, TRUE);
    gtk_single_selection_set_model(self->selection, G_LIST_MODEL(self->rows));
    g_signal_connect_swapped(self->rows, "notify::pending", G_CALLBACK(show_progress), self);
    show_game(self);
    return self;
}

void adj_log_page_refresh(AdjLogPage *self, const AdjRuling *ruling)
{
    self->stale = TRUE;
    adj_log_model_follow(self->model, ruling);
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        show_game(self);
}
