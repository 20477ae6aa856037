#include "app/order/verb-bar.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/chooser.h"
#include "app/widgets/parts.h"
#include "app/widgets/wrap.h"
#include "engine/system.h"
#include "model/text.h"

struct _AdjVerbBar {
    AdwBin parent_instance;

    GtkWidget *wrap;
    GtkWidget *more;
    AdjPending *pending;
    GPtrArray *prominent; /* AdjProcedure, one for each button */
};

G_DEFINE_FINAL_TYPE(AdjVerbBar, adj_verb_bar, ADW_TYPE_BIN)

static void start(AdjVerbBar *self, const char *verb)
{
    g_autofree char *line = g_strconcat(verb, " ", NULL);

    adj_pending_start(self->pending, line);
    adj_verb_bar_show(self, self->pending);
}

static void on_clicked(AdjVerbBar *self, GtkWidget *button)
{
    guint index = 0;

    while ((button = gtk_widget_get_prev_sibling(button)) != NULL)
        index++;
    start(self, ((const AdjProcedure *) g_ptr_array_index(self->prominent, index))->verb);
}

static GArray *search(gpointer data, const char *text)
{
    AdjVerbBar *self = data;
    g_autoptr(GPtrArray) procedures = adj_system_procedures(adj_pending_get_context(self->pending));
    g_autofree char *wanted = adj_text_fold(text);
    GArray *verbs = g_array_new(FALSE, FALSE, sizeof(AdjValue));

    for (guint i = 0; i < procedures->len; i++) {
        const AdjProcedure *procedure = g_ptr_array_index(procedures, i);
        g_autofree char *label = adj_text_fold(adj_translate(procedure->label));
        AdjValue verb = adj_word(procedure->verb);

        if (wanted[0] == '\0' ? !procedure->prominent && procedure->purpose != ADJ_FOR_ROSTER
                              : strstr(label, wanted) != NULL || strstr(procedure->verb, wanted) != NULL)
            g_array_append_val(verbs, verb);
    }
    return verbs;
}

static AdjChooserRow describe(gpointer data, AdjValue verb)
{
    AdjVerbBar *self = data;
    const AdjProcedure *procedure =
        adj_system_procedure(adj_pending_get_context(self->pending)->system, adj_value_word(verb));

    return (AdjChooserRow){.title = g_strdup(adj_translate(procedure->label)),
                           .detail = g_strdup(procedure->verb)};
}

static void choose(gpointer data, AdjValue verb)
{
    start(data, adj_value_word(verb));
}

static void on_closed(AdjVerbBar *self)
{
    adj_pending_want_keys(self->pending);
}

/* A switch can bring an order in or take it out. */
static void update_buttons(AdjVerbBar *self, const AdjContext *context)
{
    g_autoptr(GPtrArray) prominent = adj_system_procedures(context);

    for (guint i = prominent->len; i > 0; i--) {
        if (!((const AdjProcedure *) g_ptr_array_index(prominent, i - 1))->prominent)
            g_ptr_array_remove_index(prominent, i - 1);
    }
    if (self->prominent != NULL && prominent->len == self->prominent->len &&
        memcmp(prominent->pdata, self->prominent->pdata, prominent->len * sizeof(gpointer)) == 0)
        return;
    while (gtk_widget_get_first_child(self->wrap) != self->more)
        gtk_widget_unparent(gtk_widget_get_first_child(self->wrap));
    for (guint i = 0; i < prominent->len; i++) {
        const AdjProcedure *procedure = g_ptr_array_index(prominent, i);
        GtkWidget *button = adj_part_chip(adj_translate(procedure->label));

        gtk_widget_remove_css_class(button, "chip");
        gtk_widget_add_css_class(button, "flat");
        adj_part_tip(button, adj_translate(procedure->help));
        g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_clicked), self);
        gtk_widget_insert_before(button, self->wrap, self->more);
    }
    g_clear_pointer(&self->prominent, g_ptr_array_unref);
    self->prominent = g_steal_pointer(&prominent);
}

void adj_verb_bar_show(AdjVerbBar *self, AdjPending *pending)
{
    const AdjOrder *order = adj_pending_get_order(pending);
    const AdjProcedure *current = order != NULL ? order->procedure : NULL;
    gboolean under_more = current != NULL && !current->prominent;

    g_set_object(&self->pending, pending);
    update_buttons(self, adj_pending_get_context(pending));

    GtkWidget *button = gtk_widget_get_first_child(self->wrap);

    for (guint i = 0; i < self->prominent->len; i++, button = gtk_widget_get_next_sibling(button))
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button),
                                     g_ptr_array_index(self->prominent, i) == current);
    adj_part_style(self->more, "current", under_more);
}

static void adj_verb_bar_finalize(GObject *object)
{
    AdjVerbBar *self = ADJ_VERB_BAR(object);

    g_clear_object(&self->pending);
    g_clear_pointer(&self->prominent, g_ptr_array_unref);
    G_OBJECT_CLASS(adj_verb_bar_parent_class)->finalize(object);
}

static void adj_verb_bar_class_init(AdjVerbBarClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = adj_verb_bar_finalize;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "verbs");
}

static void adj_verb_bar_init(AdjVerbBar *self)
{
    static const AdjChooserSource verbs = {search, describe, choose, NULL};

    self->wrap = adj_wrap_new(2, 2);
    self->more = adj_chooser_new(_("More orders"), &verbs, self);
    adj_chooser_set_text(ADJ_CHOOSER(self->more), _("More"), TRUE);
    g_signal_connect_swapped(self->more, "closed", G_CALLBACK(on_closed), self);
    adj_wrap_append(ADJ_WRAP(self->wrap), self->more);
    adw_bin_set_child(ADW_BIN(self), self->wrap);
}
