#include "app/widgets/field-row.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/widgets.h"
#include "engine/order/fields.h"
#include "model/error.h"
#include "model/text.h"
#include "session/army/lines.h"
#include "session/direct-order.h"

enum { ENTRY_CHARACTERS = 16 };

struct _AdjFieldRow {
    AdwActionRow parent_instance;

    AdjGame *game;
    GArray *keys; /* AdjKey */
    guint index;
    const AdjField *field;
    GtkWidget *control;
    GArray *choices; /* AdjChoice, of a drop-down; an empty id is none */
    char *shown;     /* in an entry, before any typing */
    AdjValue value;  /* when it was last shown */
    gboolean varies; /* the records then had different values */
    gboolean refreshing;
    guint leave_source;
};

G_DEFINE_FINAL_TYPE(AdjFieldRow, adj_field_row, ADW_TYPE_ACTION_ROW)

static const AdjContext *context_of(AdjFieldRow *self)
{
    return adj_game_context(self->game);
}

/* Those that still exist. */
static GPtrArray *records_of(AdjFieldRow *self)
{
    GPtrArray *records = g_ptr_array_new();

    for (guint i = 0; i < self->keys->len; i++) {
        const AdjRecord *record =
            adj_state_get(context_of(self)->state, g_array_index(self->keys, AdjKey, i));
        if (record)
            adj_records_add(records, record);
    }
    return records;
}

/* FALSE, with ADJ_NONE, when the records differ. */
static gboolean find_value(AdjFieldRow *self, AdjValue *value)
{
    g_autoptr(GPtrArray) records = records_of(self);

    *value = records->len > 0 ? adj_field_value(adj_records_get(records, 0), self->index) : ADJ_NONE;
    for (guint i = 1; i < records->len; i++)
        if (!adj_value_equal(*value, adj_field_value(adj_records_get(records, i), self->index))) {
            *value = ADJ_NONE;
            return FALSE;
        }
    return TRUE;
}

static void show_problem(AdjFieldRow *self, const char *problem)
{
    const char *remark = self->varies && !GTK_IS_DROP_DOWN(self->control) ? _("They differ") : "";

    adw_action_row_set_subtitle(ADW_ACTION_ROW(self), problem ? problem : remark);
    adj_part_style(GTK_WIDGET(self), "refused", problem != NULL);
    adj_part_style(self->control, "error", problem != NULL);
}

static gboolean give_correction(AdjFieldRow *self, const char *text, GError **error)
{
    g_autoptr(GPtrArray) records = records_of(self);
    if (records->len == 0)
        return adj_fail(error, _("It has been deleted."));

    g_autofree char *line = adj_line_set(context_of(self), records, self->field, text, error);
    return line && adj_direct_order(self->game, line, error);
}

static void correct(AdjFieldRow *self, const char *text)
{
    /* The order may have the card make its rows afresh. */
    g_autoptr(AdjFieldRow) held = g_object_ref(self);
    g_autoptr(GError) error = NULL;

    if (give_correction(held, text, &error)) {
        if (gtk_widget_get_mapped(GTK_WIDGET(held)) && !GTK_IS_ENTRY(held->control))
            gtk_widget_activate_action(GTK_WIDGET(held), "card.corrected", NULL);
        adj_field_row_refresh(held);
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
    GtkWidget *control = gtk_drop_down_new(G_LIST_MODEL(gtk_string_list_new(NULL)), NULL);

    g_signal_connect_object(control, "notify::selected", G_CALLBACK(on_selected), self, G_CONNECT_SWAPPED);
    return control;
}

static GtkWidget *make_control(AdjFieldRow *self)
{
    gboolean is_one_of_few = self->field->type == ADJ_TYPE_WORD || self->field->takes == ADJ_WHO_SIDE;

    if (self->field->type == ADJ_TYPE_FLAG)
        return make_switch(self);
    return is_one_of_few && !(self->field->flags & ADJ_FIELD_LIST) ? make_drop_down(self) : make_entry(self);
}

static GArray *list_choices(AdjFieldRow *self)
{
    const AdjState *state = context_of(self)->state;
    GArray *choices = adj_field_choices(context_of(self), self->field,
                                        adj_state_get(state, g_array_index(self->keys, AdjKey, 0)));

    for (const AdjRecord *side = NULL; (side = adj_state_next(state, side, self->field->takes));) {
        AdjChoice choice = {adj_record_name(side), adj_record_name(side)};
        g_array_append_val(choices, choice);
    }
    if ((self->field->flags & ADJ_FIELD_OPTIONAL) && !self->field->choices) {
        AdjChoice none = {"", _("None")};
        g_array_prepend_val(choices, none);
    }
    return choices;
}

/* The list is left alone while it is right, as it may be the one that he is choosing from. */
static void show_choices(AdjFieldRow *self, GArray *choices)
{
    GtkStringList *labels = GTK_STRING_LIST(gtk_drop_down_get_model(GTK_DROP_DOWN(self->control)));

    for (guint i = 0; i < choices->len; i++) {
        const char *label = g_array_index(choices, AdjChoice, i).label;
        const char *old = gtk_string_list_get_string(labels, i);

        if (g_strcmp0(old, label) != 0)
            gtk_string_list_splice(labels, i, old ? 1 : 0, (const char *[]){label, NULL});
    }
    while (gtk_string_list_get_string(labels, choices->len))
        gtk_string_list_remove(labels, choices->len);
    g_clear_pointer(&self->choices, g_array_unref);
    self->choices = choices;
}

/* A value that `set` has forced on the unit, though it does not suit, joins the list. */
static void select_value(AdjFieldRow *self, AdjValue value)
{
    const AdjRecord *side = adj_state_get(context_of(self)->state, adj_value_key(value));
    const char *id = side ? adj_record_name(side) : adj_value_word(value);
    g_autofree char *label = adj_field_display(context_of(self), self->field, value);
    AdjChoice wanted = {id ? id : "", self->varies ? _("Various") : adj_intern(label)};
    GArray *choices = list_choices(self);
    guint place = self->varies ? choices->len : 0;

    while (place < choices->len && !g_str_equal(g_array_index(choices, AdjChoice, place).id, wanted.id))
        place++;
    if (place == choices->len)
        g_array_append_val(choices, wanted);
    show_choices(self, choices);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->control), place);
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
    self->varies = !find_value(self, &self->value);

    AdjValue value = self->value;
    self->refreshing = TRUE;
    if (GTK_IS_SWITCH(self->control)) {
        gtk_switch_set_active(GTK_SWITCH(self->control), adj_value_equal(value, adj_flag(TRUE)));
    } else if (GTK_IS_DROP_DOWN(self->control)) {
        select_value(self, value);
    } else {
        if (self->field->flags & ADJ_FIELD_OPTIONAL)
            gtk_entry_set_placeholder_text(GTK_ENTRY(self->control), self->varies ? "" : _("None"));
        g_free(self->shown);
        self->shown = text_for_entry(self, value);
        if (!g_str_equal(self->shown, gtk_editable_get_text(GTK_EDITABLE(self->control))))
            gtk_editable_set_text(GTK_EDITABLE(self->control), self->shown);
    }
    self->refreshing = FALSE;
    show_problem(self, NULL);
}

void adj_field_row_follow(AdjFieldRow *self)
{
    AdjValue value = ADJ_NONE;
    gboolean varies = !find_value(self, &value);

    if (!GTK_IS_ENTRY(self->control) || varies != self->varies || !adj_value_equal(value, self->value))
        adj_field_row_refresh(self);
}

void adj_field_row_settle(AdjFieldRow *self)
{
    g_clear_handle_id(&self->leave_source, g_source_remove);
    if (GTK_IS_ENTRY(self->control))
        on_entered(self);
}

static void adj_field_row_finalize(GObject *object)
{
    AdjFieldRow *self = ADJ_FIELD_ROW(object);

    g_clear_handle_id(&self->leave_source, g_source_remove);
    g_clear_pointer(&self->choices, g_array_unref);
    g_array_unref(self->keys);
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

GtkWidget *adj_field_row_new_for_all(AdjGame *game, const GPtrArray *records, guint field)
{
    AdjFieldRow *self = g_object_new(ADJ_TYPE_FIELD_ROW, "use-markup", FALSE, "focusable", FALSE, NULL);

    self->game = game;
    self->keys = g_array_new(FALSE, FALSE, sizeof(AdjKey));
    for (guint i = 0; i < records->len; i++)
        g_array_append_vals(self->keys, &adj_records_get(records, i)->key, 1);
    self->index = field;
    self->field = adj_kind_field(adj_records_get(records, 0)->kind, field);
    self->control = make_control(self);
    adw_preferences_row_set_title(ADW_PREFERENCES_ROW(self), adj_translate(self->field->label));
    adj_row_add_control(GTK_WIDGET(self), self->control);
    adj_field_row_refresh(self);
    return GTK_WIDGET(self);
}

GtkWidget *adj_field_row_new(AdjGame *game, const AdjRecord *record, guint field)
{
    g_autoptr(GPtrArray) records = g_ptr_array_new();

    adj_records_add(records, record);
    return adj_field_row_new_for_all(game, records, field);
}
