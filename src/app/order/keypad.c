#include "app/order/keypad.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/parts.h"
#include "app/widgets/wrap.h"
#include "session/order/keying.h"

enum { CUE_CHARACTERS = 5, FIGURE_CHARACTERS = 3 };

struct _AdjKeypad {
    GtkBox parent_instance;

    AdjPending *pending;
    AdjDice dice;
    GtkLabel *cue;
    GtkLabel *figures;
    GtkWidget *clear;
};

G_DEFINE_FINAL_TYPE(AdjKeypad, adj_keypad, GTK_TYPE_BOX)

static void refresh(AdjKeypad *self)
{
    AdjKeying keying = adj_keying_describe(self->pending, self->dice);

    gtk_label_set_text(self->cue, keying.cue);
    gtk_label_set_text(self->figures, keying.figures);
    gtk_widget_set_sensitive(self->clear, keying.can_clear);
}

static void press(GtkWidget *widget, const char *action, GVariant *digit)
{
    /* An answer brings the next prompt, which may have no use for this keypad. */
    g_autoptr(AdjKeypad) self = g_object_ref(ADJ_KEYPAD(widget));

    adj_keying_press(self->pending, self->dice, g_variant_get_int32(digit));
}

static void on_next_die(AdjKeypad *self)
{
    adj_keying_next_die(self->pending);
}

static void on_clear(AdjKeypad *self)
{
    adj_pending_set_typed(self->pending, "");
}

static GtkWidget *new_keys(int lowest, int highest)
{
    GtkWidget *keys = adj_wrap_new(2, 2);

    for (int digit = lowest; digit <= highest; digit++) {
        g_autofree char *text = g_strdup_printf("%d", digit);
        GtkWidget *key = adj_part_button(text, "answer");

        gtk_actionable_set_action_target(GTK_ACTIONABLE(key), "i", digit);
        gtk_actionable_set_action_name(GTK_ACTIONABLE(key), "keypad.press");
        adj_wrap_append(ADJ_WRAP(keys), key);
    }
    return keys;
}

static void adj_keypad_finalize(GObject *object)
{
    g_object_unref(ADJ_KEYPAD(object)->pending);
    G_OBJECT_CLASS(adj_keypad_parent_class)->finalize(object);
}

static void adj_keypad_class_init(AdjKeypadClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = adj_keypad_finalize;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "keypad");
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "keypad.press", "i", press);
}

static void adj_keypad_init(AdjKeypad *self)
{
    /* Fixed widths keep the keys still between one click and the next. */
    self->cue = GTK_LABEL(adj_part_label(NULL, "need"));
    gtk_label_set_width_chars(self->cue, CUE_CHARACTERS);
    self->figures = g_object_new(GTK_TYPE_LABEL, "width-chars", FIGURE_CHARACTERS, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->figures), "figures");
    self->clear = adj_part_icon_button("edit-clear-symbolic", _("Clear"));
    gtk_widget_add_css_class(self->clear, "flat");
    gtk_widget_add_css_class(self->clear, "answer");
    g_signal_connect_swapped(self->clear, "clicked", G_CALLBACK(on_clear), self);

    gtk_box_set_spacing(GTK_BOX(self), 4);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->cue));
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->figures));
    gtk_box_append(GTK_BOX(self), self->clear);
}

static GtkWidget *new_next_die_key(AdjKeypad *self)
{
    GtkWidget *key = adj_part_button("+", "answer");

    adj_part_name(key, _("Next die"));
    adj_part_tip(key, _("Next Die (+)"));
    g_signal_connect_swapped(key, "clicked", G_CALLBACK(on_next_die), self);
    return key;
}

GtkWidget *adj_keypad_new(AdjPending *pending, AdjDice dice, gboolean takes_faces)
{
    AdjKeypad *self = g_object_new(ADJ_TYPE_KEYPAD, NULL);
    AdjKeying keying = adj_keying_describe(pending, dice);
    GtkWidget *keys = new_keys(keying.lowest_key, keying.highest_key);

    if (takes_faces)
        adj_wrap_append(ADJ_WRAP(keys), new_next_die_key(self));
    self->pending = g_object_ref(pending);
    self->dice = dice;
    gtk_box_insert_child_after(GTK_BOX(self), keys, GTK_WIDGET(self->cue));
    g_signal_connect_object(pending, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    refresh(self);
    return GTK_WIDGET(self);
}
