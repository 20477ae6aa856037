#include "app/order/unit-picker.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/chooser.h"
#include "session/order/picking.h"

struct _AdjUnitPicker {
    AdwBin parent_instance;

    AdjPending *pending;
    AdjBlank place;
};

G_DEFINE_FINAL_TYPE(AdjUnitPicker, adj_unit_picker, ADW_TYPE_BIN)

static GArray *search(gpointer data, const char *text)
{
    AdjUnitPicker *self = data;

    return adj_picking_search(&self->place, self->pending, text);
}

static AdjChooserRow describe(gpointer data, AdjValue item)
{
    AdjUnitPicker *self = data;

    return adj_picking_describe(&self->place, self->pending, item);
}

static void put(gpointer data, AdjValue item)
{
    AdjUnitPicker *self = data;

    adj_picking_put(&self->place, self->pending, item);
}

static void toggle(gpointer data, AdjValue item)
{
    AdjUnitPicker *self = data;

    adj_picking_toggle(&self->place, self->pending, item);
}

/* A label is set apart, as many a name starts with a number too. */
static char *markup_of(const AdjPicked *unit)
{
    if (unit->label == NULL)
        return g_markup_escape_text(unit->name, -1);
    return g_markup_printf_escaped("<b>%s</b>\u2002%s", unit->label, unit->name);
}

void adj_unit_picker_refresh(AdjUnitPicker *self)
{
    AdjChooser *chooser = ADJ_CHOOSER(adw_bin_get_child(ADW_BIN(self)));
    g_autoptr(GString) names = g_string_new(NULL);
    g_autoptr(GArray) picked = adj_picking_names(&self->place, self->pending);

    for (guint i = 0; i < picked->len; i++) {
        g_autofree char *name = markup_of(&g_array_index(picked, AdjPicked, i));

        g_string_append_printf(names, "%s%s", i > 0 ? " + " : "", name);
    }
    if (names->len > 0)
        adj_chooser_set_markup(chooser, names->str, TRUE);
    else
        adj_chooser_set_text(chooser, _("Choose…"), FALSE);
    if (picked->len > 1 || gtk_widget_get_has_tooltip(GTK_WIDGET(self)))
        gtk_widget_set_tooltip_markup(GTK_WIDGET(self), picked->len > 1 ? names->str : NULL);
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
