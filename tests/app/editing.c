#include "app/editing.h"

#include "app/charts/chart-grid.h"
#include "session/charts/kept-drafts.h"

typedef gboolean (*Matches)(GtkWidget *widget, const char *wanted);

static GtkWidget *find(GtkWidget *widget, Matches matches, const char *wanted)
{
    if (!gtk_widget_get_visible(widget) || !gtk_widget_get_child_visible(widget))
        return NULL;
    if (matches(widget, wanted))
        return widget;

    GtkWidget *found = NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
         child = gtk_widget_get_next_sibling(child))
        found = find(child, matches, wanted);
    return found;
}

static gboolean is_named(GtkWidget *widget, const char *name)
{
    if (GTK_IS_LABEL(widget) ||
        !gtk_test_accessible_has_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL))
        return FALSE;

    g_autofree char *difference =
        gtk_test_accessible_check_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name);
    return difference == NULL;
}

static gboolean says(GtkWidget *widget, const char *text)
{
    return GTK_IS_LABEL(widget) && strstr(gtk_label_get_text(GTK_LABEL(widget)), text) != NULL;
}

void editing_rest(void)
{
    while (g_main_context_iteration(NULL, FALSE))
        continue;
}

void editing_open(Editing *e, gconstpointer id)
{
    sitting_open(&e->sitting, NULL);
    e->reference = adj_reference_new_for_game(e->sitting.game);
    e->editor = ADJ_CHART_EDITOR(adj_chart_editor_new(e->reference));
    e->window = g_object_new(GTK_TYPE_WINDOW, "child", e->editor, NULL);
    gtk_window_present(GTK_WINDOW(e->window));
    adj_chart_editor_show(e->editor, id);
}

static void drop_drafts(Editing *e)
{
    g_autoptr(GHashTable) none = adj_drafts_new();

    g_assert_true(adj_drafts_keep(none, adj_drafts_owner(e->reference), ADJ_DRAFTS_OF_VALUES, NULL));
    g_assert_true(adj_drafts_keep(none, adj_drafts_owner(e->reference), ADJ_DRAFTS_OF_PARTS, NULL));
}

/* His charts and drafts outlast a game, so each test takes its changes back for the next. */
void editing_close(Editing *e, gconstpointer unused)
{
    while (adj_reference_can_undo(e->reference))
        g_assert_true(adj_reference_undo(e->reference, NULL));
    drop_drafts(e);
    gtk_window_destroy(GTK_WINDOW(e->window));
    g_object_run_dispose(G_OBJECT(e->reference));
    g_object_unref(e->reference);
    sitting_close(&e->sitting, NULL);
    editing_rest();
}

GtkWidget *editing_find(Editing *e, const char *name)
{
    return find(e->window, is_named, name);
}

GtkWidget *editing_named(Editing *e, const char *name)
{
    GtkWidget *widget = editing_find(e, name);

    if (!widget)
        g_error("Nothing on show is named “%s”", name);
    return widget;
}

gboolean editing_says(Editing *e, const char *text)
{
    return find(e->window, says, text) != NULL;
}

static GtkWidget *focus_of(Editing *e)
{
    GtkWidget *focus = gtk_root_get_focus(GTK_ROOT(e->window));

    g_assert_nonnull(focus);
    return focus;
}

gboolean editing_is_at(Editing *e, const char *name)
{
    return is_named(focus_of(e), name) || gtk_widget_is_ancestor(focus_of(e), editing_named(e, name));
}

const char *editing_text(Editing *e, const char *name)
{
    return gtk_editable_get_text(GTK_EDITABLE(editing_named(e, name)));
}

gboolean editing_press(Editing *e, guint key)
{
    GtkWidget *grid = gtk_widget_get_ancestor(focus_of(e), ADJ_TYPE_CHART_GRID);
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(grid);
    g_autoptr(GObject) keys = g_list_model_get_item(controllers, 0);
    gboolean handled = FALSE;

    g_signal_emit_by_name(keys, "key-pressed", key, 0, 0, &handled);
    return handled;
}

void editing_type(Editing *e, const char *keys)
{
    for (const char *key = keys; *key; key++) {
        if (*key == '\t' || *key == '\n') {
            editing_press(e, *key == '\t' ? GDK_KEY_Tab : GDK_KEY_Return);
            continue;
        }
        if (gtk_widget_get_ancestor(focus_of(e), ADJ_TYPE_CHART_GRID))
            editing_press(e, gdk_unicode_to_keyval((guchar) *key));
        gtk_editable_delete_selection(GTK_EDITABLE(focus_of(e)));
        g_signal_emit_by_name(focus_of(e), "insert-at-cursor", (char[]){*key, '\0'});
    }
}

void editing_pick(Editing *e, const char *name, const char *search)
{
    gtk_menu_button_popup(GTK_MENU_BUTTON(editing_named(e, name)));

    GtkWidget *entry = editing_named(e, "Search the choices");
    gtk_editable_set_text(GTK_EDITABLE(entry), search);
    g_signal_emit_by_name(entry, "activate");
}

void editing_act(Editing *e, const char *action)
{
    g_assert_true(gtk_widget_activate_action(focus_of(e), action, NULL));
}

const AdjCharts *editing_charts(Editing *e)
{
    return adj_reference_get_context(e->reference)->charts;
}

const AdjCell *editing_cell(Editing *e, const char *id)
{
    const AdjCell *cell = adj_charts_find_cell(editing_charts(e), id);

    g_assert_nonnull(cell);
    return cell;
}
