#include "app/lookup/attribute-editor.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/parts.h"
#include "engine/order/fields.h"

enum { CHARACTERS = 11 };

struct _AdjAttributeEditor {
    AdwBin parent_instance;

    GArray *choices; /* AdjChoice, of a list; an empty id is none */
    gboolean showing;
    gboolean typing;
};

G_DEFINE_FINAL_TYPE(AdjAttributeEditor, adj_attribute_editor, ADW_TYPE_BIN)

static guint described_signal, left_signal;

static void describe(AdjAttributeEditor *self, const char *text)
{
    g_autofree char *kept = g_strdup(text);

    if (!self->showing)
        g_signal_emit(self, described_signal, 0, kept);
}

static void on_typed(AdjAttributeEditor *self, GtkEditable *entry)
{
    self->typing = !self->showing;
    describe(self, gtk_editable_get_text(entry));
}

static void on_left(AdjAttributeEditor *self)
{
    if (!self->typing)
        return;
    self->typing = FALSE;
    g_signal_emit(self, left_signal, 0);
}

static void on_toggled(AdjAttributeEditor *self, GtkCheckButton *check)
{
    describe(self, gtk_check_button_get_active(check) ? "yes" : "no");
}

static void on_selected(AdjAttributeEditor *self, GParamSpec *property, GtkDropDown *list)
{
    guint selected = gtk_drop_down_get_selected(list);

    if (selected < self->choices->len)
        describe(self, g_array_index(self->choices, AdjChoice, selected).id);
}

static void set_up_chosen(GtkListItemFactory *factory, GtkListItem *item)
{
    GtkWidget *label = adj_part_short_label("", NULL);

    gtk_label_set_width_chars(GTK_LABEL(label), CHARACTERS);
    gtk_label_set_max_width_chars(GTK_LABEL(label), CHARACTERS);
    gtk_widget_set_hexpand(label, TRUE);
    gtk_list_item_set_child(item, label);
}

static void bind_chosen(GtkListItemFactory *factory, GtkListItem *item)
{
    const char *text = gtk_string_object_get_string(gtk_list_item_get_item(item));

    gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(item)), text);
}

/* The button gives way to a long name, which the list shows whole. */
static GtkWidget *new_list(AdjAttributeEditor *self)
{
    GtkDropDown *list = GTK_DROP_DOWN(gtk_drop_down_new(G_LIST_MODEL(gtk_string_list_new(NULL)), NULL));
    g_autoptr(GObject) factory = G_OBJECT(gtk_signal_list_item_factory_new());

    g_signal_connect(factory, "setup", G_CALLBACK(set_up_chosen), NULL);
    g_signal_connect(factory, "bind", G_CALLBACK(bind_chosen), NULL);
    gtk_drop_down_set_list_factory(list, gtk_drop_down_get_factory(list));
    gtk_drop_down_set_factory(list, GTK_LIST_ITEM_FACTORY(factory));
    g_array_set_size(self->choices, 0);
    g_signal_connect_object(list, "notify::selected", G_CALLBACK(on_selected), self, G_CONNECT_SWAPPED);
    return GTK_WIDGET(list);
}

static GtkWidget *new_control(AdjAttributeEditor *self, GType type)
{
    if (type == GTK_TYPE_DROP_DOWN)
        return new_list(self);

    GtkWidget *control = g_object_new(type, NULL);

    if (type == GTK_TYPE_CHECK_BUTTON) {
        g_signal_connect_object(control, "toggled", G_CALLBACK(on_toggled), self, G_CONNECT_SWAPPED);
        return control;
    }

    GtkEventController *focus = gtk_event_controller_focus_new();

    g_object_set(control, "width-chars", 4, "max-width-chars", CHARACTERS, "truncate-multiline", TRUE, NULL);
    g_signal_connect_object(control, "changed", G_CALLBACK(on_typed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(focus, "leave", G_CALLBACK(on_left), self, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(control, focus);
    return control;
}

static GType control_for(const AdjField *field)
{
    if (field->type == ADJ_TYPE_FLAG)
        return GTK_TYPE_CHECK_BUTTON;
    return field->type == ADJ_TYPE_WORD && !(field->flags & ADJ_FIELD_LIST) ? GTK_TYPE_DROP_DOWN
                                                                            : GTK_TYPE_ENTRY;
}

static gboolean lists(GtkStringList *labels, const GArray *choices)
{
    for (guint i = 0; i < choices->len; i++)
        if (g_strcmp0(gtk_string_list_get_string(labels, i), g_array_index(choices, AdjChoice, i).label) != 0)
            return FALSE;
    return g_list_model_get_n_items(G_LIST_MODEL(labels)) == choices->len;
}

static void show_list(AdjAttributeEditor *self, GtkDropDown *list, const AdjContext *context,
                      const AdjAttribute *attribute)
{
    GtkStringList *labels = GTK_STRING_LIST(gtk_drop_down_get_model(list));
    const char *word = adj_value_word(attribute->value);
    AdjChoice none = {"", _("None")};

    g_array_unref(self->choices);
    self->choices = adj_field_choices(context, &attribute->field, attribute->record);
    if ((attribute->field.flags & ADJ_FIELD_OPTIONAL) && !attribute->field.choices)
        g_array_prepend_val(self->choices, none);
    if (!lists(labels, self->choices)) {
        gtk_string_list_splice(labels, 0, g_list_model_get_n_items(G_LIST_MODEL(labels)), NULL);
        for (guint i = 0; i < self->choices->len; i++)
            gtk_string_list_append(labels, g_array_index(self->choices, AdjChoice, i).label);
    }
    for (guint i = 0; i < self->choices->len; i++)
        if (g_str_equal(g_array_index(self->choices, AdjChoice, i).id, word ? word : ""))
            gtk_drop_down_set_selected(list, i);
}

/* Guns all of one kind are only counted, since the weapon is named above them. */
static char *text_of(const AdjContext *context, const AdjAttribute *attribute)
{
    guint count = adj_list_length(attribute->value);

    if (attribute->field.type == ADJ_TYPE_TALLY &&
        adj_value_equal(adj_list_item(attribute->value, 0),
                        adj_list_item(attribute->value, MAX(count, 1) - 1)))
        return g_strdup_printf("%u", count);
    return adj_field_display(context, &attribute->field, attribute->value);
}

static void show_entry(AdjAttributeEditor *self, GtkEntry *entry, const AdjContext *context,
                       const AdjAttribute *attribute)
{
    g_autofree char *text = text_of(context, attribute);

    gtk_entry_set_placeholder_text(entry, attribute->field.flags & ADJ_FIELD_OPTIONAL ? _("None") : "");
    if (!self->typing && !g_str_equal(text, gtk_editable_get_text(GTK_EDITABLE(entry))))
        gtk_editable_set_text(GTK_EDITABLE(entry), text);
}

void adj_attribute_editor_show(AdjAttributeEditor *self, const AdjContext *context,
                               const AdjAttribute *attribute, const char *name)
{
    GtkWidget *control = adw_bin_get_child(ADW_BIN(self));
    GType type = control_for(&attribute->field);

    self->showing = TRUE;
    if (!control || G_OBJECT_TYPE(control) != type)
        adw_bin_set_child(ADW_BIN(self), control = new_control(self, type));
    adj_part_name(control, name);
    adj_part_style(control, "error", FALSE);
    if (type == GTK_TYPE_CHECK_BUTTON)
        gtk_check_button_set_active(GTK_CHECK_BUTTON(control), adj_value_int(attribute->value));
    else if (type == GTK_TYPE_DROP_DOWN)
        show_list(self, GTK_DROP_DOWN(control), context, attribute);
    else
        show_entry(self, GTK_ENTRY(control), context, attribute);
    self->showing = FALSE;
}

static void adj_attribute_editor_finalize(GObject *object)
{
    g_array_unref(ADJ_ATTRIBUTE_EDITOR(object)->choices);
    G_OBJECT_CLASS(adj_attribute_editor_parent_class)->finalize(object);
}

static void adj_attribute_editor_class_init(AdjAttributeEditorClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = adj_attribute_editor_finalize;
    described_signal = g_signal_new("described", ADJ_TYPE_ATTRIBUTE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
    left_signal = g_signal_new("left", ADJ_TYPE_ATTRIBUTE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void adj_attribute_editor_init(AdjAttributeEditor *self)
{
    self->choices = g_array_new(FALSE, FALSE, sizeof(AdjChoice));
}
