#include "app/order/unit-picker.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/chooser.h"
#include "engine/order/edit.h"
#include "engine/order/fields.h"
#include "engine/order/who.h"

struct _AdjUnitPicker {
    AdwBin parent_instance;

    AdjPending *pending;
    AdjBlank place;
};

G_DEFINE_FINAL_TYPE(AdjUnitPicker, adj_unit_picker, ADW_TYPE_BIN)

/* The list ticks all that are chosen; the button and its tip have room for only so many. */
enum { MOST_NAMED = 20 };

typedef enum { LIKELY, WHOLE_FORMATION, UNLIKELY, ABSENT, N_LIKELIHOODS } Likelihood;

static const AdjState *state_of(AdjUnitPicker *self)
{
    return adj_pending_get_context(self->pending)->state;
}

static AdjValue chosen(AdjUnitPicker *self)
{
    const AdjOrder *order = adj_pending_get_order(self->pending);

    return order != NULL ? adj_blank_value(&self->place, order) : ADJ_NONE;
}

/* The actor's side when this picks a target, who is seldom of it; otherwise NULL. */
static const AdjRecord *unlikely_side(AdjUnitPicker *self)
{
    const AdjOrder *order = adj_pending_get_order(self->pending);

    if (order == NULL || self->place.slot < 0 ||
        order->procedure->slots[self->place.slot].role != ADJ_ROLE_TARGET)
        return NULL;

    int actor = adj_procedure_slot_for(order->procedure, ADJ_ROLE_ACTOR);

    if (actor < 0 || order->slots[actor].named->len == 0)
        return NULL;

    AdjKey key = g_array_index(order->slots[actor].named, AdjNamed, 0).key;

    return adj_army_side(state_of(self), adj_state_get(state_of(self), key));
}

static Likelihood likelihood(const AdjState *state, const AdjRecord *record, const AdjRecord *unlikely)
{
    if ((record->who & ADJ_WHO_UNIT) != 0 && !adj_unit_is_present(state, record))
        return ABSENT;
    if (unlikely != NULL && adj_army_side(state, record) == unlikely)
        return UNLIKELY;
    return (record->who & ADJ_WHO_FORMATION) != 0 ? WHOLE_FORMATION : LIKELY;
}

static GArray *search(gpointer data, const char *text)
{
    AdjUnitPicker *self = data;
    g_autoptr(GPtrArray) records = adj_who_search(state_of(self), text, self->place.field.takes);
    GArray *keys = g_array_sized_new(FALSE, FALSE, sizeof(AdjValue), records->len);
    const AdjRecord *unlikely = unlikely_side(self);

    for (Likelihood wanted = LIKELY; wanted < N_LIKELIHOODS; wanted++) {
        for (guint i = 0; i < records->len; i++) {
            const AdjRecord *record = g_ptr_array_index(records, i);
            AdjValue key = adj_key(record->key);

            /* What is searched for stays best first, so that Enter takes the unit that was typed. */
            if ((text[0] != '\0' ? LIKELY : likelihood(state_of(self), record, unlikely)) == wanted)
                g_array_append_val(keys, key);
        }
    }
    return keys;
}

static const char *label_of(const AdjRecord *record)
{
    return (record->who & ADJ_WHO_UNIT) != 0 ? adj_record_label(record) : NULL;
}

/* A label is set apart, as many a name starts with a number too. */
static char *markup_of(const AdjRecord *record)
{
    if (label_of(record) == NULL)
        return g_markup_escape_text(adj_record_short_name(record), -1);
    return g_markup_printf_escaped("<b>%s</b>\u2002%s", label_of(record), adj_record_short_name(record));
}

static char *detail_of(const AdjContext *context, const AdjRecord *record)
{
    if ((record->who & ADJ_WHO_FORMATION) != 0)
        return adj_field_display(context, &adj_formation_fields[ADJ_FORMATION_LEVEL],
                                 adj_field_value(record, ADJ_FORMATION_LEVEL));
    if ((record->who & ADJ_WHO_UNIT) == 0)
        return NULL;
    if (!adj_unit_is_present(context->state, record))
        return g_strdup(_("Not on the table"));
    return g_strdup(adj_record_short_name(adj_army_parent(context->state, record)));
}

static AdjChooserRow describe(gpointer data, AdjValue item)
{
    AdjUnitPicker *self = data;
    const AdjRecord *record = adj_state_get(state_of(self), adj_value_key(item));

    if (record == NULL)
        return (AdjChooserRow){.title = g_strdup("")};
    return (AdjChooserRow){g_strdup(adj_record_short_name(record)),
                           detail_of(adj_pending_get_context(self->pending), record),
                           adj_list_contains(chosen(self), item), label_of(record)};
}

static void put(gpointer data, AdjValue value)
{
    AdjUnitPicker *self = data;
    g_autofree char *text =
        adj_list_length(value) > 0
            ? adj_field_to_text(adj_pending_get_context(self->pending), &self->place.field, value)
            : NULL;

    adj_blank_put(&self->place, self->pending, text);
}

static void toggle(gpointer data, AdjValue item)
{
    AdjUnitPicker *self = data;
    const AdjOrder *order = adj_pending_get_order(self->pending);

    if (order != NULL && self->place.slot >= 0)
        adj_pending_rewrite(self->pending,
                            adj_order_toggle_who(adj_pending_get_context(self->pending), order,
                                                 (guint) self->place.slot, adj_value_key(item)));
    else if (adj_list_contains(chosen(self), item))
        put(self, adj_list_remove(chosen(self), item));
    else
        put(self, adj_list_append(chosen(self), item));
}

void adj_unit_picker_refresh(AdjUnitPicker *self)
{
    AdjChooser *chooser = ADJ_CHOOSER(adw_bin_get_child(ADW_BIN(self)));
    g_autoptr(GString) names = g_string_new(NULL);
    AdjValue keys = chosen(self);

    for (guint i = 0; i < MIN(adj_list_length(keys), MOST_NAMED); i++) {
        const AdjRecord *record = adj_state_get(state_of(self), adj_value_key(adj_list_item(keys, i)));
        g_autofree char *name = record != NULL ? markup_of(record) : g_strdup("");

        g_string_append_printf(names, "%s%s", i > 0 ? " + " : "", name);
    }
    if (adj_list_length(keys) > MOST_NAMED)
        g_string_append(names, " + …");
    if (names->len > 0)
        adj_chooser_set_markup(chooser, names->str, TRUE);
    else
        adj_chooser_set_text(chooser, _("Choose…"), FALSE);
    if (adj_list_length(keys) > 1 || gtk_widget_get_has_tooltip(GTK_WIDGET(self)))
        gtk_widget_set_tooltip_markup(GTK_WIDGET(self), adj_list_length(keys) > 1 ? names->str : NULL);
}

static void adj_unit_picker_finalize(GObject *object)
{
    g_object_unref(ADJ_UNIT_PICKER(object)->pending);
    G_OBJECT_CLASS(adj_unit_picker_parent_class)->finalize(object);
}

static void adj_unit_picker_class_init(AdjUnitPickerClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = adj_unit_picker_finalize;
}

static void adj_unit_picker_init(AdjUnitPicker *self)
{
}

GtkWidget *adj_unit_picker_new(AdjPending *pending, const AdjBlank *place)
{
    static const AdjChooserSource one = {search, describe, put, NULL};
    static const AdjChooserSource several = {search, describe, put, toggle};
    AdjUnitPicker *self = g_object_new(ADJ_TYPE_UNIT_PICKER, NULL);
    GtkWidget *chooser = adj_chooser_new(adj_translate(place->field.label),
                                         (place->field.flags & ADJ_FIELD_LIST) != 0 ? &several : &one, self);

    self->pending = g_object_ref(pending);
    self->place = *place;
    g_signal_connect_object(chooser, "closed", G_CALLBACK(adj_pending_want_keys), pending, G_CONNECT_SWAPPED);
    adw_bin_set_child(ADW_BIN(self), chooser);
    return GTK_WIDGET(self);
}
