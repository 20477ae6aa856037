#include "app/order/mend-bar.h"

#include "app/widgets/parts.h"
#include "session/order/mend.h"

struct _AdjMendBar {
    AdwBin parent_instance;

    GtkLabel *count;
    GtkLabel *present;
    GtkWidget *edit;
    GtkButton *give_all;

    AdjPending *pending;
};

G_DEFINE_FINAL_TYPE(AdjMendBar, adj_mend_bar, ADW_TYPE_BIN)

static void on_changed(AdjMendBar *self)
{
    guint waiting = adj_history_n_waiting(adj_pending_get_context(self->pending)->history);

    gtk_widget_set_visible(GTK_WIDGET(self), waiting > 0);
    if (waiting == 0)
        return;

    g_auto(AdjMendProgress) progress = adj_mend_progress(self->pending);

    gtk_label_set_text(self->count, progress.count);
    gtk_label_set_text(self->present, progress.present);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->present), progress.present);
    gtk_widget_set_visible(self->edit, progress.can_edit);
    gtk_button_set_label(self->give_all, progress.give_all);
}

static void on_edit(AdjMendBar *self)
{
    adj_mend_edit(self->pending);
}

static void on_drop(AdjMendBar *self)
{
    adj_mend_drop(self->pending);
}

/* A button waits a moment between its key and its click, and what he typed meanwhile would be lost. */
static gboolean click_at_once(GtkButton *button)
{
    g_signal_emit_by_name(button, "clicked");
    return TRUE;
}

static void adj_mend_bar_class_init(AdjMendBarClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    gtk_widget_class_set_css_name(widget_class, "mendbar");
    gtk_widget_class_set_template_from_resource(widget_class, ADJ_UI("order/mend-bar.ui"));
    gtk_widget_class_bind_template_child(widget_class, AdjMendBar, count);
    gtk_widget_class_bind_template_child(widget_class, AdjMendBar, present);
    gtk_widget_class_bind_template_child(widget_class, AdjMendBar, edit);
    gtk_widget_class_bind_template_child(widget_class, AdjMendBar, give_all);
    gtk_widget_class_bind_template_callback(widget_class, on_edit);
    gtk_widget_class_bind_template_callback(widget_class, on_drop);
    gtk_widget_class_bind_template_callback(widget_class, click_at_once);
}

static void adj_mend_bar_init(AdjMendBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void adj_mend_bar_set_pending(AdjMendBar *self, AdjPending *pending)
{
    self->pending = pending;
    g_signal_connect_object(pending, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
    on_changed(self);
}
