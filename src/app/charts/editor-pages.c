/* The chart editor's part in showing the book: its pages, the way between them and a table's charts, and the
 * trial beside them. */
#include <glib/gi18n-lib.h>

#include "app/charts/chart-editor-private.h"
#include "app/lookup/what-if-view.h"
#include "app/widgets/panes.h"
#include "app/widgets/widgets.h"
#include "model/text.h"
#include "session/book/changes.h"

/* A place to go back to. */
typedef struct {
    const char *id;
    const char *field;
    const char *table;
} Stop;

static const AdjBookTable *table_of(AdjChartEditor *self)
{
    const AdjCharts *charts = adj_chart_editor_charts(self);
    const AdjBookTable *table = self->table ? adj_book_table(charts, self->table) : NULL;
    const AdjChart *chart = adj_chart_editor_chart(self);

    if (self->page)
        return adj_book_id_after(self->page, ADJ_TABLES) ? adj_book_page_table(charts, self->page) : NULL;
    if (table && (table->results == chart || table->modifiers == chart))
        return table;
    return adj_book_table_using(charts, chart);
}

static void show_tab(GtkWidget *tab, gboolean is_there, gboolean is_shown)
{
    gtk_widget_set_visible(tab, is_there);
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(tab), is_shown);
}

static void show_bar(AdjChartEditor *self, const AdjBookTable *table)
{
    const AdjChart *chart = self->page ? NULL : adj_chart_editor_chart(self);

    gtk_widget_set_visible(self->bar, self->page || table || self->trail->len > 0);
    gtk_widget_set_visible(self->page_tools, self->page != NULL);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "book.back", self->trail->len > 0);
    show_tab(self->form_tab, table != NULL, chart == NULL);
    show_tab(self->results_tab, table && table->results, table && chart == table->results);
    show_tab(self->modifiers_tab, table && table->modifiers, table && chart == table->modifiers);
}

static void show_trial(AdjChartEditor *self, const AdjBookTable *table)
{
    const AdjCharts *charts = adj_chart_editor_charts(self);
    const char *page = table ? adj_book_id(ADJ_TABLES, table->row->id) : self->page;
    AdjBookTrial trial;
    gboolean has_own = page && adj_book_trial_for(charts, page, &trial);
    /* A shot would show nothing of a procedure such as the turn, whose tables are tried one by one. */
    gboolean is_beside_the_point =
        page && !has_own && adj_book_id_after(adj_book_page_listed(charts, page), ADJ_PAGE_PROCEDURE);
    gboolean is_wanted = (self->page || self->trail->len > 0) && !is_beside_the_point;

    gtk_widget_set_visible(GTK_WIDGET(self->trial), is_wanted);
    if (!is_wanted)
        return;
    if (!adw_bin_get_child(self->trial))
        adw_bin_set_child(self->trial, adj_what_if_view_new_beside(self->reference));
    if (has_own)
        self->tried = trial;
    else if (self->tried.order && !adj_book_id_after(page ? page : "", ADJ_CODES))
        self->tried = (AdjBookTrial){ADJ_WHAT_IF_SHOT, NULL, NULL};
    adj_what_if_view_try(ADJ_WHAT_IF_VIEW(adw_bin_get_child(self->trial)), &self->tried);
}

void adj_chart_editor_refresh_page(AdjChartEditor *self)
{
    if (self->page)
        self->page = adj_book_page_for(adj_chart_editor_charts(self), self->page);

    const AdjBookTable *table = table_of(self);
    self->table = table ? table->row->name : NULL;
    show_bar(self, table);
    show_trial(self, table);
    adj_part_say(self->page_notice, NULL);
    if (self->page)
        adj_page_view_show(self->page_view, self->page);
}

static void go(AdjChartEditor *self, const char *id, const char *field)
{
    adj_chart_editor_go(self, id);
    if (self->page && field)
        adj_page_view_focus(self->page_view, field);
}

static gboolean is_there(AdjChartEditor *self, const char *id)
{
    const AdjCharts *charts = adj_chart_editor_charts(self);

    return adj_book_page_for(charts, id) == id || adj_charts_get(charts, id);
}

static gboolean is_of_table(AdjChartEditor *self, const char *id)
{
    const AdjBookTable *table = table_of(self);
    const AdjChart *chart = adj_charts_get(adj_chart_editor_charts(self), id);

    return table && chart && (chart == table->results || chart == table->modifiers);
}

/* The way back passes over the question of a new table's name, a table's other tabs, and other codes. */
static void leave_for(AdjChartEditor *self, const char *id)
{
    Stop stop = {self->page ? self->page : self->chart, adj_page_view_get_focus(self->page_view),
                 self->table};

    if (self->trail->len == 0)
        self->origin = self->page;
    if (self->trail->len > 0 && g_array_index(self->trail, Stop, self->trail->len - 1).id == id)
        g_array_set_size(self->trail, self->trail->len - 1);
    else if (stop.id != id && !adj_book_id_after(stop.id, ADJ_PAGE_NEW_TABLE) &&
             !(adj_book_id_after(stop.id, ADJ_CODES) && g_str_has_prefix(id, ADJ_CODES)) &&
             !(self->trail->len > 0 && is_of_table(self, id)))
        g_array_append_val(self->trail, stop);
}

static void on_turned(AdjChartEditor *self, const char *show, const char *field)
{
    if (show) {
        leave_for(self, adj_intern(show));
        go(self, show, field);
        return;
    }
    adj_chart_editor_refresh(self);
    if (field)
        adj_page_view_focus(self->page_view, field);
}

static void on_refused(AdjChartEditor *self, const char *reason)
{
    adj_chart_editor_say(self, reason, TRUE);
}

static void go_back(GtkWidget *widget, const char *name, GVariant *parameter)
{
    AdjChartEditor *self = ADJ_CHART_EDITOR(widget);

    while (self->trail->len > 0) {
        Stop stop = g_array_index(self->trail, Stop, self->trail->len - 1);

        g_array_set_size(self->trail, self->trail->len - 1);
        if (is_there(self, stop.id)) {
            self->table = stop.table;
            go(self, stop.id, stop.field);
            adj_chart_grid_settle(self->grid);
            return;
        }
    }
    adj_chart_editor_refresh(self);
}

static void show_side_of_table(GtkWidget *widget, const char *name, GVariant *parameter)
{
    AdjChartEditor *self = ADJ_CHART_EDITOR(widget);
    const AdjBookTable *table = table_of(self);
    if (!table)
        return;

    const AdjChart *chart = g_str_equal(name, "book.results") ? table->results : table->modifiers;
    if (g_str_equal(name, "book.form"))
        on_turned(self, adj_book_id(ADJ_TABLES, table->row->id), NULL);
    else if (chart)
        on_turned(self, chart->id, NULL);
}

/* The text of the draft under the cursor, if making it a code would put it in force. */
static const char *unknown_code(AdjChartEditor *self)
{
    const AdjCell *cell = self->page ? NULL : adj_chart_grid_get_cell(self->grid);
    const char *id = cell && g_hash_table_contains(self->drafts, cell->id)
                         ? cell->id
                         : adj_drafts_any(self->drafts, self->chart);
    const AdjDraft *draft = id ? g_hash_table_lookup(self->drafts, id) : NULL;

    return draft && adj_book_wants_code(adj_chart_editor_charts(self), id, draft->text) ? draft->text : NULL;
}

void adj_chart_editor_offer_code(AdjChartEditor *self)
{
    const char *code = unknown_code(self);
    g_autofree char *label = code ? g_strdup_printf(_("Say What “%s” Means"), code) : NULL;

    gtk_widget_set_visible(GTK_WIDGET(self->make_code), code != NULL);
    if (code) {
        gtk_button_set_label(self->make_code, label);
        adj_part_name(GTK_WIDGET(self->make_code), label);
    }
}

static void make_code(GtkWidget *widget, const char *name, GVariant *parameter)
{
    AdjChartEditor *self = ADJ_CHART_EDITOR(widget);
    const char *field = adj_book_id(ADJ_FIELD_NEW_PART, ADJ_CODES);

    adj_chart_grid_commit(self->grid);

    g_autofree char *code = g_strdup(unknown_code(self));
    AdjBookTurn turn =
        code ? adj_book_fill(self->reference, self->part_drafts, field, code) : (AdjBookTurn){0};
    if (turn.show)
        adj_chart_grid_settle(self->grid);
    on_turned(self, turn.show ? turn.show : ADJ_CODES, NULL);
}

static void visit_trial(GtkWidget *widget, const char *name, GVariant *parameter)
{
    AdjChartEditor *self = ADJ_CHART_EDITOR(widget);
    GtkWidget *trial = GTK_WIDGET(self->trial);
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(widget));

    if (focus && gtk_widget_is_ancestor(focus, trial)) {
        go(self, self->page ? self->page : self->chart, self->left_field);
    } else if (gtk_widget_get_visible(trial)) {
        self->left_field = adj_page_view_get_focus(self->page_view);
        adj_panes_reveal(trial);
        gtk_widget_grab_focus(adw_bin_get_child(self->trial));
    }
}

/* Escape goes back before it leaves Lookup. */
gboolean adj_chart_editor_go_back(AdjChartEditor *self)
{
    if (self->trail->len == 0)
        return FALSE;
    go_back(GTK_WIDGET(self), NULL, NULL);
    return TRUE;
}

static const struct {
    const char *name;
    GtkWidgetActionActivateFunc run;
    const char *keys;
} actions[] = {
    {"book.back", go_back, "<Alt>Left"},
    {"book.form", show_side_of_table, "<Alt>t"},
    {"book.results", show_side_of_table, "<Alt>g"},
    {"book.modifiers", show_side_of_table, "<Alt>m"},
    {"book.make-code", make_code, "F4"},
    {"book.trial", visit_trial, "F7"},
};

void adj_chart_editor_install_page_actions(GtkWidgetClass *widget_class)
{
    for (guint i = 0; i < G_N_ELEMENTS(actions); i++)
        gtk_widget_class_install_action(widget_class, actions[i].name, NULL, actions[i].run);
}

static void add_key(GtkEventController *controller, const char *keys, const char *action)
{
    gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(controller),
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string(keys), gtk_named_action_new(action)));
}

void adj_chart_editor_add_pages(AdjChartEditor *self)
{
    GtkEventController *keys = gtk_shortcut_controller_new();
    GtkEventController *page_keys = gtk_shortcut_controller_new();

    self->trail = g_array_new(FALSE, FALSE, sizeof(Stop));
    self->page_view = adj_page_view_new(self->reference, self->part_drafts);
    gtk_viewport_set_child(self->page_viewport, GTK_WIDGET(self->page_view));
    g_signal_connect_swapped(self->page_view, "turned", G_CALLBACK(on_turned), self);
    g_signal_connect_swapped(self->page_view, "refused", G_CALLBACK(on_refused), self);
    for (guint i = 0; i < G_N_ELEMENTS(actions); i++)
        add_key(keys, actions[i].keys, actions[i].name);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
    add_key(page_keys, "<Control>z", "charts.undo");
    add_key(page_keys, "F6", "charts.find");
    gtk_widget_add_controller(self->page_sheet, page_keys);
}
