#include "app/army/details.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/field-row.h"
#include "app/widgets/widgets.h"
#include "engine/order/fields.h"
#include "engine/order/who.h"
#include "engine/system.h"

/* The rows are made once the cursor has come to rest. */
enum { REST_MS = 120 };

struct _AdjDetails {
    AdwBin parent_instance;

    GtkLabel *title;
    GtkLabel *formations_heading;
    GtkListBox *formations;
    GtkLabel *units_heading;
    GtkListBox *units;

    AdjGame *game;
    AdjSheet *sheet;
    GPtrArray *rows; /* AdjFieldRow */
    char *subject;   /* tells apart what the rows may have been made for */
    guint rest_source;
};

G_DEFINE_FINAL_TYPE(AdjDetails, adj_details, ADW_TYPE_BIN)

/* The chosen records that `who` allows; a formation also stands for its units. */
static GPtrArray *gather(AdjDetails *self, AdjWho who)
{
    const AdjCursor *cursor = adj_sheet_get_cursor(self->sheet);
    g_autoptr(GPtrArray) chosen = adj_cursor_chosen(cursor);
    GPtrArray *records = g_ptr_array_new();

    for (guint i = 0; i < chosen->len; i++) {
        const AdjRecord *record = adj_records_get(chosen, i);

        if (record->who & who)
            adj_records_add(records, record);
        else if (record->who & ADJ_WHO_FORMATION)
            g_ptr_array_extend_and_steal(records, adj_army_members(cursor->context->state, record, who));
    }
    return records;
}

static char *describe_subject(AdjDetails *self)
{
    const AdjContext *context = adj_game_context(self->game);
    g_autoptr(GPtrArray) records = gather(self, ADJ_WHO_FORMATION);
    GString *text = g_string_new(NULL);

    g_ptr_array_extend_and_steal(records, gather(self, ADJ_WHO_UNIT));
    g_string_printf(text, "%p", (const void *) context->charts);
    for (guint i = 0; i < records->len; i++)
        g_string_append_printf(text, " %u:%u", adj_records_get(records, i)->key,
                               adj_records_get(records, i)->who);
    return g_string_free(text, FALSE);
}

static void add_row(AdjDetails *self, GtkListBox *list, const GPtrArray *records, guint field)
{
    g_autoptr(GPtrArray) holders = g_ptr_array_new();

    for (guint i = 0; i < records->len; i++) {
        const AdjRecord *record = adj_records_get(records, i);

        if (field != ADJ_PARENT && adj_field_is_shown(adj_game_context(self->game), record, field) &&
            !adj_sheet_columns_hold(adj_sheet_get_columns(self->sheet), record, field))
            adj_records_add(holders, record);
    }
    if (holders->len == 0)
        return;

    GtkWidget *row = adj_field_row_new_for_all(self->game, holders, field);
    gtk_list_box_append(list, row);
    g_ptr_array_add(self->rows, row);
}

static gboolean fill_list(AdjDetails *self, GtkListBox *list, AdjWho who)
{
    g_autoptr(GPtrArray) records = gather(self, who);
    guint before = self->rows->len;

    for (guint field = 0; records->len > 0 && field < adj_kind_n_fields(adj_records_get(records, 0)->kind);
         field++)
        add_row(self, list, records, field);
    gtk_widget_set_visible(GTK_WIDGET(list), self->rows->len > before);
    return self->rows->len > before;
}

static void show_title(AdjDetails *self)
{
    const AdjCursor *cursor = adj_sheet_get_cursor(self->sheet);
    g_autoptr(GPtrArray) chosen = adj_cursor_chosen(cursor);
    const AdjRecord *only = chosen->len == 1 ? adj_records_get(chosen, 0) : NULL;
    g_autofree char *title = NULL;

    if (only && (only->who & ADJ_WHO_UNIT))
        title = adj_who_display(cursor->context->state, only);
    else if (only)
        title = g_strdup(adj_record_short_name(only));
    else
        title = g_strdup_printf(ngettext("%u row chosen", "%u rows chosen", chosen->len), chosen->len);
    gtk_label_set_text(self->title, title);
}

static void make_rows(AdjDetails *self)
{
    g_autoptr(GPtrArray) formations = gather(self, ADJ_WHO_FORMATION);

    g_clear_handle_id(&self->rest_source, g_source_remove);
    adj_details_settle(self);
    g_ptr_array_set_size(self->rows, 0);
    adj_list_box_empty(self->formations);
    adj_list_box_empty(self->units);
    g_free(self->subject);
    self->subject = describe_subject(self);

    show_title(self);
    gtk_widget_set_visible(GTK_WIDGET(self->formations_heading),
                           fill_list(self, self->formations, ADJ_WHO_FORMATION));
    gtk_widget_set_visible(GTK_WIDGET(self->units_heading),
                           fill_list(self, self->units, ADJ_WHO_UNIT) && formations->len > 0);
}

static void on_rested(gpointer data)
{
    ADJ_DETAILS(data)->rest_source = 0;
    make_rows(data);
}

static gboolean is_current(AdjDetails *self)
{
    g_autofree char *subject = describe_subject(self);
    return g_strcmp0(subject, self->subject) == 0;
}

static void on_moved(AdjDetails *self)
{
    g_clear_handle_id(&self->rest_source, g_source_remove);
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    if (!is_current(self)) {
        self->rest_source = g_timeout_add_once(REST_MS, on_rested, self);
        return;
    }
    show_title(self);
    for (guint i = 0; i < self->rows->len; i++)
        adj_field_row_follow(self->rows->pdata[i]);
}

void adj_details_settle(AdjDetails *self)
{
    for (guint i = 0; i < self->rows->len; i++)
        adj_field_row_settle(self->rows->pdata[i]);
}

static gboolean adj_details_grab_focus(GtkWidget *widget)
{
    if (!is_current(ADJ_DETAILS(widget)))
        make_rows(ADJ_DETAILS(widget));

    const GPtrArray *rows = ADJ_DETAILS(widget)->rows;
    return rows->len > 0 && gtk_widget_grab_focus(adw_action_row_get_activatable_widget(rows->pdata[0]));
}

static void adj_details_dispose(GObject *object)
{
    AdjDetails *self = ADJ_DETAILS(object);

    g_clear_handle_id(&self->rest_source, g_source_remove);
    g_clear_pointer(&self->rows, g_ptr_array_unref);
    g_clear_pointer(&self->subject, g_free);
    G_OBJECT_CLASS(adj_details_parent_class)->dispose(object);
}

static void adj_details_class_init(AdjDetailsClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = adj_details_dispose;
    adj_part_class_set_home(widget_class, adj_details_grab_focus);

    gtk_widget_class_set_template_from_resource(widget_class, ADJ_UI("army/details.ui"));
    gtk_widget_class_bind_template_child(widget_class, AdjDetails, title);
    gtk_widget_class_bind_template_child(widget_class, AdjDetails, formations_heading);
    gtk_widget_class_bind_template_child(widget_class, AdjDetails, formations);
    gtk_widget_class_bind_template_child(widget_class, AdjDetails, units_heading);
    gtk_widget_class_bind_template_child(widget_class, AdjDetails, units);
}

static void adj_details_init(AdjDetails *self)
{
    self->rows = g_ptr_array_new();
    gtk_widget_init_template(GTK_WIDGET(self));
}

void adj_details_follow(AdjDetails *self, AdjGame *game, AdjSheet *sheet)
{
    self->game = game;
    self->sheet = sheet;
    g_signal_connect_object(sheet, "moved", G_CALLBACK(on_moved), self, G_CONNECT_SWAPPED);
    g_signal_connect_after(self, "map", G_CALLBACK(on_moved), NULL);
    g_signal_connect_after(self, "unmap", G_CALLBACK(on_moved), NULL);
}
