#include "app/field-row.h"

#include <glib/gi18n-lib.h>

#include "app/direct-order.h"
#include "app/widgets.h"
#include "engine/fields.h"
#include "engine/who.h"

enum { ENTRY_CHARACTERS = 16 };

struct _AdjFieldRow {
    AdwActionRow parent_instance;

    AdjGame *game;
    AdjKey key;
    guint index;
    const AdjField *field;
    GtkWidget *control;
    GArray *choices; /* AdjChoice, of a drop-down; an empty id is none */
    char *shown;     /* in an entry, before any typing */
    gboolean refreshing;
    guint leave_source;
};

G_DEFINE_FINAL_TYPE(AdjFieldRow, adj_field_row, ADW_TYPE_ACTION_ROW)

static const AdjContext *context_of(AdjFieldRow *self)
{
    return adj_game_context(self->game);
}

static const AdjRecord *record_of(AdjFieldRow *self)
{
    return adj_state_get(context_of(self)->state, self->key);
}

static void show_problem(AdjFieldRow *self, const char *problem)
{
    adw_action_row_set_subtitle(ADW_ACTION_ROW(self), problem ? problem : "");
    adj_part_style(GTK_WIDGET(self), "refused", problem != NULL);
    adj_part_style(self->control, "error", problem != NULL);
}

static gboolean give_correction(AdjFieldRow *self, const char *text, GError **error)
{
    const AdjContext *context = context_of(self);
    AdjValue value = ADJ_NONE;
    if (!adj_field_parse(context, self->field, text, &value, error))
        return FALSE;

    g_autofree char *who = adj_who_to_text(context->state, record_of(self));
    g_autofree char *written = adj_field_to_text(context, self->field, value);
    g_autofree char *line = g_strdup_printf("set %s %s=%s", who, self->field->id, written);
    return adj_direct_order(GTK_WIDGET(self), self->game, line, error);
}

static void correct(AdjFieldRow *self, const char *text)
{
    /* The order may have the card make its rows afresh. */
    g_autoptr(AdjFieldRow) held = g_object_ref(self);
    g_autoptr(GError) error = NULL;

    if (give_correction(held, text, &error)) {
        if (gtk_widget_get_mapped(GTK_WIDGET(held)) && !GTK_IS_ENTRY(held->control))
            gtk_widget_activate_action(GTK_WIDGET(held), "game.table", NULL);
        return;
    }
    if (!GTK_IS_ENTRY(held->control))
        adj_field_row_refresh(held);
    show_problem(held, error->message);
}

static void on_entered(AdjFieldRow *self)
{
    g_autofree char *text = g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->control)));

    if (g_str_equal(text, self->shown))
        show_problem(self, NULL);
    else
        correct(self, text);
}

static void enter_after_leaving(gpointer data)
{
    AdjFieldRow *self = data;

    self->leave_source = 0;
    if (gtk_widget_get_root(GTK_WIDGET(self)))
        on_entered(self);
}

/* What was typed counts without Enter. The focus may be leaving because of another order, so this waits. */
static void on_left(AdjFieldRow *self)
{
    if (!self->leave_source)
        self->leave_source = g_idle_add_once(enter_after_leaving, self);
}

static void on_switched(AdjFieldRow *self)
{
    if (!self->refreshing)
        correct(self, gtk_switch_get_active(GTK_SWITCH(self->control)) ? "yes" : "no");
}

static void on_selected(AdjFieldRow *self)
{
    guint selected = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->control));

    if (!self->refreshing && selected < self->choices->len)
        correct(self, g_array_index(self->choices, AdjChoice, selected).id);
}

static GtkWidget *make_entry(AdjFieldRow *self)
{
    GtkWidget *entry =
        g_object_new(GTK_TYPE_ENTRY, "width-chars", 6, "max-width-chars", ENTRY_CHARACTERS, NULL);
    GtkEventController *focus = gtk_event_controller_focus_new();

    if (self->field->flags & ADJ_FIELD_OPTIONAL)
        gtk_entry_set_placeholder_text(GTK_ENTRY(entry), _("None"));
    g_signal_connect_object(entry, "activate", G_CALLBACK(on_entered), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(focus, "leave", G_CALLBACK(on_left), self, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(entry, focus);
    return entry;
}

static GtkWidget *make_switch(AdjFieldRow *self)
{
    GtkWidget *control = gtk_switch_new();

    g_signal_connect_object(control, "notify::active", G_CALLBACK(on_switched), self, G_CONNECT_SWAPPED);
    return control;
}

static GtkWidget *make_drop_down(AdjFieldRow *self)
{
    GtkStringList *labels = gtk_string_list_new(NULL);

    self->choices = adj_field_choices(context_of(self), self->field, record_of(self));
    if ((self->field->flags & ADJ_FIELD_OPTIONAL) && !self->field->choices) {
        AdjChoice none = {"", _("None")};
        g_array_prepend_val(self->choices, none);
    }
    for (guint i = 0; i < self->choices->len; i++)
        gtk_string_list_append(labels, g_array_index(self->choices, AdjChoice, i).label);

    GtkWidget *control = gtk_drop_down_new(G_LIST_MODEL(labels), NULL);
    g_signal_connect_object(control, "notify::selected", G_CALLBACK(on_selected), self, G_CONNECT_SWAPPED);
    return control;
}

static GtkWidget *make_control(AdjFieldRow *self)
{
    if (self->field->type == ADJ_TYPE_FLAG)
        return make_switch(self);
    if (self->field->type == ADJ_TYPE_WORD && !(self->field->flags & ADJ_FIELD_LIST))
        return make_drop_down(self);
    return make_entry(self);
}

/* A value that `set` has forced on the unit, though it does not suit, joins the list. */
static void select_value(AdjFieldRow *self, AdjValue value)
{
    GtkDropDown *control = GTK_DROP_DOWN(self->control);
    AdjChoice wanted = {adj_value_word(value) ? adj_value_word(value) : "", NULL};
    guint place = 0;

    while (place < self->choices->len &&
           !g_str_equal(g_array_index(self->choices, AdjChoice, place).id, wanted.id))
        place++;
    if (place == self->choices->len) {
        g_array_append_val(self->choices, wanted);
        gtk_string_list_take(GTK_STRING_LIST(gtk_drop_down_get_model(control)),
                             adj_field_display(context_of(self), self->field, value));
    }
    gtk_drop_down_set_selected(control, place);
}

/* As it could be typed again. */
static char *text_for_entry(AdjFieldRow *self, AdjValue value)
{
    if (value.type == ADJ_VALUE_NONE)
        return g_strdup("");
    if (value.type == ADJ_VALUE_TEXT)
        return g_strdup(adj_value_text(value));

    g_autofree char *display = adj_field_display(context_of(self), self->field, value);
    AdjValue read_back = ADJ_NONE;
    if (adj_field_parse(context_of(self), self->field, display, &read_back, NULL) &&
        adj_value_equal(read_back, value))
        return g_steal_pointer(&display);
    return adj_field_to_text(context_of(self), self->field, value);
}

void adj_field_row_refresh(AdjFieldRow *self)
{
    AdjValue value = adj_field_value(record_of(self), self->index);

    self->refreshing = TRUE;
    if (GTK_IS_SWITCH(self->control)) {
        gtk_switch_set_active(GTK_SWITCH(self->control), adj_record_flag(record_of(self), self->index));
    } else if (GTK_IS_DROP_DOWN(self->control)) {
        select_value(self, value);
    } else {
        g_free(self->shown);
        self->shown = text_for_entry(self, value);
        if (!g_str_equal(self->shown, gtk_editable_get_text(GTK_EDITABLE(self->control))))
            gtk_editable_set_text(GTK_EDITABLE(self->control), self->shown);
    }
    self->refreshing = FALSE;
    show_problem(self, NULL);
}

static void adj_field_row_finalize(GObject *object)
{
    AdjFieldRow *self = ADJ_FIELD_ROW(object);

    g_clear_handle_id(&self->leave_source, g_source_remove);
    g_clear_pointer(&self->choices, g_array_unref);
    g_free(self->shown);
    G_OBJECT_CLASS(adj_field_row_parent_class)->finalize(object);
}

static void adj_field_row_class_init(AdjFieldRowClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = adj_field_row_finalize;
}

static void adj_field_row_init(AdjFieldRow *self)
{
}

GtkWidget *adj_field_row_new(AdjGame *game, const AdjRecord *record, guint field)
{
    AdjFieldRow *self = g_object_new(ADJ_TYPE_FIELD_ROW, "use-markup", FALSE, "focusable", FALSE, NULL);

    self->game = game;
    self->key = record->key;
    self->index = field;
    self->field = adj_kind_field(record->kind, field);
    self->control = make_control(self);
    adw_preferences_row_set_title(ADW_PREFERENCES_ROW(self), adj_translate(self->field->label));
    adj_row_add_control(GTK_WIDGET(self), self->control);
    adj_field_row_refresh(self);
    return GTK_WIDGET(self);
}
