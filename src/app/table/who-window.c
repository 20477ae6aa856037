#include "app/table/who-window.h"

#include "app/help/help-window.h"
#include "app/help/topics.h"
#include "app/widgets/widgets.h"
#include "session/table/who-question.h"

struct _AdjWhoWindow {
    AdwWindow parent_instance;

    GtkLabel *question;
    GtkEditable *search;
    GtkListBox *list;
    GtkButton *accept;

    AdjPending *pending;
    AdjWhoQuestion *asked;
    GArray *offered; /* AdjKey, one for each row */
};

G_DEFINE_FINAL_TYPE(AdjWhoWindow, adj_who_window, ADW_TYPE_WINDOW)

static void toggle(AdjWhoWindow *self, AdjKey key)
{
    adj_who_question_toggle(self->asked, key);
    gtk_button_set_label(self->accept, adj_who_question_answer(self->asked));
}

static void on_toggled(AdjWhoWindow *self, GtkWidget *check)
{
    GtkListBoxRow *row = GTK_LIST_BOX_ROW(gtk_widget_get_ancestor(check, GTK_TYPE_LIST_BOX_ROW));
    toggle(self, g_array_index(self->offered, AdjKey, gtk_list_box_row_get_index(row)));
}

static void offer(AdjWhoWindow *self, AdjKey key)
{
    const AdjState *state = adj_pending_get_context(self->pending)->state;
    const AdjRecord *record = adj_state_get(state, key);
    const AdjRecord *parent = adj_army_parent(state, record);
    GtkWidget *row =
        adj_plain_row_new(adj_record_short_name(record), parent ? adj_record_short_name(parent) : NULL);
    GtkWidget *check = g_object_new(GTK_TYPE_CHECK_BUTTON, "active",
                                    adj_who_question_is_chosen(self->asked, key), "can-focus", FALSE, NULL);

    adw_action_row_add_prefix(ADW_ACTION_ROW(row), adj_part_label(adj_record_label(record), "unit-label"));
    adj_row_add_control(row, check);
    g_signal_connect_object(check, "toggled", G_CALLBACK(on_toggled), self, G_CONNECT_SWAPPED);
    gtk_list_box_append(self->list, row);
}

static void on_search_changed(AdjWhoWindow *self)
{
    adj_list_box_empty(self->list);
    g_clear_pointer(&self->offered, g_array_unref);
    self->offered = adj_who_question_offer(self->asked, gtk_editable_get_text(self->search));
    for (guint i = 0; i < self->offered->len; i++)
        offer(self, g_array_index(self->offered, AdjKey, i));
}

static void on_accepted(AdjWhoWindow *self)
{
    AdjPending *pending = self->pending;
    g_autofree char *line = adj_who_question_order(self->asked);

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

    g_clear_pointer(&self->asked, adj_who_question_free);
    g_clear_pointer(&self->offered, g_array_unref);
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
    gtk_widget_init_template(GTK_WIDGET(self));
    adj_help_set_topic(GTK_WIDGET(self), "window.md#due");
}

GtkWindow *adj_who_window_new(GtkWindow *parent, AdjPending *pending, const AdjDueItem *item)
{
    AdjWhoWindow *self = g_object_new(ADJ_TYPE_WHO_WINDOW, "transient-for", parent, NULL);

    self->pending = pending;
    self->asked = adj_who_question_new(adj_pending_get_context(pending), item);
    gtk_label_set_text(self->question, item->text);
    gtk_button_set_label(self->accept, adj_who_question_answer(self->asked));
    on_search_changed(self);
    gtk_widget_grab_focus(GTK_WIDGET(self->search));
    return GTK_WINDOW(self);
}
