/* What the chart editor's buttons, menu and keys do. Each acts on the chart shown, at its cursor. */
#include <glib/gi18n-lib.h>

#include "app/charts/chart-editor-private.h"
#include "app/charts/code-questions.h"
#include "app/charts/paste-preview.h"
#include "app/widgets/dialogs.h"
#include "files/charts/paste.h"
#include "session/book/changes.h"

static gboolean amend(AdjChartEditor *self, const GArray *patches)
{
    g_autoptr(GError) error = NULL;

    if (!adj_reference_amend(self->reference, patches, &error))
        adj_chart_editor_say(self, error->message, TRUE);
    return error == NULL;
}

static gboolean amend_one(AdjChartEditor *self, const char *id, const char *value)
{
    g_autoptr(GArray) patches = adj_patches_new();

    adj_patches_add(patches, id, value);
    return amend(self, patches);
}

static const AdjHeading *cursor_heading(AdjChartEditor *self, AdjAxis axis)
{
    AdjEditorPlace place = adj_chart_grid_get_cursor(self->grid);
    const AdjHeading *heading = axis == ADJ_ROWS ? place.row : place.column;

    if (!heading)
        adj_chart_editor_say(self,
                             axis == ADJ_ROWS ? _("Put the cursor in a row first.")
                                              : _("Put the cursor in a column first."),
                             TRUE);
    return heading;
}

static const AdjCell *cursor_cell(AdjChartEditor *self)
{
    const AdjCell *cell = adj_chart_grid_get_cell(self->grid);

    if (!cell)
        adj_chart_editor_say(self, _("Put the cursor on a value first."), TRUE);
    return cell;
}

/* Confirming what is in force under a draft would vouch for a number that he cannot see. */
static gboolean is_settled(AdjChartEditor *self, const char *id)
{
    gboolean has_draft = adj_drafts_any(self->drafts, id) != NULL;

    if (has_draft)
        adj_chart_editor_say(self, _("A draft cannot be confirmed. Mend it, or drop it with Escape."), TRUE);
    return !has_draft;
}

static void confirm_value(AdjChartEditor *self, AdjAxis axis)
{
    const AdjCell *cell = cursor_cell(self);

    if (cell && is_settled(self, cell->id) &&
        (cell->source != ADJ_STAND_IN || amend_one(self, cell->id, ADJ_PATCH_CONFIRMED)))
        adj_chart_grid_advance(self->grid, 1);
}

static void confirm_chart(AdjChartEditor *self, AdjAxis axis)
{
    if (!is_settled(self, self->chart))
        return;
    if (adj_live_stand_ins(adj_chart_editor_chart(self)) == 0)
        adj_chart_editor_say(self, _("This chart has no stand-ins to confirm."), FALSE);
    else if (amend_one(self, self->chart, ADJ_PATCH_CONFIRMED))
        adj_chart_editor_say(self, _("The chart is confirmed as your book’s."), FALSE);
}

static void return_to_ours(AdjChartEditor *self, const char *id, const char *outcome)
{
    if (adj_drafts_drop(self->drafts, id) > 0)
        adj_chart_editor_refresh(self);
    if (amend_one(self, id, ADJ_PATCH_OURS))
        adj_chart_editor_say(self, outcome, FALSE);
}

static void return_value(AdjChartEditor *self, AdjAxis axis)
{
    const AdjCell *cell = cursor_cell(self);

    if (cell)
        return_to_ours(self, cell->id, _("The value is Adjutant’s again."));
}

static void return_row(AdjChartEditor *self, AdjAxis axis)
{
    const AdjHeading *row = cursor_heading(self, ADJ_ROWS);
    g_autofree char *id = row ? g_strjoin(".", self->chart, row->id, NULL) : NULL;

    if (id)
        return_to_ours(self, id, _("The row is Adjutant’s again. Undo brings yours back."));
}

static void return_chart(AdjChartEditor *self, AdjAxis axis)
{
    return_to_ours(self, self->chart, _("The chart is Adjutant’s again. Undo brings yours back."));
}

static void drop_house(AdjChartEditor *self, AdjAxis axis)
{
    g_autoptr(GArray) patches = adj_patches_new();
    g_autoptr(GError) error = NULL;

    adj_patches_add(patches, self->chart, ADJ_PATCH_USUAL);
    if (adj_reference_amend_layer(self->reference, ADJ_LAYER_HOUSE, patches, &error))
        adj_chart_editor_say(self, _("The chart’s house rules are dropped. Undo brings them back."), FALSE);
    else
        adj_chart_editor_say(self, error->message, TRUE);
}

static guint drop_drafts(AdjChartEditor *self)
{
    if (self->page)
        return adj_book_drop_drafts(self->reference, self->part_drafts, self->page);
    return adj_drafts_drop(self->drafts, self->chart);
}

/* Drafts are newer than anything in force, so they go first. */
static void undo(AdjChartEditor *self, AdjAxis axis)
{
    g_autoptr(GError) error = NULL;

    if (drop_drafts(self) > 0) {
        adj_chart_editor_refresh(self);
        adj_chart_editor_say(self, _("The drafts are dropped."), FALSE);
    } else if (!adj_reference_can_undo(self->reference)) {
        adj_chart_editor_say(self, _("There is no change to the charts to undo."), FALSE);
    } else if (adj_reference_undo(self->reference, &error)) {
        adj_chart_editor_say(self, _("The last change to the charts is undone."), FALSE);
    } else {
        adj_chart_editor_say(self, error->message, TRUE);
    }
}

static void copy(AdjChartEditor *self, AdjAxis axis)
{
    g_autofree char *block = adj_chart_to_block(adj_chart_editor_chart(self));

    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), block);
    adj_chart_editor_say(self, _("The chart is copied, ready to paste into a spreadsheet."), FALSE);
}

static void lay_block(GtkWidget *editor, const GArray *patches)
{
    AdjChartEditor *self = ADJ_CHART_EDITOR(editor);

    if (!amend(self, patches))
        return;
    for (guint i = 0; i < patches->len; i++)
        adj_drafts_drop(self->drafts, g_array_index(patches, AdjPatch, i).id);
    adj_chart_grid_settle(self->grid);
    adj_chart_editor_say(self, _("Pasted. Undo takes it all back."), FALSE);
}

static void accept_block(GtkWidget *editor, GtkWidget *preview)
{
    AdjChartEditor *self = ADJ_CHART_EDITOR(editor);
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) patches = adj_paste_preview_read(ADJ_PASTE_PREVIEW(preview), &error);

    if (patches)
        adj_code_questions_ask(editor, self->reference, patches, lay_block);
    else
        adj_chart_editor_say(self, error->message, TRUE);
}

static void paste_block(AdjChartEditor *self, const char *text)
{
    const AdjChart *chart = adj_chart_editor_chart(self);
    AdjEditorPlace cursor = adj_chart_grid_get_cursor(self->grid);
    g_autoptr(GPtrArray) columns = adj_chart_in_force(chart, ADJ_COLUMNS);
    g_autoptr(GError) error = NULL;

    if (!cursor.row)
        cursor.row = adj_chart_next_row(chart, NULL);
    if (!cursor.row || columns->len == 0) {
        adj_chart_editor_say(self, _("This chart has no table of values to paste into."), TRUE);
        return;
    }
    if (!cursor.column)
        cursor.column = columns->pdata[0];

    GtkWidget *preview = adj_paste_preview_new(self->reference, cursor, text, &error);
    if (preview)
        adj_dialog_ask(GTK_WIDGET(self), _("Paste It Like This?"),
                       _("This is how the chart will read. Check that its rows and columns are your book’s."),
                       preview, _("_Paste"), accept_block);
    else
        adj_chart_editor_say(self, error->message, TRUE);
}

static void on_clipboard_read(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autoptr(AdjChartEditor) self = data;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    g_autofree char *value = g_strstrip(g_strdup(text ? text : ""));

    if (!gtk_widget_get_root(GTK_WIDGET(self)))
        return;
    if (!*value)
        adj_chart_editor_say(self, _("There is nothing to paste. Copy some cells in a spreadsheet first."),
                             TRUE);
    else if (strpbrk(value, "\t\r\n") || !adj_chart_grid_type(self->grid, value))
        paste_block(self, text);
}

static void paste(AdjChartEditor *self, AdjAxis axis)
{
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(GTK_WIDGET(self)), NULL, on_clipboard_read,
                                  g_object_ref(self));
}

/* The heading at the cursor if it will do, or else the last that will. */
static const AdjHeading *find_model(AdjChartEditor *self, AdjAxis axis)
{
    const AdjChart *chart = adj_chart_editor_chart(self);
    const GPtrArray *all = adj_chart_headings(chart, axis);
    AdjEditorPlace place = adj_chart_grid_get_cursor(self->grid);
    const AdjHeading *model = NULL;

    for (guint i = 0; i < all->len; i++) {
        const AdjHeading *heading = all->pdata[i];
        if (!heading->in_force || !adj_heading_can_be_copied(adj_chart_editor_charts(self), heading))
            continue;
        if (heading == place.row || heading == place.column)
            return heading;
        model = heading;
    }
    return model;
}

static gboolean grows(AdjChartEditor *self, AdjAxis axis)
{
    gboolean is_fixed = adj_chart_growth(adj_chart_editor_chart(self), axis) == ADJ_GROWS_NOT;

    if (is_fixed)
        adj_chart_editor_say(self,
                             axis == ADJ_ROWS
                                 ? _("The rules use each row of this chart for a purpose of its own, "
                                     "so rows can be renamed but not added or removed.")
                                 : _("The rules use each column of this chart for a purpose of its "
                                     "own, so columns can be renamed but not added or removed."),
                             TRUE);
    return !is_fixed;
}

gboolean adj_chart_editor_can_add(AdjChartEditor *self, AdjAxis axis)
{
    AdjGrowth growth = adj_chart_growth(adj_chart_editor_chart(self), axis);

    return growth == ADJ_GROWS_BY_NAME ? find_model(self, axis) != NULL : growth != ADJ_GROWS_NOT;
}

static void add(AdjChartEditor *self, AdjAxis axis)
{
    const AdjChart *chart = adj_chart_editor_chart(self);
    gboolean needs_model = adj_chart_growth(chart, axis) == ADJ_GROWS_BY_NAME;
    const AdjHeading *model = needs_model ? find_model(self, axis) : NULL;

    if (needs_model && !model)
        adj_chart_editor_say(self, _("There is nothing left to copy. Return the chart to Adjutant’s first."),
                             TRUE);
    else if (grows(self, axis))
        adj_chart_editor_open_form(self, (AdjHeadingTask){ADJ_HEADING_ADD, chart, axis, model});
}

static void change(AdjChartEditor *self, AdjAxis axis)
{
    const AdjHeading *heading = cursor_heading(self, axis);

    if (heading)
        adj_chart_editor_open_form(self, (AdjHeadingTask){ADJ_HEADING_CHANGE, heading->chart, axis, heading});
}

static void change_heading(AdjChartEditor *self, AdjAxis axis)
{
    change(self, adj_chart_grid_get_cursor(self->grid).row ? ADJ_ROWS : ADJ_COLUMNS);
}

static void remove_heading(AdjChartEditor *self, AdjAxis axis)
{
    const AdjHeading *heading = cursor_heading(self, axis);
    if (!heading)
        return;

    g_autofree char *name = adj_heading_title(heading);
    g_autofree char *kept =
        g_strdup_printf(_("The rules need “%s”, so it can be renamed but not removed."), name);
    g_autofree char *gone = g_strdup_printf(_("“%s” is removed. Undo brings it back."), name);
    g_autoptr(GArray) patches = adj_patches_new();
    if (!adj_heading_is_removable(adj_chart_editor_charts(self), heading)) {
        adj_chart_editor_say(self, kept, TRUE);
    } else if (axis == ADJ_ROWS && adj_row_needs_heir(heading)) {
        adj_chart_editor_open_form(self, (AdjHeadingTask){ADJ_HEADING_REMOVE, heading->chart, axis, heading});
    } else {
        adj_reshape_remove(heading, NULL, patches);
        if (!amend(self, patches))
            return;
        adj_chart_grid_settle(self->grid);
        adj_chart_editor_say(self, gone, FALSE);
    }
}

static void find(AdjChartEditor *self, AdjAxis axis)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->list));
}

static const struct {
    const char *name;
    void (*run)(AdjChartEditor *self, AdjAxis axis);
    AdjAxis axis;
    const char *keys;
} actions[] = {
    {"charts.confirm-value", confirm_value, ADJ_ROWS, "<Control>Return|<Control>KP_Enter"},
    {"charts.confirm-chart", confirm_chart, ADJ_ROWS, "<Control><Shift>Return"},
    {"charts.return-value", return_value, ADJ_ROWS, "<Control>r"},
    {"charts.return-row", return_row, ADJ_ROWS, "<Alt>r"},
    {"charts.return-chart", return_chart, ADJ_ROWS, "<Control><Shift>r"},
    {"charts.drop-house", drop_house, ADJ_ROWS, "never"},
    {"charts.undo", undo, ADJ_ROWS, "<Control>z"},
    {"charts.copy", copy, ADJ_ROWS, "<Control><Shift>c"},
    {"charts.paste", paste, ADJ_ROWS, "<Control>v|<Shift>Insert"},
    {"charts.add-row", add, ADJ_ROWS, "<Control>i"},
    {"charts.add-column", add, ADJ_COLUMNS, "<Control><Shift>i"},
    {"charts.change-row", change, ADJ_ROWS, "<Alt>Return"},
    {"charts.change-column", change, ADJ_COLUMNS, "<Alt><Shift>Return"},
    {"charts.edit", change_heading, ADJ_ROWS, "never"},
    {"charts.remove-row", remove_heading, ADJ_ROWS, "<Control>Delete"},
    {"charts.remove-column", remove_heading, ADJ_COLUMNS, "<Control><Shift>Delete"},
    {"charts.find", find, ADJ_ROWS, "F6"},
};

/* Whatever is being typed counts first. */
static void run_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    AdjChartEditor *self = ADJ_CHART_EDITOR(widget);

    adj_chart_grid_commit(self->grid);
    for (guint i = 0; i < G_N_ELEMENTS(actions); i++)
        if (g_str_equal(actions[i].name, name))
            actions[i].run(self, actions[i].axis);
}

void adj_chart_editor_install_actions(GtkWidgetClass *widget_class)
{
    for (guint i = 0; i < G_N_ELEMENTS(actions); i++)
        gtk_widget_class_install_action(widget_class, actions[i].name, NULL, run_action);
}

/* They are caught on the way down, since a cell's text would take several of them. */
void adj_chart_editor_add_keys(AdjChartEditor *self)
{
    GtkEventController *keys = gtk_shortcut_controller_new();

    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    for (guint i = 0; i < G_N_ELEMENTS(actions); i++)
        gtk_shortcut_controller_add_shortcut(
            GTK_SHORTCUT_CONTROLLER(keys),
            gtk_shortcut_new(gtk_shortcut_trigger_parse_string(actions[i].keys),
                             gtk_named_action_new(actions[i].name)));
    gtk_widget_add_controller(self->sheet, keys);
}
