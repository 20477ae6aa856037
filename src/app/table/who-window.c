#include "app/table/who-window.h"

#include <glib/gi18n-lib.h>

#include "app/help/help-window.h"
#include "app/help/topics.h"
#include "app/widgets/widgets.h"
#include "engine/order/edit.h"
#include "engine/order/parse.h"
#include "engine/order/who.h"

/* The search reaches the rest. */
enum { MOST_OFFERED = 40 };

struct _AdjWhoWindow {
    AdwWindow parent_instance;

    GtkLabel *question;
    GtkEditable *search;
    GtkListBox *list;
    GtkButton *accept;

    AdjPending *pending;
    AdjOrder *order; /* with those chosen so far */
    guint slot;
    GArray *candidates; /* AdjKey */
    GArray *offered;    /* AdjKey, one for each row */
};

G_DEFINE_FINAL_TYPE(AdjWhoWindow, adj_who_window, ADW_TYPE_WINDOW)

static const AdjContext *context_of(AdjWhoWindow *self)
{
    return adj_game_context(adj_pending_get_game(self->pending));
}

static gboolean is_chosen(AdjWhoWindow *self, AdjKey key)
{
    return adj_list_contains(self->order->slots[self->slot].value, adj_key(key));
}

static void name_the_answer(AdjWhoWindow *self)
{
    gtk_button_set_label(self->accept,
                         self->order->slots[self->slot].named->len > 0 ? _("Done") : _("Nobody"));
}

static void toggle(AdjWhoWindow *self, AdjKey key)
{
    g_autofree char *line = adj_order_toggle_who(context_of(self), self->order, self->slot, key);

    adj_order_unref(self->order);
    self->order = adj_order_parse(context_of(self), line);
    name_the_answer(self);
}

static void on_toggled(AdjWhoWindow *self, GtkWidget *check)
{
    GtkListBoxRow *row = GTK_LIST_BOX_ROW(gtk_widget_get_ancestor(check, GTK_TYPE_LIST_BOX_ROW));
    toggle(self, g_array_index(self->offered, AdjKey, gtk_list_box_row_get_index(row)));
}

static void offer(AdjWhoWindow *self, AdjKey key)
{
    for (guint i = 0; i < self->offered->len; i++)
        if (g_array_index(self->offered, AdjKey, i) == key)
            return;

    const AdjState *state = context_of(self)->state;
    const AdjRecord *record = adj_state_get(state, key);
    const AdjRecord *parent = adj_army_parent(state, record);
    GtkWidget *row =
        adj_plain_row_new(adj_record_short_name(record), parent ? adj_record_short_name(parent) : NULL);
    GtkWidget *check =
        g_object_new(GTK_TYPE_CHECK_BUTTON, "active", is_chosen(self, key), "can-focus", FALSE, NULL);

    adw_action_row_add_prefix(ADW_ACTION_ROW(row), adj_part_label(adj_record_label(record), "unit-label"));
    adj_row_add_control(row, check);
    g_signal_connect_object(check, "toggled", G_CALLBACK(on_toggled), self, G_CONNECT_SWAPPED);
    gtk_list_box_append(self->list, row);
    g_array_append_val(self->offered, key);
}

static void offer_matches(AdjWhoWindow *self, const char *text)
{
    AdjWho takes = self->order->procedure->slots[self->slot].field.takes;
    g_autoptr(GPtrArray) found = adj_who_search(context_of(self)->state, text, takes);

    for (guint i = 0; i < MIN(found->len, MOST_OFFERED); i++)
        offer(self, ((const AdjRecord *) found->pdata[i])->key);
}

static void offer_candidates(AdjWhoWindow *self)
{
    const GArray *chosen = self->order->slots[self->slot].named;

    for (guint i = 0; i < chosen->len; i++)
        offer(self, g_array_index(chosen, AdjNamed, i).key);
    for (guint i = 0; i < MIN(self->candidates->len, MOST_OFFERED); i++)
        offer(self, g_array_index(self->candidates, AdjKey, i));
}

static void on_search_changed(AdjWhoWindow *self)
{
    const char *text = gtk_editable_get_text(self->search);

    adj_list_box_empty(self->list);
    g_array_set_size(self->offered, 0);
    if (*text)
        offer_matches(self, text);
    else
        offer_candidates(self);
}

static void on_accepted(AdjWhoWindow *self)
{
    AdjPending *pending = self->pending;
    g_autofree char *line = adj_order_in_full(context_of(self), self->order, NULL);

    gtk_window_destroy(GTK_WINDOW(self));
    adj_pending_give(pending, line);
}

/* A label and Enter ticks a unit; Enter alone ends the list. */
static void on_search_entered(AdjWhoWindow *self)
{
    if (!*gtk_editable_get_text(self->search)) {
        on_accepted(self);
        return;
    }
    if (self->offered->len == 0)
        return;

    toggle(self, g_array_index(self->offered, AdjKey, 0));
    gtk_editable_set_text(self->search, "");
}

static void adj_who_window_finalize(GObject *object)
{
    AdjWhoWindow *self = ADJ_WHO_WINDOW(object);

    g_clear_pointer(&self->order, adj_order_unref);
    g_clear_pointer(&self->candidates, g_array_unref);
    g_array_unref(self->offered);
    G_OBJECT_CLASS(adj_who_window_parent_class)->finalize(object);
}

static void adj_who_window_class_init(AdjWhoWindowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = adj_who_window_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, ADJ_UI("table/who-window.ui"));
    gtk_widget_class_bind_template_child(widget_class, AdjWhoWindow, question);
    gtk_widget_class_bind_template_child(widget_class, AdjWhoWindow, search);
    gtk_widget_class_bind_template_child(widget_class, AdjWhoWindow, list);
    gtk_widget_class_bind_template_child(widget_class, AdjWhoWindow, accept);
    gtk_widget_class_bind_template_callback(widget_class, on_search_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_search_entered);
    gtk_widget_class_bind_template_callback(widget_class, on_accepted);
    gtk_widget_class_bind_template_callback(widget_class, gtk_window_close);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    adj_help_install(widget_class);
}

static void adj_who_window_init(AdjWhoWindow *self)
{
    self->offered = g_array_new(FALSE, FALSE, sizeof(AdjKey));
    gtk_widget_init_template(GTK_WIDGET(self));
    adj_help_set_topic(GTK_WIDGET(self), "window.md#due");
}

GtkWindow *adj_who_window_new(GtkWindow *parent, AdjPending *pending, const AdjDueItem *item)
{
    AdjWhoWindow *self = g_object_new(ADJ_TYPE_WHO_WINDOW, "transient-for", parent, NULL);

    self->pending = pending;
    self->order = adj_order_parse(context_of(self), item->order);
    self->slot = item->asks_slot;
    self->candidates = g_array_copy(item->candidates);
    gtk_label_set_text(self->question, item->text);
    name_the_answer(self);
    offer_candidates(self);
    gtk_widget_grab_focus(GTK_WIDGET(self->search));
    return GTK_WINDOW(self);
}
