#include "app/order/situation.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/parts.h"
#include "app/widgets/wrap.h"
#include "session/order/chips.h"

struct _AdjSituation {
    AdwBin parent_instance;

    AdjWrap *wrap;
    GtkMenuButton *more;
    GtkWidget *modifier;
    GtkLabel *modifier_value;

    AdjPending *pending;
    GArray *chips;      /* AdjChip */
    GPtrArray *buttons; /* one for each */
};

G_DEFINE_FINAL_TYPE(AdjSituation, adj_situation, ADW_TYPE_BIN)

static guint input_chosen_signal;

static void on_chip(AdjSituation *self, const GtkWidget *button)
{
    guint index;

    if (g_ptr_array_find(self->buttons, button, &index)) {
        AdjChip chip = g_array_index(self->chips, AdjChip, index);

        adj_chips_toggle(self->pending, chip.id, chip.subject);
    }
}

static void give_word(GtkWidget *widget, const char *action, GVariant *parameter)
{
    const char *id;
    guint32 subject;

    g_variant_get(parameter, "(&su)", &id, &subject);
    adj_chips_toggle(ADJ_SITUATION(widget)->pending, id, subject);
}

static void choose_input(GtkWidget *widget, const char *action, GVariant *name)
{
    g_signal_emit(widget, input_chosen_signal, 0, g_variant_get_string(name, NULL));
}

static void step_modifier(GtkWidget *widget, const char *action, GVariant *by)
{
    adj_chips_step_modifier(ADJ_SITUATION(widget)->pending, g_variant_get_int32(by));
}

static GtkWidget *new_chip(AdjSituation *self, const AdjChip *chip)
{
    g_autofree char *label = adj_chip_title(adj_pending_get_context(self->pending), chip);
    g_autofree char *tip = adj_chip_tip(chip);
    GtkWidget *button = adj_part_chip(label);

    adj_part_tip(button, tip);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_chip), self);
    return button;
}

static gboolean same_chip(const GArray *these, const GArray *those, guint index)
{
    if (index >= these->len || index >= those->len)
        return FALSE;

    const AdjChip *a = &g_array_index(these, AdjChip, index);
    const AdjChip *b = &g_array_index(those, AdjChip, index);

    return a->id == b->id && a->label == b->label && a->subject == b->subject;
}

/* Chips that are still wanted are kept, so that one with the keyboard's focus does not lose it. */
static void update_chips(AdjSituation *self, GArray *wanted)
{
    g_autoptr(GArray) before = self->chips;
    guint kept = 0;

    self->chips = g_array_ref(wanted);
    while (same_chip(before, wanted, kept))
        kept++;
    while (self->buttons->len > kept)
        gtk_widget_unparent(g_ptr_array_remove_index(self->buttons, kept));
    for (guint i = 0; i < wanted->len; i++) {
        const AdjChip *chip = &g_array_index(wanted, AdjChip, i);

        if (i >= kept) {
            g_ptr_array_add(self->buttons, new_chip(self, chip));
            gtk_widget_insert_before(self->buttons->pdata[i], GTK_WIDGET(self->wrap), self->modifier);
        }
        gtk_toggle_button_set_active(self->buttons->pdata[i], chip->is_on);
    }
}

static GMenu *new_words_menu(const GArray *words, AdjKey subject)
{
    GMenu *menu = g_menu_new();

    for (guint i = 0; i < words->len; i++) {
        const AdjChip *word = &g_array_index(words, AdjChip, i);

        adj_part_add_menu_item(menu, word->label, "situation.give", g_variant_new("(su)", word->id, subject));
    }
    return menu;
}

static GMenu *new_units_menu(const AdjChipsMenu *offered)
{
    GMenu *menu = g_menu_new();

    for (guint i = 0; i < offered->units->len; i++) {
        const AdjChipsUnit *unit = &g_array_index(offered->units, AdjChipsUnit, i);
        g_autoptr(GMenu) words = new_words_menu(offered->words, unit->key);

        g_menu_append_submenu(menu, unit->name, G_MENU_MODEL(words));
    }
    return menu;
}

static GMenu *new_values_menu(const GArray *values)
{
    GMenu *menu = g_menu_new();

    for (guint i = 0; i < values->len; i++) {
        const AdjChoice *value = &g_array_index(values, AdjChoice, i);

        adj_part_add_menu_item(menu, value->label, "situation.input", g_variant_new_string(value->id));
    }
    return menu;
}

static void make_menu(GtkMenuButton *button, gpointer data)
{
    AdjSituation *self = data;

    if (adj_pending_get_order(self->pending) == NULL)
        return;

    g_auto(AdjChipsMenu) offered = adj_chips_menu(self->pending);
    g_autoptr(GMenu) menu = g_menu_new();
    g_autoptr(GMenu) words = new_words_menu(offered.rare_words, ADJ_NO_KEY);
    g_autoptr(GMenu) inputs = new_values_menu(offered.inputs);
    g_autoptr(GMenu) quantities = new_values_menu(offered.quantities);
    g_autoptr(GMenu) units = new_units_menu(&offered);

    if (offered.quantities->len > 0)
        g_menu_append_submenu(inputs, _("Overrule a Figure"), G_MENU_MODEL(quantities));
    g_menu_append_section(menu, NULL, G_MENU_MODEL(words));
    g_menu_append_section(menu, NULL, G_MENU_MODEL(inputs));
    g_menu_append_section(menu, _("For One Unit Only"), G_MENU_MODEL(units));
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
    adj_part_let_keys_go(gtk_menu_button_get_popover(button));
    g_signal_connect_object(gtk_menu_button_get_popover(button), "closed", G_CALLBACK(adj_pending_want_keys),
                            self->pending, G_CONNECT_SWAPPED);
}

void adj_situation_show(AdjSituation *self, AdjPending *pending)
{
    g_auto(AdjChips) chips = adj_chips_describe(pending);

    g_set_object(&self->pending, pending);
    update_chips(self, chips.chips);
    gtk_label_set_text(self->modifier_value, chips.modifier);
    adj_part_tip(GTK_WIDGET(self->modifier_value), chips.modifier_label);
    adj_part_style(self->modifier, "in-use", chips.is_modified);
    gtk_widget_set_visible(self->modifier, chips.modifier_label != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->more), chips.has_menu);
    gtk_widget_set_visible(GTK_WIDGET(self), chips.has_menu || chips.modifier_label != NULL);
}

static void adj_situation_finalize(GObject *object)
{
    AdjSituation *self = ADJ_SITUATION(object);

    g_clear_object(&self->pending);
    g_array_unref(self->chips);
    g_ptr_array_unref(self->buttons);
    G_OBJECT_CLASS(adj_situation_parent_class)->finalize(object);
}

static void adj_situation_class_init(AdjSituationClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = adj_situation_finalize;
    input_chosen_signal = g_signal_new("input-chosen", ADJ_TYPE_SITUATION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                       NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
    gtk_widget_class_install_action(widget_class, "situation.give", "(su)", give_word);
    gtk_widget_class_install_action(widget_class, "situation.input", "s", choose_input);
    gtk_widget_class_install_action(widget_class, "situation.modify", "i", step_modifier);

    g_type_ensure(ADJ_TYPE_WRAP);
    gtk_widget_class_set_template_from_resource(widget_class, ADJ_UI("order/situation.ui"));
    gtk_widget_class_bind_template_child(widget_class, AdjSituation, wrap);
    gtk_widget_class_bind_template_child(widget_class, AdjSituation, more);
    gtk_widget_class_bind_template_child(widget_class, AdjSituation, modifier);
    gtk_widget_class_bind_template_child(widget_class, AdjSituation, modifier_value);
}

static void adj_situation_init(AdjSituation *self)
{
    self->chips = g_array_new(FALSE, FALSE, sizeof(AdjChip));
    self->buttons = g_ptr_array_new();
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_menu_button_set_create_popup_func(self->more, make_menu, self, NULL);
    adj_part_name_menu(self->more, _("More details"));
}
