#include "app/order/situation.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/parts.h"
#include "app/widgets/wrap.h"
#include "engine/order/edit.h"
#include "engine/order/who.h"
#include "engine/wording.h"

/* A word can be typed for any unit; the menu offers only so many. */
enum { MOST_UNITS_IN_MENU = 16 };

typedef struct {
    const char *id;
    const char *label;
    AdjKey subject;
    GtkWidget *button;
} Chip;

struct _AdjSituation {
    AdwBin parent_instance;

    AdjWrap *wrap;
    GtkMenuButton *more;
    GtkWidget *modifier;
    GtkLabel *modifier_value;

    AdjPending *pending;
    GArray *chips;
};

G_DEFINE_FINAL_TYPE(AdjSituation, adj_situation, ADW_TYPE_BIN)

static guint input_chosen_signal;

static void toggle_word(AdjSituation *self, const char *id, AdjKey subject)
{
    const AdjOrder *order = adj_pending_get_order(self->pending);

    if (order != NULL)
        adj_pending_rewrite(self->pending,
                            adj_order_with_word(adj_pending_get_context(self->pending), order, id, subject,
                                                !adj_order_has_word(order, id, subject)));
}

static void on_chip(AdjSituation *self, const GtkWidget *button)
{
    for (guint i = 0; i < self->chips->len; i++) {
        Chip chip = g_array_index(self->chips, Chip, i);

        if (chip.button == button) {
            toggle_word(self, chip.id, chip.subject);
            return;
        }
    }
}

static void give_word(GtkWidget *widget, const char *action, GVariant *parameter)
{
    const char *id;
    guint32 subject;

    g_variant_get(parameter, "(&su)", &id, &subject);
    toggle_word(ADJ_SITUATION(widget), id, subject);
}

static void choose_input(GtkWidget *widget, const char *action, GVariant *name)
{
    g_signal_emit(widget, input_chosen_signal, 0, g_variant_get_string(name, NULL));
}

static void step_modifier(GtkWidget *widget, const char *action, GVariant *by)
{
    AdjPending *pending = ADJ_SITUATION(widget)->pending;
    const AdjOrder *order = adj_pending_get_order(pending);

    if (order != NULL)
        adj_pending_rewrite(pending, adj_order_with_modifier(adj_pending_get_context(pending), order,
                                                             order->modifier + g_variant_get_int32(by)));
}

typedef enum { WORDS_IN_SIGHT = 1 << 0, WORDS_IN_MENU = 1 << 1 } WordGroup;

/* The words that are switched on, each for its natural owner. A rare one is in the menu until it is given. */
static GArray *list_words(const AdjContext *context, const AdjOrder *order, WordGroup places)
{
    g_autoptr(GArray) words = adj_procedure_words(order->procedure, context->charts);
    GArray *chips = g_array_new(FALSE, FALSE, sizeof(Chip));

    for (guint i = 0; i < words->len; i++) {
        const AdjWord *word = &g_array_index(words, AdjWord, i);
        Chip chip = {word->id, word->label, ADJ_NO_KEY, NULL};

        gboolean is_tucked_away = word->is_rare && !adj_order_has_word(order, word->id, ADJ_NO_KEY);

        if (word->needs == NULL && (places & (is_tucked_away ? WORDS_IN_MENU : WORDS_IN_SIGHT)))
            g_array_append_val(chips, chip);
    }
    return chips;
}

static void add_given_to_units(GArray *chips, const AdjContext *context, const AdjOrder *order)
{
    g_autoptr(GArray) words = list_words(context, order, WORDS_IN_SIGHT | WORDS_IN_MENU);

    for (guint g = 0; g < order->words->len; g++) {
        const AdjGivenWord *given = &g_array_index(order->words, AdjGivenWord, g);

        for (guint i = 0; i < words->len && given->subject != ADJ_NO_KEY; i++) {
            Chip chip = g_array_index(words, Chip, i);

            chip.subject = given->subject;
            if (g_str_equal(chip.id, given->id))
                g_array_append_val(chips, chip);
        }
    }
}

static GtkWidget *new_chip(AdjSituation *self, const Chip *chip)
{
    g_autofree char *label = g_strdup(chip->label);
    g_autofree char *tip = g_strdup_printf(_("Typed as “%s”"), chip->id);

    if (chip->subject != ADJ_NO_KEY) {
        g_autofree char *unit =
            adj_word_value(adj_pending_get_context(self->pending), adj_key(chip->subject));

        g_free(label);
        /* Translators: a unit and what is true of it, as in "21st North Carolina: In woods". */
        label = g_strdup_printf(C_("unit: word", "%s: %s"), unit, chip->label);
    }

    GtkWidget *button = adj_part_chip(label);

    adj_part_tip(button, tip);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_chip), self);
    return button;
}

/* Chips that are still wanted are kept, so that one with the keyboard's focus does not lose it. */
static void update_chips(AdjSituation *self, const GArray *wanted)
{
    guint kept = 0;

    while (kept < wanted->len && kept < self->chips->len &&
           g_array_index(wanted, Chip, kept).label == g_array_index(self->chips, Chip, kept).label &&
           g_array_index(wanted, Chip, kept).id == g_array_index(self->chips, Chip, kept).id &&
           g_array_index(wanted, Chip, kept).subject == g_array_index(self->chips, Chip, kept).subject)
        kept++;
    for (guint i = kept; i < self->chips->len; i++)
        gtk_widget_unparent(g_array_index(self->chips, Chip, i).button);
    g_array_set_size(self->chips, kept);
    for (guint i = kept; i < wanted->len; i++) {
        Chip chip = g_array_index(wanted, Chip, i);

        chip.button = new_chip(self, &chip);
        gtk_widget_insert_before(chip.button, GTK_WIDGET(self->wrap), self->modifier);
        g_array_append_val(self->chips, chip);
    }
}

static GMenu *new_words_menu(const GArray *words, AdjKey subject)
{
    GMenu *menu = g_menu_new();

    for (guint i = 0; i < words->len; i++) {
        const Chip *word = &g_array_index(words, Chip, i);

        adj_part_add_menu_item(menu, word->label, "situation.give", g_variant_new("(su)", word->id, subject));
    }
    return menu;
}

static gboolean has_item(GMenuModel *menu, const char *label)
{
    for (int i = 0; i < g_menu_model_get_n_items(menu); i++) {
        g_autofree char *other = NULL;

        g_menu_model_get_item_attribute(menu, i, G_MENU_ATTRIBUTE_LABEL, "s", &other);
        if (g_strcmp0(other, label) == 0)
            return TRUE;
    }
    return FALSE;
}

/* An order may name a unit twice, but GTK tells submenus apart by their labels. */
static void add_unit_menu(GMenu *section, const AdjContext *context, const AdjRecord *unit,
                          const GArray *words)
{
    if (words->len == 0 || g_menu_model_get_n_items(G_MENU_MODEL(section)) >= MOST_UNITS_IN_MENU)
        return;

    g_autoptr(GMenu) menu = new_words_menu(words, unit->key);
    g_autofree char *name = adj_who_display(context->state, unit);

    if (!has_item(G_MENU_MODEL(section), name))
        g_menu_append_submenu(section, name, G_MENU_MODEL(menu));
}

static GMenu *new_units_section(const AdjContext *context, const AdjOrder *order)
{
    g_autoptr(GArray) words = list_words(context, order, WORDS_IN_SIGHT | WORDS_IN_MENU);
    GMenu *section = g_menu_new();

    for (guint slot = 0; slot < adj_procedure_n_slots(order->procedure); slot++) {
        const GArray *named = order->slots[slot].named;

        for (guint i = 0; i < named->len; i++) {
            const AdjRecord *record = adj_state_get(context->state, g_array_index(named, AdjNamed, i).key);

            if ((record->who & ADJ_WHO_FORMATION) == 0) {
                add_unit_menu(section, context, record, words);
                continue;
            }

            g_autoptr(GPtrArray) members = adj_army_members(context->state, record, ADJ_WHO_TROOPS);

            for (guint m = 0; m < members->len; m++)
                add_unit_menu(section, context, g_ptr_array_index(members, m), words);
        }
    }
    return section;
}

static void offer_value(GMenu *section, const AdjContext *context, const AdjField *field)
{
    if ((field->flags & ADJ_FIELD_HIDDEN) == 0 &&
        (field->needs == NULL || adj_charts_is_on(context->charts, field->needs)))
        adj_part_add_menu_item(section, adj_translate(field->label), "situation.input",
                               g_variant_new_string(field->id));
}

static void make_menu(GtkMenuButton *button, gpointer data)
{
    AdjSituation *self = data;
    const AdjContext *context = adj_pending_get_context(self->pending);
    const AdjOrder *order = adj_pending_get_order(self->pending);

    if (order == NULL)
        return;

    g_autoptr(GMenu) menu = g_menu_new();
    g_autoptr(GMenu) inputs = g_menu_new();
    g_autoptr(GMenu) quantities = g_menu_new();
    g_autoptr(GMenu) units = new_units_section(context, order);
    g_autoptr(GArray) rare_words = list_words(context, order, WORDS_IN_MENU);
    g_autoptr(GMenu) words = new_words_menu(rare_words, ADJ_NO_KEY);

    for (const AdjField *input = order->procedure->inputs; input != NULL && input->id != NULL; input++)
        offer_value(inputs, context, input);
    for (const AdjQuantity *const *quantity = order->procedure->quantities;
         quantity != NULL && *quantity != NULL; quantity++)
        offer_value(quantities, context, &(*quantity)->field);
    if (g_menu_model_get_n_items(G_MENU_MODEL(quantities)) > 0)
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
    const AdjOrder *order = adj_pending_get_order(pending);
    const AdjProcedure *procedure = order->procedure;
    g_autoptr(GArray) wanted = list_words(adj_pending_get_context(pending), order, WORDS_IN_SIGHT);
    g_autofree char *modifier =
        order->modifier != 0 ? g_strdup_printf("%+d", order->modifier) : g_strdup("±0");
    gboolean has_more = wanted->len > 0 || procedure->inputs != NULL || procedure->quantities != NULL;

    g_set_object(&self->pending, pending);
    add_given_to_units(wanted, adj_pending_get_context(pending), order);
    update_chips(self, wanted);
    for (guint i = 0; i < self->chips->len; i++) {
        const Chip *chip = &g_array_index(self->chips, Chip, i);

        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(chip->button),
                                     adj_order_has_word(order, chip->id, chip->subject));
    }
    gtk_label_set_text(self->modifier_value, modifier);
    adj_part_tip(GTK_WIDGET(self->modifier_value), adj_translate(procedure->modifier_label));
    adj_part_style(self->modifier, "in-use", order->modifier != 0);
    gtk_widget_set_visible(self->modifier, procedure->modifier_label != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->more), has_more);
    gtk_widget_set_visible(GTK_WIDGET(self), has_more || procedure->modifier_label != NULL);
}

static void adj_situation_finalize(GObject *object)
{
    AdjSituation *self = ADJ_SITUATION(object);

    g_clear_object(&self->pending);
    g_array_unref(self->chips);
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
    self->chips = g_array_new(FALSE, FALSE, sizeof(Chip));
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_menu_button_set_create_popup_func(self->more, make_menu, self, NULL);
    adj_part_name_menu(self->more, _("More details"));
}
