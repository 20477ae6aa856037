#include "app/widgets/chooser.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/parts.h"

struct _AdjChooser {
    AdwBin parent_instance;

    GtkMenuButton *button;
    GtkLabel *text;
    GtkPopover *popover;
    GtkEditable *search;
    GtkWidget *nothing;
    GtkWidget *list;
    GtkSingleSelection *selection;
    GtkStringList *places; /* one blank for each item, as the list needs objects */

    const AdjChooserSource *source;
    gpointer data;
    GArray *items;
    gboolean binding;
};

G_DEFINE_FINAL_TYPE(AdjChooser, adj_chooser, ADW_TYPE_BIN)

static guint closed_signal;

static void search(AdjChooser *self)
{
    gtk_string_list_splice(self->places, 0, g_list_model_get_n_items(G_LIST_MODEL(self->places)), NULL);
    g_clear_pointer(&self->items, g_array_unref);
    if (!gtk_widget_get_visible(GTK_WIDGET(self->popover)))
        return;
    self->items = self->source->search(self->data, gtk_editable_get_text(self->search));

    g_autofree const char **blanks = g_new0(const char *, self->items->len + 1);

    for (guint i = 0; i < self->items->len; i++)
        blanks[i] = "";
    gtk_string_list_splice(self->places, 0, 0, blanks);
    gtk_widget_set_visible(self->nothing, self->items->len == 0);
}

static void on_shown(AdjChooser *self)
{
    search(self);
    gtk_widget_grab_focus(GTK_WIDGET(self->search));
}

static void on_closed(AdjChooser *self)
{
    gtk_editable_set_text(self->search, "");
    g_signal_emit(self, closed_signal, 0);
}

static void on_stop(AdjChooser *self)
{
    gtk_popover_popdown(self->popover);
}

static void on_activate(AdjChooser *self, guint position)
{
    if (self->items == NULL || position >= self->items->len)
        return;

    AdjValue item = g_array_index(self->items, AdjValue, position);

    gtk_popover_popdown(self->popover);
    self->source->choose(self->data, item);
}

static void on_enter(AdjChooser *self)
{
    on_activate(self, gtk_single_selection_get_selected(self->selection));
}

/* The arrows move through the list while the keys stay in the search entry. */
static gboolean on_key(AdjChooser *self, guint key, guint code, GdkModifierType state)
{
    guint selected = gtk_single_selection_get_selected(self->selection);
    guint wanted = key == GDK_KEY_Down ? selected + 1 : selected - 1;

    if (key != GDK_KEY_Down && key != GDK_KEY_Up)
        return GDK_EVENT_PROPAGATE;
    if (self->items != NULL && wanted < self->items->len) {
        gtk_single_selection_set_selected(self->selection, wanted);
        gtk_widget_activate_action(self->list, "list.scroll-to-item", "u", wanted);
    }
    return GDK_EVENT_STOP;
}

static void on_ticked(GtkCheckButton *tick, GtkListItem *item)
{
    AdjChooser *self = ADJ_CHOOSER(gtk_widget_get_ancestor(GTK_WIDGET(tick), ADJ_TYPE_CHOOSER));

    if (self != NULL && !self->binding)
        self->source->toggle(self->data,
                             g_array_index(self->items, AdjValue, gtk_list_item_get_position(item)));
}

static void on_setup(AdjChooser *self, GtkListItem *item)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *title = adj_part_short_label(NULL, NULL);

    gtk_widget_set_hexpand(title, TRUE);
    gtk_box_append(GTK_BOX(row), adj_part_short_label(NULL, "unit-label"));
    gtk_box_append(GTK_BOX(row), title);
    gtk_box_append(GTK_BOX(row), adj_part_short_label(NULL, "detail"));
    if (self->source->toggle != NULL) {
        GtkWidget *tick = g_object_new(GTK_TYPE_CHECK_BUTTON, "focus-on-click", FALSE, NULL);

        g_signal_connect(tick, "toggled", G_CALLBACK(on_ticked), item);
        gtk_box_append(GTK_BOX(row), tick);
    }
    gtk_list_item_set_child(item, row);
    /* Or a pointer that was left lying over the list would decide what Enter takes. */
    gtk_list_item_set_selectable(item, FALSE);
}

static void on_bind(AdjChooser *self, GtkListItem *item)
{
    AdjChooserRow row = self->source->describe(
        self->data, g_array_index(self->items, AdjValue, gtk_list_item_get_position(item)));
    GtkWidget *label = gtk_widget_get_first_child(gtk_list_item_get_child(item));
    GtkWidget *title = gtk_widget_get_next_sibling(label);
    GtkWidget *detail = gtk_widget_get_next_sibling(title);
    GtkWidget *tick = gtk_widget_get_next_sibling(detail);

    adj_part_say(GTK_LABEL(label), row.label);
    adj_part_say(GTK_LABEL(title), row.title);
    adj_part_say(GTK_LABEL(detail), row.detail);
    if (tick != NULL) {
        g_autofree char *name = g_strdup_printf(_("Include %s"), row.title);

        self->binding = TRUE;
        gtk_check_button_set_active(GTK_CHECK_BUTTON(tick), row.chosen);
        self->binding = FALSE;
        adj_part_name(tick, name);
    }
    g_free(row.title);
    g_free(row.detail);
}

void adj_chooser_set_markup(AdjChooser *self, const char *markup, gboolean chosen)
{
    gtk_label_set_markup(self->text, markup);
    adj_part_style(GTK_WIDGET(self), "unchosen", !chosen);
}

void adj_chooser_set_text(AdjChooser *self, const char *text, gboolean chosen)
{
    g_autofree char *markup = g_markup_escape_text(text, -1);

    adj_chooser_set_markup(self, markup, chosen);
}

void adj_chooser_set_name(AdjChooser *self, const char *name, const char *chosen)
{
    adj_part_name_menu(self->button, name);
    gtk_accessible_update_property(GTK_ACCESSIBLE(gtk_widget_get_first_child(GTK_WIDGET(self->button))),
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, chosen, -1);
}

static gboolean on_key_on_button(AdjChooser *self, guint key, guint code, GdkModifierType state)
{
    gunichar letter = gdk_keyval_to_unicode(key);
    char text[8] = "";

    if (gtk_widget_get_visible(GTK_WIDGET(self->popover)) || !g_unichar_isgraph(letter) ||
        state & (GDK_CONTROL_MASK | GDK_ALT_MASK))
        return GDK_EVENT_PROPAGATE;
    g_unichar_to_utf8(letter, text);
    gtk_menu_button_popup(self->button);
    gtk_editable_set_text(self->search, text);
    gtk_editable_set_position(self->search, -1);
    return GDK_EVENT_STOP;
}

void adj_chooser_search_on_typing(AdjChooser *self)
{
    GtkEventController *keys = gtk_event_controller_key_new();

    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_on_button), self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
}

static void adj_chooser_finalize(GObject *object)
{
    g_clear_pointer(&ADJ_CHOOSER(object)->items, g_array_unref);
    G_OBJECT_CLASS(adj_chooser_parent_class)->finalize(object);
}

static void adj_chooser_class_init(AdjChooserClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = adj_chooser_finalize;
    closed_signal =
        g_signal_new("closed", ADJ_TYPE_CHOOSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

    gtk_widget_class_set_css_name(widget_class, "chooser");
    gtk_widget_class_set_template_from_resource(widget_class, ADJ_UI("widgets/chooser.ui"));
    gtk_widget_class_bind_template_child(widget_class, AdjChooser, button);
    gtk_widget_class_bind_template_child(widget_class, AdjChooser, text);
    gtk_widget_class_bind_template_child(widget_class, AdjChooser, popover);
    gtk_widget_class_bind_template_child(widget_class, AdjChooser, search);
    gtk_widget_class_bind_template_child(widget_class, AdjChooser, nothing);
    gtk_widget_class_bind_template_child(widget_class, AdjChooser, list);
    gtk_widget_class_bind_template_child(widget_class, AdjChooser, selection);
    gtk_widget_class_bind_template_child(widget_class, AdjChooser, places);
    gtk_widget_class_bind_template_callback(widget_class, search);
    gtk_widget_class_bind_template_callback(widget_class, on_shown);
    gtk_widget_class_bind_template_callback(widget_class, on_closed);
    gtk_widget_class_bind_template_callback(widget_class, on_stop);
    gtk_widget_class_bind_template_callback(widget_class, on_activate);
    gtk_widget_class_bind_template_callback(widget_class, on_enter);
    gtk_widget_class_bind_template_callback(widget_class, on_key);
    gtk_widget_class_bind_template_callback(widget_class, on_setup);
    gtk_widget_class_bind_template_callback(widget_class, on_bind);
}

static void adj_chooser_init(AdjChooser *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    adj_part_let_keys_go(self->popover);
}

GtkWidget *adj_chooser_new(const char *name, const AdjChooserSource *source, gpointer data)
{
    AdjChooser *self = g_object_new(ADJ_TYPE_CHOOSER, NULL);

    self->source = source;
    self->data = data;
    adj_part_name_menu(self->button, name);
    adj_chooser_set_text(self, name, TRUE);
    return GTK_WIDGET(self);
}
