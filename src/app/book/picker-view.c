#include "app/book/picker-view.h"

#include "app/widgets/chooser.h"
#include "app/widgets/parts.h"
#include "model/text.h"

enum { FIELD_CHARACTERS = 24 };

struct _AdjPickerView {
    GtkBox parent_instance;
    GtkLabel *lead;
    AdjChooser *chooser; /* this and the next are made when first needed */
    GtkEditable *entry;

    AdjReference *reference;
    AdjPicker picker;
    GArray *found; /* AdjOption */
    gboolean is_typed_in;
    gboolean is_making;
    guint commit_source;
};

G_DEFINE_FINAL_TYPE(AdjPickerView, adj_picker_view, GTK_TYPE_BOX)

static guint filled_signal;
static guint refused_signal;

static GArray *search(gpointer data, const char *text)
{
    AdjPickerView *self = data;
    GArray *places = g_array_new(FALSE, FALSE, sizeof(AdjValue));

    g_clear_pointer(&self->found, g_array_unref);
    self->found = adj_picker_search(&self->picker, adj_reference_get_context(self->reference)->charts, text);
    for (guint i = 0; i < self->found->len; i++) {
        AdjValue place = adj_int((int) i);
        g_array_append_val(places, place);
    }
    return places;
}

static AdjOption option_at(AdjPickerView *self, AdjValue place)
{
    return g_array_index(self->found, AdjOption, adj_value_int(place));
}

static AdjChooserRow describe(gpointer data, AdjValue place)
{
    AdjOption option = option_at(data, place);

    return (AdjChooserRow){g_strdup(option.label), g_strdup(option.detail), FALSE, NULL};
}

static void choose(gpointer data, AdjValue place)
{
    g_autoptr(AdjPickerView) self = g_object_ref(data);
    g_autoptr(GError) error = NULL;
    AdjOption option = option_at(self, place);

    gtk_widget_grab_focus(GTK_WIDGET(self));
    self->is_making = TRUE;
    const char *word = adj_picker_take(&self->picker, &option, self->reference, &error);
    self->is_making = FALSE;
    if (word)
        g_signal_emit(self, filled_signal, 0, word);
    else
        g_signal_emit(self, refused_signal, 0, error->message);
}

static void commit(AdjPickerView *self)
{
    g_autofree char *text = adj_text_clean(gtk_editable_get_text(self->entry));

    if (!self->is_typed_in)
        return;
    self->is_typed_in = FALSE;
    g_signal_emit(self, filled_signal, 0, text);
}

static gboolean commit_now(gpointer data)
{
    AdjPickerView *self = data;

    self->commit_source = 0;
    if (gtk_widget_get_root(data))
        commit(self);
    return G_SOURCE_REMOVE;
}

/* Not at once: the focus also leaves when the window is being taken apart. */
static void on_left(AdjPickerView *self)
{
    if (self->commit_source == 0 && self->reference)
        self->commit_source = g_idle_add_full(G_PRIORITY_HIGH, commit_now, self, NULL);
}

static void on_typed(AdjPickerView *self)
{
    self->is_typed_in = TRUE;
}

static void make_entry(AdjPickerView *self)
{
    GtkEventController *focus = gtk_event_controller_focus_new();

    self->entry = g_object_new(GTK_TYPE_ENTRY, "width-chars", FIELD_CHARACTERS / 2, "max-width-chars",
                               FIELD_CHARACTERS, NULL);
    g_signal_connect_swapped(self->entry, "changed", G_CALLBACK(on_typed), self);
    g_signal_connect_swapped(self->entry, "activate", G_CALLBACK(commit), self);
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_left), self);
    gtk_widget_add_controller(GTK_WIDGET(self->entry), focus);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->entry));
}

static void show_entry(AdjPickerView *self)
{
    const char *text = self->picker.word ? self->picker.word : "";

    if (!self->entry)
        make_entry(self);
    adj_part_name(GTK_WIDGET(self->entry), self->picker.name);
    gtk_entry_set_placeholder_text(GTK_ENTRY(self->entry), self->picker.empty);
    if (self->is_typed_in || g_str_equal(gtk_editable_get_text(self->entry), text))
        return;
    gtk_editable_set_text(self->entry, text);
    self->is_typed_in = FALSE;
}

static void show_chooser(AdjPickerView *self)
{
    static const AdjChooserSource source = {search, describe, choose, NULL};

    if (!self->chooser) {
        self->chooser = ADJ_CHOOSER(adj_chooser_new(self->picker.name, &source, self));
        adj_chooser_search_on_typing(self->chooser);
        gtk_widget_set_hexpand(GTK_WIDGET(self->chooser), FALSE);
        gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->chooser));
    }
    adj_chooser_set_name(self->chooser, self->picker.name, adj_picker_label(&self->picker));
    adj_chooser_set_text(self->chooser, adj_picker_label(&self->picker), self->picker.word != NULL);
}

void adj_picker_view_show(AdjPickerView *self, const AdjPicker *picker)
{
    gboolean is_text = picker->typed == ADJ_TYPED_TEXT;

    g_clear_pointer(&self->picker.options, g_array_unref);
    self->picker = *picker;
    g_array_ref(picker->options);
    adj_part_say(self->lead, picker->lead);
    if (is_text)
        show_entry(self);
    else
        show_chooser(self);
    if (self->entry)
        gtk_widget_set_visible(GTK_WIDGET(self->entry), is_text);
    if (self->chooser)
        gtk_widget_set_visible(GTK_WIDGET(self->chooser), !is_text);
}

gboolean adj_picker_view_is_making(AdjPickerView *self)
{
    return self->is_making;
}

guint adj_picker_view_get_slot(AdjPickerView *self)
{
    return self->picker.slot;
}

static gboolean adj_picker_view_grab_focus(GtkWidget *widget)
{
    AdjPickerView *self = ADJ_PICKER_VIEW(widget);

    if (self->picker.typed == ADJ_TYPED_TEXT)
        return gtk_widget_grab_focus(GTK_WIDGET(self->entry));
    return gtk_widget_grab_focus(adw_bin_get_child(ADW_BIN(self->chooser)));
}

static void adj_picker_view_dispose(GObject *object)
{
    AdjPickerView *self = ADJ_PICKER_VIEW(object);

    self->reference = NULL;
    g_clear_handle_id(&self->commit_source, g_source_remove);
    G_OBJECT_CLASS(adj_picker_view_parent_class)->dispose(object);
    g_clear_pointer(&self->picker.options, g_array_unref);
    g_clear_pointer(&self->found, g_array_unref);
}

static void adj_picker_view_class_init(AdjPickerViewClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = adj_picker_view_dispose;
    adj_part_class_set_home(GTK_WIDGET_CLASS(klass), adj_picker_view_grab_focus);
    filled_signal = g_signal_new("filled", ADJ_TYPE_PICKER_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
    refused_signal = g_signal_new("refused", ADJ_TYPE_PICKER_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void adj_picker_view_init(AdjPickerView *self)
{
    self->lead = GTK_LABEL(adj_part_short_label("", NULL));
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->lead));
}

AdjPickerView *adj_picker_view_new(AdjReference *reference)
{
    AdjPickerView *self = g_object_new(ADJ_TYPE_PICKER_VIEW, "spacing", 6, NULL);

    self->reference = reference;
    return self;
}
