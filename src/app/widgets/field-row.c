#include "app/widgets/field-row.h"

#include "app/widgets/widgets.h"
#include "session/correction.h"

enum { ENTRY_CHARACTERS = 16 };

struct _AdjFieldRow {
    AdwActionRow parent_instance;

    AdjCorrection *correction;
    GtkWidget *control;
    GArray *choices; /* AdjChoice, of a drop-down; an empty id is none */
    char *shown;     /* in an entry, before any typing */
    gboolean refreshing;
    guint leave_source;
};

G_DEFINE_FINAL_TYPE(AdjFieldRow, adj_field_row, ADW_TYPE_ACTION_ROW)

static void show_problem(AdjFieldRow *self, const char *problem)
{
    const char *remark = adj_correction_remark(self->correction);

    adw_action_row_set_subtitle(ADW_ACTION_ROW(self), problem ? problem : remark);
    adj_part_style(GTK_WIDGET(self), "refused", problem != NULL);
    adj_part_style(self->control, "error", problem != NULL);
}

static void correct(AdjFieldRow *self, const char *text)
{
    /* The order may have the card make its rows afresh. */
    g_autoptr(AdjFieldRow) held = g_object_ref(self);
    g_autoptr(GError) error = NULL;

    if (adj_correction_give(held->correction, text, &error)) {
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
    if (self->correction->manner == ADJ_CORRECTION_SWITCHED)
        return make_switch(self);
    return self->correction->manner == ADJ_CORRECTION_CHOSEN ? make_drop_down(self) : make_entry(self);
}

/* The list is left alone while it is right, as it may be the one that he is choosing from. */
static void show_choices(AdjFieldRow *self)
{
    guint place = 0;
    GArray *choices = adj_correction_choices(self->correction, &place);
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
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->control), place);
}

static void show_text(AdjFieldRow *self)
{
    gtk_entry_set_placeholder_text(GTK_ENTRY(self->control), adj_correction_placeholder(self->correction));
    g_free(self->shown);
    self->shown = adj_correction_text(self->correction);
    if (!g_str_equal(self->shown, gtk_editable_get_text(GTK_EDITABLE(self->control))))
        gtk_editable_set_text(GTK_EDITABLE(self->control), self->shown);
}

static void show_value(AdjFieldRow *self)
{
    self->refreshing = TRUE;
    if (GTK_IS_SWITCH(self->control))
        gtk_switch_set_active(GTK_SWITCH(self->control),
                              adj_value_equal(self->correction->value, adj_flag(TRUE)));
    else if (GTK_IS_DROP_DOWN(self->control))
        show_choices(self);
    else
        show_text(self);
    self->refreshing = FALSE;
    show_problem(self, NULL);
}

void adj_field_row_refresh(AdjFieldRow *self)
{
    adj_correction_read(self->correction);
    show_value(self);
}

void adj_field_row_follow(AdjFieldRow *self)
{
    if (adj_correction_read(self->correction) || !GTK_IS_ENTRY(self->control))
        show_value(self);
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
    g_clear_pointer(&self->correction, adj_correction_free);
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

    self->correction = adj_correction_new(game, records, field);
    self->control = make_control(self);
    adw_preferences_row_set_title(ADW_PREFERENCES_ROW(self), adj_translate(self->correction->field->label));
    adj_row_add_control(GTK_WIDGET(self), self->control);
    show_value(self);
    return GTK_WIDGET(self);
}

GtkWidget *adj_field_row_new(AdjGame *game, const AdjRecord *record, guint field)
{
    g_autoptr(GPtrArray) records = g_ptr_array_new();

    adj_records_add(records, record);
    return adj_field_row_new_for_all(game, records, field);
}
