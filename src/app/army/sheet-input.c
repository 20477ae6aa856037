/* The sheet's keys and clicks, and the order that a typed value becomes. */
#include <glib/gi18n-lib.h>

#include "app/army/sheet-private.h"
#include "app/import/drop-and-paste.h"
#include "app/import/reinforce-window.h"
#include "app/widgets/widgets.h"
#include "engine/order/who.h"
#include "session/army/lines.h"
#include "session/direct-order.h"

static const AdjColumn *column_in_hand(AdjSheet *self)
{
    return self->columns.all[self->cursor->column];
}

static gboolean can_edit(AdjSheet *self)
{
    const AdjRecord *record = adj_cursor_record(self->cursor);
    guint field = 0;

    return record && (adj_column_field(column_in_hand(self), record, &field) ||
                      ((record->who & ADJ_WHO_FORMATION) && adj_column_spreads(column_in_hand(self))));
}

static char *text_in_hand(AdjSheet *self)
{
    const AdjRecord *record = adj_cursor_record(self->cursor);
    return record ? adj_column_text(self->cursor->context, column_in_hand(self), record) : g_strdup("");
}

static void set_mode(AdjSheet *self, AdjCellMode mode)
{
    self->mode = mode;
    adj_part_style(GTK_WIDGET(self->entry), "at-rest", mode == ADJ_CELL_AT_REST);
}

static void describe_cell(AdjSheet *self, const AdjRecord *record)
{
    const AdjContext *context = self->cursor->context;
    g_autoptr(GArray) choices = adj_column_choices(context, column_in_hand(self), record);
    g_autofree char *who = adj_who_display(context->state, record);
    /* Translators: a column's heading, and the unit or formation of the row. */
    g_autofree char *name =
        g_strdup_printf(_("%1$s of %2$s"), adj_column_heading(context, column_in_hand(self)), who);

    adj_part_name(GTK_WIDGET(self->entry), name);
    gtk_entry_set_icon_from_icon_name(self->entry, GTK_ENTRY_ICON_SECONDARY,
                                      choices->len > 0 ? "pan-down-symbolic" : NULL);
}

void adj_sheet_load(AdjSheet *self)
{
    GtkEditable *entry = GTK_EDITABLE(self->entry);
    const AdjRecord *record = adj_cursor_record(self->cursor);
    const AdjColumn *column = column_in_hand(self);
    g_autofree char *text = text_in_hand(self);

    self->loading = TRUE;
    gtk_editable_set_text(entry, "");
    gtk_accessible_update_property(GTK_ACCESSIBLE(entry), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
    gtk_editable_set_editable(entry, can_edit(self));
    gtk_editable_set_alignment(entry, column->is_number ? 1 : 0);
    self->loading = FALSE;
    if (record)
        describe_cell(self, record);
    set_mode(self, ADJ_CELL_AT_REST);
    adj_sheet_explain(self, NULL);
}

static gboolean give(AdjSheet *self, const char *text)
{
    g_autoptr(GPtrArray) chosen = adj_cursor_chosen(self->cursor);
    g_autoptr(GError) error = NULL;
    g_autofree char *line = adj_line_fill(self->cursor->context, chosen, adj_cursor_record(self->cursor),
                                          column_in_hand(self), text, &error);
    AdjCellMode mode = self->mode;

    /* The order may move the focus, which must not give it a second time. */
    self->mode = ADJ_CELL_AT_REST;
    if (line)
        adj_direct_order(self->game, line, &error);
    if (!error) {
        adj_sheet_load(self);
        return TRUE;
    }
    self->mode = mode;
    adj_sheet_explain(self, error->message);
    return FALSE;
}

gboolean adj_sheet_settle(AdjSheet *self)
{
    if (self->mode == ADJ_CELL_AT_REST)
        return TRUE;

    g_autofree char *text = g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->entry)));
    return give(self, text);
}

static void on_typed(AdjSheet *self)
{
    if (self->loading)
        return;
    if (self->mode == ADJ_CELL_AT_REST)
        set_mode(self, ADJ_CELL_REPLACED);
    adj_sheet_explain(self, NULL);
    self->revealing = TRUE;
}

static void on_left(AdjSheet *self)
{
    adj_sheet_settle(self);
}

static void open_cell(AdjSheet *self)
{
    if (!can_edit(self))
        return;
    if (self->mode == ADJ_CELL_AT_REST) {
        g_autofree char *text = text_in_hand(self);

        gtk_editable_set_text(GTK_EDITABLE(self->entry), text);
        gtk_editable_set_position(GTK_EDITABLE(self->entry), -1);
    }
    set_mode(self, ADJ_CELL_OPEN);
}

static gboolean clear_cell(AdjSheet *self)
{
    if (self->mode != ADJ_CELL_AT_REST)
        return GDK_EVENT_PROPAGATE;
    if (can_edit(self))
        give(self, "");
    return GDK_EVENT_STOP;
}

static void copy_cell(AdjSheet *self)
{
    g_autofree char *text = text_in_hand(self);
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), text);
}

static void preview_block(AdjSheet *self, const char *text)
{
    const AdjRecord *record = adj_cursor_record(self->cursor);
    const AdjRecord *side = record ? adj_army_side(self->cursor->context->state, record) : NULL;
    GtkWindow *window =
        adj_reinforce_window_new(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))), self->game);

    gtk_window_present(window);
    adj_reinforce_window_paste(ADJ_REINFORCE_WINDOW(window), text, side ? adj_record_name(side) : NULL);
}

/* Several lines or cells are units to add. Anything less is a value for the cell in hand. */
static void on_pasted(GtkWidget *widget, const char *text)
{
    AdjSheet *self = ADJ_SHEET(widget);
    g_autofree char *value = g_strstrip(g_strdup(text));

    if (strpbrk(value, "\t\r\n")) {
        preview_block(self, text);
    } else if (can_edit(self)) {
        gtk_editable_set_text(GTK_EDITABLE(self->entry), value);
        gtk_editable_set_position(GTK_EDITABLE(self->entry), -1);
    }
}

static void offer_choices(AdjSheet *self)
{
    const AdjRecord *record = adj_cursor_record(self->cursor);
    if (!record)
        return;

    g_autoptr(GArray) choices = adj_column_choices(self->cursor->context, column_in_hand(self), record);
    g_autoptr(GMenu) menu = g_menu_new();
    if (choices->len == 0)
        return;

    for (guint i = 0; i < choices->len; i++) {
        const AdjChoice *choice = &g_array_index(choices, AdjChoice, i);
        adj_part_add_menu_item(menu, choice->label, "sheet.choose", g_variant_new_string(choice->id));
    }
    adj_sheet_load(self);
    gtk_popover_menu_set_menu_model(self->choices, G_MENU_MODEL(menu));
    gtk_popover_popup(GTK_POPOVER(self->choices));
}

static void choose_action(GtkWidget *widget, const char *name, GVariant *id)
{
    give(ADJ_SHEET(widget), g_variant_get_string(id, NULL));
}

static void on_choices_closed(AdjSheet *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self));
}

/* By so many rows from wherever the order for the typed value leaves the row in hand. */
static void move_down(AdjSheet *self, int rows, AdjRowPick pick)
{
    if (!adj_sheet_settle(self))
        return;
    adj_cursor_go(self->cursor, (int) self->cursor->row + rows, pick);
    self->tabbed_from = -1;
    adj_sheet_show_cursor(self);
}

/* The rows picked stay so, for another of their fields. */
static void move_across(AdjSheet *self, int columns)
{
    if (!adj_sheet_settle(self))
        return;
    self->cursor->column =
        (guint) CLAMP((int) self->cursor->column + columns, 0, (int) self->columns.count - 1);
    self->tabbed_from = -1;
    adj_sheet_show_cursor(self);
}

static void on_entered(AdjSheet *self)
{
    if (!adj_sheet_settle(self))
        return;
    if (self->tabbed_from >= 0)
        self->cursor->column = (guint) self->tabbed_from;
    if (g_hash_table_size(self->cursor->picked) > 0)
        move_down(self, 0, ADJ_PICK_SAME);
    else
        move_down(self, 1, ADJ_PICK_ONE);
}

/* To the next cell that can be edited. Past either end of the sheet it lets the focus leave. */
static gboolean tab(AdjSheet *self, int step)
{
    AdjCursor *cursor = self->cursor;
    if (!adj_sheet_settle(self))
        return GDK_EVENT_STOP;

    guint from = cursor->column;
    int count = (int) self->columns.count;
    if (self->tabbed_from < 0)
        self->tabbed_from = (int) from;
    do {
        int column = (int) cursor->column + step;
        gboolean wraps = column < 0 || column >= count;

        if (wraps && !adj_cursor_item(cursor, (guint) ((int) cursor->row + step))) {
            cursor->column = from;
            return GDK_EVENT_PROPAGATE;
        }
        if (wraps)
            adj_cursor_go(cursor, (int) cursor->row + step, ADJ_PICK_ONE);
        cursor->column = (guint) ((column + count) % count);
    } while (!can_edit(self));
    adj_sheet_show_cursor(self);
    return GDK_EVENT_STOP;
}

static void fold(AdjSheet *self, gboolean folded)
{
    if (!adj_sheet_settle(self))
        return;
    adj_cursor_fold(self->cursor, folded);
    adj_sheet_show_cursor(self);
}

static gboolean take_alt_key(AdjSheet *self, guint key)
{
    if (key == GDK_KEY_Down)
        offer_choices(self);
    else if (key == GDK_KEY_Left || key == GDK_KEY_Right)
        fold(self, key == GDK_KEY_Left);
    else
        return GDK_EVENT_PROPAGATE;
    return GDK_EVENT_STOP;
}

static gboolean take_control_key(AdjSheet *self, guint key, AdjRowPick pick)
{
    int all = (int) adj_cursor_n_rows(self->cursor);

    if (self->mode != ADJ_CELL_AT_REST)
        return GDK_EVENT_PROPAGATE;
    if (key == GDK_KEY_Home || key == GDK_KEY_End)
        move_down(self, key == GDK_KEY_Home ? -all : all, pick);
    else if (key == GDK_KEY_Up || key == GDK_KEY_Down)
        move_down(self, key == GDK_KEY_Up ? -1 : 1, ADJ_PICK_SAME);
    else if (key == GDK_KEY_space)
        move_down(self, 0, ADJ_PICK_ALSO);
    else if (key == GDK_KEY_c)
        copy_cell(self);
    else if (key == GDK_KEY_v)
        adj_roster_paste(GTK_WIDGET(self), on_pasted);
    else if (key == GDK_KEY_a)
        adj_cursor_pick_all(self->cursor);
    else
        return GDK_EVENT_PROPAGATE;
    adj_sheet_show_cursor(self);
    return GDK_EVENT_STOP;
}

static gboolean take_sideways_key(AdjSheet *self, guint key)
{
    gboolean is_step = key == GDK_KEY_Left || key == GDK_KEY_Right;

    if (self->mode == ADJ_CELL_OPEN || (!is_step && self->mode != ADJ_CELL_AT_REST))
        return GDK_EVENT_PROPAGATE;
    move_across(self,
                (key == GDK_KEY_Left || key == GDK_KEY_Home ? -1 : 1) * (is_step ? 1 : ADJ_MAX_COLUMNS));
    return GDK_EVENT_STOP;
}

static gboolean on_key_pressed(AdjSheet *self, guint key, guint code, GdkModifierType held)
{
    AdjRowPick pick = held & GDK_SHIFT_MASK ? ADJ_PICK_RANGE : ADJ_PICK_ONE;
    int page = MAX(1, gtk_widget_get_height(GTK_WIDGET(self)) / adj_sheet_row_height(self) - 2);

    if (held & GDK_ALT_MASK)
        return take_alt_key(self, key);
    if (held & GDK_CONTROL_MASK)
        return take_control_key(self, key, pick);
    switch (key) {
    case GDK_KEY_Up:
    case GDK_KEY_Down:
        move_down(self, key == GDK_KEY_Up ? -1 : 1, pick);
        return GDK_EVENT_STOP;
    case GDK_KEY_Page_Up:
    case GDK_KEY_Page_Down:
        move_down(self, key == GDK_KEY_Page_Up ? -page : page, pick);
        return GDK_EVENT_STOP;
    case GDK_KEY_Left:
    case GDK_KEY_Right:
    case GDK_KEY_Home:
    case GDK_KEY_End:
        return take_sideways_key(self, key);
    case GDK_KEY_Tab:
    case GDK_KEY_ISO_Left_Tab:
        return tab(self, held & GDK_SHIFT_MASK ? -1 : 1);
    case GDK_KEY_Delete:
    case GDK_KEY_BackSpace:
        return clear_cell(self);
    case GDK_KEY_F2:
        open_cell(self);
        return GDK_EVENT_STOP;
    case GDK_KEY_Escape:
        if (self->mode == ADJ_CELL_AT_REST)
            adj_cursor_go(self->cursor, (int) self->cursor->row, ADJ_PICK_ONE);
        adj_sheet_show_cursor(self);
        return GDK_EVENT_STOP;
    default:
        return GDK_EVENT_PROPAGATE;
    }
}

static AdjRowPick pick_of_click(GtkGesture *click)
{
    GdkModifierType held = gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(click));

    if (held & GDK_SHIFT_MASK)
        return ADJ_PICK_RANGE;
    return held & GDK_CONTROL_MASK ? ADJ_PICK_ALSO : ADJ_PICK_ONE;
}

static void click_cell(AdjSheet *self, int row, guint column, int x_in_cell, AdjRowPick pick)
{
    const AdjRosterItem *item = adj_cursor_item(self->cursor, (guint) row);
    gboolean on_arrow = column == ADJ_NAME_COLUMN && x_in_cell < adj_sheet_row_indent(item->depth);

    adj_cursor_go(self->cursor, row, pick);
    self->cursor->column = column;
    self->tabbed_from = -1;
    if (on_arrow && (adj_cursor_record(self->cursor)->who & ADJ_WHO_FORMATION))
        adj_cursor_fold(self->cursor, !item->folded);
    adj_sheet_show_cursor(self);
}

static void on_pressed(AdjSheet *self, int presses, double x, double y, GtkGesture *click)
{
    GtkWidget *hit = gtk_widget_pick(GTK_WIDGET(self), x, y, GTK_PICK_DEFAULT);
    GdkEvent *event = gtk_event_controller_get_current_event(GTK_EVENT_CONTROLLER(click));
    int row = 0;
    guint column = 0;
    int x_in_cell = 0;

    if (event &&
        gdk_event_get_surface(event) != gtk_native_get_surface(gtk_widget_get_native(GTK_WIDGET(self))))
        return;
    if (hit && gtk_widget_get_ancestor(hit, GTK_TYPE_ENTRY) && pick_of_click(click) == ADJ_PICK_ONE) {
        if (!GTK_IS_IMAGE(hit))
            open_cell(self);
        return;
    }
    gtk_gesture_set_state(click, GTK_EVENT_SEQUENCE_CLAIMED);
    gtk_widget_grab_focus(GTK_WIDGET(self));
    adj_sheet_locate(self, x, y, &row, &column, &x_in_cell);
    if (adj_sheet_settle(self) && row >= 0 && row < (int) adj_cursor_n_rows(self->cursor))
        click_cell(self, row, column, x_in_cell, pick_of_click(click));
}

void adj_sheet_input_class_init(GtkWidgetClass *widget_class)
{
    gtk_widget_class_bind_template_callback(widget_class, on_typed);
    gtk_widget_class_bind_template_callback(widget_class, on_left);
    gtk_widget_class_bind_template_callback(widget_class, on_entered);
    gtk_widget_class_bind_template_callback(widget_class, on_key_pressed);
    gtk_widget_class_bind_template_callback(widget_class, on_pressed);
    gtk_widget_class_bind_template_callback(widget_class, offer_choices);
    gtk_widget_class_bind_template_callback(widget_class, on_choices_closed);
    gtk_widget_class_install_action(widget_class, "sheet.choose", "s", choose_action);
}
