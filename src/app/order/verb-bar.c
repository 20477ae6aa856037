#include "app/order/verb-bar.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/chooser.h"
#include "app/widgets/parts.h"
#include "app/widgets/wrap.h"
#include "session/order/verbs.h"

struct _AdjVerbBar {
    AdwBin parent_instance;

    GtkWidget *wrap;
    GtkWidget *more;
    AdjPending *pending;
    GArray *prominent; /* AdjVerb, one for each button */
};

G_DEFINE_FINAL_TYPE(AdjVerbBar, adj_verb_bar, ADW_TYPE_BIN)

static void start(AdjVerbBar *self, const char *verb)
{
    adj_verbs_start(self->pending, verb);
    adj_verb_bar_show(self, self->pending);
}

static void on_clicked(AdjVerbBar *self, GtkWidget *button)
{
    guint index = 0;

    while ((button = gtk_widget_get_prev_sibling(button)) != NULL)
        index++;
    start(self, g_array_index(self->prominent, AdjVerb, index).verb);
}

static GArray *search(gpointer self, const char *text)
{
    return adj_verbs_search(adj_pending_get_context(ADJ_VERB_BAR(self)->pending), text);
}

static AdjChooserRow describe(gpointer self, AdjValue verb)
{
    return adj_verbs_describe(adj_pending_get_context(ADJ_VERB_BAR(self)->pending), adj_value_word(verb));
}

static void choose(gpointer data, AdjValue verb)
{
    start(data, adj_value_word(verb));
}

static void on_closed(AdjVerbBar *self)
{
    adj_pending_want_keys(self->pending);
}

static gboolean same_verbs(const GArray *a, const GArray *b)
{
    for (guint i = 0; i < a->len && i < b->len; i++) {
        if (g_array_index(a, AdjVerb, i).verb != g_array_index(b, AdjVerb, i).verb)
            return FALSE;
    }
    return a->len == b->len;
}

static void make_buttons(AdjVerbBar *self)
{
    while (gtk_widget_get_first_child(self->wrap) != self->more)
        gtk_widget_unparent(gtk_widget_get_first_child(self->wrap));
    for (guint i = 0; i < self->prominent->len; i++) {
        const AdjVerb *verb = &g_array_index(self->prominent, AdjVerb, i);
        GtkWidget *button = adj_part_chip(verb->label);

        gtk_widget_remove_css_class(button, "chip");
        gtk_widget_add_css_class(button, "flat");
        adj_part_tip(button, verb->help);
        g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_clicked), self);
        gtk_widget_insert_before(button, self->wrap, self->more);
    }
}

void adj_verb_bar_show(AdjVerbBar *self, AdjPending *pending)
{
    g_autoptr(GArray) before = g_steal_pointer(&self->prominent);

    g_set_object(&self->pending, pending);
    self->prominent = adj_verbs_prominent(pending);
    if (before == NULL || !same_verbs(before, self->prominent))
        make_buttons(self);

    GtkWidget *button = gtk_widget_get_first_child(self->wrap);

    for (guint i = 0; i < self->prominent->len; i++, button = gtk_widget_get_next_sibling(button))
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button),
                                     g_array_index(self->prominent, AdjVerb, i).is_pending);
    adj_part_style(self->more, "current", adj_verbs_other_is_pending(pending));
}

static void adj_verb_bar_finalize(GObject *object)
{
    AdjVerbBar *self = ADJ_VERB_BAR(object);

    g_clear_object(&self->pending);
    g_clear_pointer(&self->prominent, g_array_unref);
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
