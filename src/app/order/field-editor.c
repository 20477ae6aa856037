#include "app/order/field-editor.h"

#include <glib/gi18n-lib.h>

#include "app/order/unit-picker.h"
#include "app/widgets/parts.h"
#include "app/widgets/wrap.h"
#include "session/order/control.h"

enum { NUMBER_CHARACTERS = 5, METRIC_CHARACTERS = 8, TEXT_CHARACTERS = 24 };

struct _AdjFieldEditor {
    GtkBox parent_instance;

    AdjPending *pending;
    AdjBlank place;
    GtkWidget *control;
    GtkEntry *entry;  /* or NULL */
    GArray *choices;  /* AdjChoice, one for each chip; or NULL */
    gboolean syncing; /* the entry and the line are being made to agree */
};

G_DEFINE_FINAL_TYPE(AdjFieldEditor, adj_field_editor, GTK_TYPE_BOX)

static guint dropped_signal;

static void on_typed(AdjFieldEditor *self)
{
    if (self->syncing)
        return;
    self->syncing = TRUE;
    adj_control_type(&self->place, self->pending, gtk_editable_get_text(GTK_EDITABLE(self->entry)));
    self->syncing = FALSE;
}

static void on_enter(AdjFieldEditor *self)
{
    adj_control_enter(&self->place, self->pending);
}

static void step(GtkWidget *widget, const char *action, GVariant *by)
{
    AdjFieldEditor *self = ADJ_FIELD_EDITOR(widget);

    adj_control_step(&self->place, self->pending, g_variant_get_int32(by));
}

static GtkWidget *new_stepper(const char *icon, char *name, int by)
{
    g_autofree char *taken = name;
    GtkWidget *button = adj_part_icon_button(icon, taken);

    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "i", by);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "editor.step");
    return button;
}

/* Never a GtkSpinButton, which the wheel would change, and which keeps a typed number to itself. */
static GtkWidget *new_entry(AdjFieldEditor *self, AdjControlKind kind, const char *label)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);

    self->entry = g_object_new(GTK_TYPE_ENTRY, "width-chars", NUMBER_CHARACTERS, "max-width-chars",
                               kind == ADJ_CONTROL_TEXT ? TEXT_CHARACTERS : NUMBER_CHARACTERS,
                               "truncate-multiline", TRUE, "hexpand", TRUE, NULL);
    adj_part_name(GTK_WIDGET(self->entry), label);
    g_signal_connect_swapped(self->entry, "changed", G_CALLBACK(on_typed), self);
    g_signal_connect_swapped(self->entry, "activate", G_CALLBACK(on_enter), self);
    gtk_widget_add_css_class(box, "linked");
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(self->entry));
    if (kind == ADJ_CONTROL_COUNT) {
        gtk_box_append(GTK_BOX(box),
                       new_stepper("list-remove-symbolic", g_strdup_printf(_("Lower “%s”"), label), -1));
        gtk_box_append(GTK_BOX(box),
                       new_stepper("list-add-symbolic", g_strdup_printf(_("Raise “%s”"), label), 1));
    }
    return box;
}

static void on_chip(AdjFieldEditor *self, GtkWidget *chip)
{
    guint index = 0;

    while ((chip = gtk_widget_get_prev_sibling(chip)) != NULL)
        index++;
    adj_control_choose(&self->place, self->pending, g_array_index(self->choices, AdjChoice, index).id);
}

static gboolean same_choices(const GArray *a, const GArray *b)
{
    for (guint i = 0; i < a->len && i < b->len; i++) {
        if (!g_str_equal(g_array_index(a, AdjChoice, i).id, g_array_index(b, AdjChoice, i).id))
            return FALSE;
    }
    return a->len == b->len;
}

static void refresh_chips(AdjFieldEditor *self)
{
    g_autoptr(GArray) choices = adj_control_choices(&self->place, self->pending);

    if (!same_choices(choices, self->choices)) {
        g_array_set_size(self->choices, 0);
        g_array_append_vals(self->choices, choices->data, choices->len);
        adj_part_empty(self->control);
    }

    GtkWidget *chip = gtk_widget_get_first_child(self->control);

    for (guint i = 0; i < choices->len; i++) {
        const AdjChoice *choice = &g_array_index(choices, AdjChoice, i);

        if (chip == NULL) {
            chip = adj_part_chip(choice->label);
            g_signal_connect_swapped(chip, "clicked", G_CALLBACK(on_chip), self);
            adj_wrap_append(ADJ_WRAP(self->control), chip);
        }
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(chip),
                                     adj_control_is_chosen(&self->place, self->pending, choice->id));
        chip = gtk_widget_get_next_sibling(chip);
    }
}

static void refresh_entry(AdjFieldEditor *self)
{
    g_autofree char *text = adj_control_text(&self->place, self->pending);
    g_autofree char *hint = adj_control_hint(&self->place, self->pending);

    gtk_entry_set_placeholder_text(self->entry, hint);
    if (self->place.field.type == ADJ_TYPE_DISTANCE) {
        int characters = adj_measure_preferred() == ADJ_CENTIMETRES ? METRIC_CHARACTERS : NUMBER_CHARACTERS;

        gtk_editable_set_width_chars(GTK_EDITABLE(self->entry), characters);
        gtk_editable_set_max_width_chars(GTK_EDITABLE(self->entry), characters);
    }
    if (self->syncing || g_str_equal(text, gtk_editable_get_text(GTK_EDITABLE(self->entry))))
        return;
    self->syncing = TRUE;
    gtk_editable_set_text(GTK_EDITABLE(self->entry), text);
    self->syncing = FALSE;
}

void adj_field_editor_refresh(AdjFieldEditor *self)
{
    adj_part_style(GTK_WIDGET(self), "wanted", adj_control_is_wanted(&self->place, self->pending));
    if (self->entry != NULL)
        refresh_entry(self);
    else if (self->choices != NULL)
        refresh_chips(self);
    else
        adj_unit_picker_refresh(ADJ_UNIT_PICKER(self->control));
}

const AdjBlank *adj_field_editor_get_place(AdjFieldEditor *self)
{
    return &self->place;
}

static void on_drop(AdjFieldEditor *self)
{
    adj_blank_put(&self->place, self->pending, NULL);
    adj_pending_want_keys(self->pending);
    g_signal_emit(self, dropped_signal, 0);
}

static GtkWidget *new_caption(AdjFieldEditor *self, const char *label)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);

    gtk_box_append(GTK_BOX(box), adj_part_short_label(label, "field-name"));
    if (self->place.slot < 0) {
        g_autofree char *name = g_strdup_printf(_("Leave out “%s”"), label);
        GtkWidget *drop = adj_part_icon_button("window-close-symbolic", name);

        gtk_widget_add_css_class(drop, "flat");
        gtk_widget_add_css_class(drop, "drop");
        g_signal_connect_swapped(drop, "clicked", G_CALLBACK(on_drop), self);
        gtk_box_append(GTK_BOX(box), drop);
    }
    return box;
}

static GtkWidget *new_control(AdjFieldEditor *self, const char *label)
{
    AdjControlKind kind = adj_control_kind(&self->place);

    if (kind == ADJ_CONTROL_UNITS)
        return adj_unit_picker_new(self->pending, &self->place);
    if (kind == ADJ_CONTROL_CHOICES) {
        self->choices = g_array_new(FALSE, FALSE, sizeof(AdjChoice));
        return adj_wrap_new(4, 4);
    }
    return new_entry(self, kind, label);
}

static gboolean adj_field_editor_grab_focus(GtkWidget *widget)
{
    AdjFieldEditor *self = ADJ_FIELD_EDITOR(widget);

    if (self->entry != NULL)
        return gtk_widget_grab_focus(GTK_WIDGET(self->entry));
    return gtk_widget_child_focus(self->control, GTK_DIR_TAB_FORWARD);
}

static void adj_field_editor_finalize(GObject *object)
{
    AdjFieldEditor *self = ADJ_FIELD_EDITOR(object);

    g_object_unref(self->pending);
    g_clear_pointer(&self->choices, g_array_unref);
    G_OBJECT_CLASS(adj_field_editor_parent_class)->finalize(object);
}

static void adj_field_editor_class_init(AdjFieldEditorClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = adj_field_editor_finalize;
    adj_part_class_set_home(widget_class, adj_field_editor_grab_focus);
    dropped_signal = g_signal_new("dropped", ADJ_TYPE_FIELD_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
    gtk_widget_class_install_action(widget_class, "editor.step", "i", step);
    gtk_widget_class_set_css_name(widget_class, "field");
}

static void adj_field_editor_init(AdjFieldEditor *self)
{
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_box_set_spacing(GTK_BOX(self), 2);
}

GtkWidget *adj_field_editor_new(AdjPending *pending, const AdjBlank *place)
{
    AdjFieldEditor *self = g_object_new(ADJ_TYPE_FIELD_EDITOR, NULL);

    self->pending = g_object_ref(pending);
    self->place = *place;

    g_autofree char *label = adj_control_label(place, adj_pending_get_context(pending));

    self->control = new_control(self, label);
    gtk_box_append(GTK_BOX(self), new_caption(self, label));
    gtk_box_append(GTK_BOX(self), self->control);
    adj_field_editor_refresh(self);
    return GTK_WIDGET(self);
}
