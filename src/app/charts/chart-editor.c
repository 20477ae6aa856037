#include <glib/gi18n-lib.h>

#include "app/charts/chart-editor-private.h"
#include "app/charts/house-check.h"
#include "app/help/topics.h"
#include "app/widgets/panes.h"
#include "app/widgets/widgets.h"
#include "charts/marks.h"
#include "session/book/changes.h"
#include "session/charts/codes.h"
#include "session/charts/kept-drafts.h"
#include "session/tape.h"

G_DEFINE_FINAL_TYPE(AdjChartEditor, adj_chart_editor, ADW_TYPE_BIN)

const AdjCharts *adj_chart_editor_charts(AdjChartEditor *self)
{
    return adj_reference_get_context(self->reference)->charts;
}

const AdjChart *adj_chart_editor_chart(AdjChartEditor *self)
{
    return adj_charts_get(adj_chart_editor_charts(self), self->chart);
}

static GtkLabel *notice_of(AdjChartEditor *self)
{
    return self->page ? self->page_notice : self->notice;
}

void adj_chart_editor_say(AdjChartEditor *self, const char *text, gboolean is_fault)
{
    adj_part_say(notice_of(self), text);
    adj_part_style(GTK_WIDGET(notice_of(self)), "error", is_fault);
}

static gboolean has_house_rule(AdjChartEditor *self, const char *scope)
{
    return adj_state_has_house_rule(adj_reference_get_context(self->reference)->state, scope);
}

/* That of the draft under the cursor, or else of any in the chart. */
static char *word_reason(AdjChartEditor *self, const AdjCell *cell)
{
    const char *id = cell && g_hash_table_contains(self->drafts, cell->id)
                         ? cell->id
                         : adj_drafts_any(self->drafts, self->chart);
    const AdjDraft *draft = id ? g_hash_table_lookup(self->drafts, id) : NULL;

    if (!draft || !draft->reason)
        return NULL;
    return g_strdup_printf(_("Drafts marked ! are not in force yet. %s"), draft->reason);
}

static char *word_source(AdjChartEditor *self, AdjEditorPlace place, const AdjCell *cell)
{
    if (!cell)
        return g_strdup(place.row || place.column ? _("Enter renames or changes it.") : "");
    if (!g_hash_table_contains(self->drafts, cell->id)) {
        g_autofree char *meaning = adj_chart_place_meaning(adj_chart_editor_charts(self), place);
        g_autofree char *source = adj_chart_cell_source(cell, has_house_rule(self, cell->id));

        return meaning ? g_strjoin(" ", meaning, source, NULL) : g_steal_pointer(&source);
    }

    g_autofree char *text = adj_chart_place_text(adj_chart_editor_charts(self), place);
    return g_strdup_printf(_("A draft. The value in force is %s, and Escape brings it back."), text);
}

static void on_moved(AdjChartEditor *self)
{
    AdjEditorPlace place = adj_chart_grid_get_cursor(self->grid);
    const AdjCell *cell = adj_chart_grid_get_cell(self->grid);
    const AdjHeading *heading = place.row ? place.row : place.column;
    g_autofree char *reason = word_reason(self, cell);
    g_autofree char *source = word_source(self, place, cell);
    g_autofree char *name = NULL;

    if (heading)
        name = cell ? adj_chart_place_name(place) : adj_heading_title(heading);
    adj_part_say(self->notice, NULL);
    adj_part_say(self->reason, reason);
    adj_chart_editor_offer_code(self);
    gtk_label_set_text(self->place, name ? name : "");
    gtk_label_set_text(self->source, source);
    gtk_widget_set_visible(GTK_WIDGET(self->empty), !adj_chart_next_row(adj_chart_editor_chart(self), NULL));
}

/* The charts hold distances for the first scale, which is not what the tape shows at another. */
static char *word_measure(const AdjCharts *charts)
{
    static const char *const plain[] = {[ADJ_INCHES] = N_("Distances are in inches."),
                                        [ADJ_HEXES] = N_("Distances are in whole hexes."),
                                        [ADJ_SQUARES] = N_("Distances are in whole squares.")};
    g_autofree char *stretch = adj_fraction_display(charts->stretch);
    g_autofree char *measure =
        charts->stretch.num == charts->stretch.den
            ? g_strdup(_(plain[charts->measure]))
            : g_strdup_printf(_("Distances are in inches, which the scale in play multiplies by %s."),
                              stretch);

    if (adj_measure_shown(charts->measure) == charts->measure)
        return g_steal_pointer(&measure);
    return g_strjoin(" ", measure, _("The charts keep the book’s unit; play and paper are in centimetres."),
                     NULL);
}

static char *word_scale(const AdjCharts *charts, const GArray *places)
{
    for (guint i = 0; i < places->len; i++)
        if (adj_chart_place_rule(g_array_index(places, AdjEditorPlace, i))->type == ADJ_CELL_DISTANCE)
            return word_measure(charts);
    return NULL;
}

static const char *word_add_row(const AdjChart *chart)
{
    if (chart->role == ADJ_CHART_MODIFIERS)
        return _("Add Modifier");
    if (chart->role == ADJ_CHART_WORDS || chart->role == ADJ_CHART_CHOICE)
        return _("Add Word");
    return _("Add Row");
}

static void show_title(AdjChartEditor *self, const AdjChart *chart)
{
    g_autoptr(GArray) places = adj_live_places(chart);
    guint left = adj_live_stand_ins(chart);
    g_autofree char *scale = word_scale(adj_chart_editor_charts(self), places);
    g_autofree char *count = g_strdup_printf(
        g_dngettext(GETTEXT_PACKAGE, "%u stand-in left of %u", "%u stand-ins left of %u", left), left,
        places->len);

    gtk_label_set_text(self->title, adj_translate(chart->label));
    gtk_label_set_text(self->count, left > 0 ? count : _("No stand-ins"));
    adj_part_say(self->help, adj_translate(chart->help));
    adj_part_say(self->scale, scale);
    gtk_button_set_label(self->add_row, word_add_row(chart));
    adj_part_name(GTK_WIDGET(self->add_row), word_add_row(chart));
}

static void offer_reshaping(AdjChartEditor *self, const AdjChart *chart)
{
    GtkWidget *widget = GTK_WIDGET(self);

    gtk_widget_set_visible(GTK_WIDGET(self->add_row), adj_chart_editor_can_add(self, ADJ_ROWS));
    gtk_widget_set_visible(self->add_column, adj_chart_editor_can_add(self, ADJ_COLUMNS));
    gtk_widget_action_set_enabled(widget, "charts.remove-row",
                                  adj_chart_growth(chart, ADJ_ROWS) != ADJ_GROWS_NOT);
    gtk_widget_action_set_enabled(widget, "charts.remove-column",
                                  adj_chart_growth(chart, ADJ_COLUMNS) != ADJ_GROWS_NOT);
}

static void show_sheet(AdjChartEditor *self)
{
    gboolean had_focus = gtk_widget_get_focus_child(GTK_WIDGET(self->form)) != NULL;

    gtk_stack_set_visible_child(self->stack, self->page ? self->page_sheet : self->sheet);
    if (had_focus && !gtk_widget_grab_focus(GTK_WIDGET(self->grid)))
        gtk_widget_grab_focus(GTK_WIDGET(self->add_row));
}

static const char *first_to_show(const AdjCharts *charts)
{
    for (guint i = 0; i < charts->charts->len; i++) {
        const AdjChart *chart = g_ptr_array_index(charts->charts, i);
        if (chart->bands)
            return chart->id;
    }
    return ((const AdjChart *) g_ptr_array_index(charts->charts, 0))->id;
}

/* While there is a way back, the list stays where it began. */
static const char *listed(AdjChartEditor *self)
{
    const char *page = self->trail->len > 0 ? self->origin : self->page;

    return page ? adj_book_page_listed(adj_chart_editor_charts(self), page) : self->chart;
}

static void show_list(AdjChartEditor *self)
{
    const AdjCharts *charts = adj_chart_editor_charts(self);
    g_autoptr(GError) error = NULL;

    adj_chart_list_show(self->list, charts, self->drafts, self->part_drafts, listed(self));
    if (adj_drafts_keep(self->drafts, self->owner, ADJ_DRAFTS_OF_VALUES, &error) &&
        adj_drafts_keep(self->part_drafts, self->owner, ADJ_DRAFTS_OF_PARTS, &error))
        return;

    g_autofree char *text =
        g_strdup_printf(_("The drafts will be lost when Adjutant closes. %s"), error->message);
    adj_chart_editor_say(self, text, TRUE);
}

static void take_up_book(AdjChartEditor *self)
{
    self->owner = adj_drafts_owner(self->reference);
    adj_drafts_load(self->drafts, self->owner, ADJ_DRAFTS_OF_VALUES);
    adj_drafts_load(self->part_drafts, self->owner, ADJ_DRAFTS_OF_PARTS);
    g_array_set_size(self->trail, 0);
}

void adj_chart_editor_refresh(AdjChartEditor *self)
{
    const AdjCharts *charts = adj_chart_editor_charts(self);

    if (self->owner != adj_drafts_owner(self->reference))
        take_up_book(self);
    if (!self->chart || !adj_chart_editor_chart(self))
        self->chart = first_to_show(charts);
    adj_chart_editor_refresh_page(self);
    show_title(self, adj_chart_editor_chart(self));
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "charts.drop-house", has_house_rule(self, self->chart));
    adj_chart_grid_show(self->grid, self->chart);
    offer_reshaping(self, adj_chart_editor_chart(self));
    if (!adj_heading_form_is_making(self->form))
        show_sheet(self);
}

static void turn_to(AdjChartEditor *self, const char *id)
{
    g_autofree char *chart_id = g_strndup(id, strcspn(id, "."));
    const char *page = adj_book_page_for(adj_chart_editor_charts(self), id);
    const AdjChart *chart = page ? NULL : adj_charts_get(adj_chart_editor_charts(self), chart_id);
    const char *lasting = chart && !adj_chart_lists_parts(chart) ? chart->id : self->chart;

    adj_chart_grid_commit(self->grid);
    if (page != self->page)
        gtk_adjustment_set_value(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->page_viewport)), 0);
    self->chart = lasting;
    self->page = page;
    adj_chart_editor_refresh(self);
}

static void on_selected(AdjChartEditor *self, const char *id)
{
    /* Tab through the list selects its row again, which must not close a form. */
    if (g_strcmp0(id, listed(self)) == 0)
        return;
    g_array_set_size(self->trail, 0);
    turn_to(self, id);
}

static void on_activated(AdjChartEditor *self)
{
    show_sheet(self);
    if (self->page)
        adj_page_view_focus(self->page_view, NULL);
    else if (!gtk_widget_grab_focus(GTK_WIDGET(self->grid)))
        gtk_widget_grab_focus(GTK_WIDGET(self->add_row));
}

/* From a table's form, its procedure's row leads back to the procedure. */
static void on_list_activated(AdjChartEditor *self)
{
    const char *id = listed(self);

    if (id != (self->page ? self->page : self->chart)) {
        g_array_set_size(self->trail, 0);
        turn_to(self, id);
    }
    on_activated(self);
}

void adj_chart_editor_go(AdjChartEditor *self, const char *id)
{
    g_auto(GStrv) parts = g_strsplit(id, ".", 3);
    adj_chart_list_clear_search(self->list);
    turn_to(self, id);

    AdjEditorPlace place = {adj_live_heading(adj_chart_editor_chart(self), ADJ_ROWS, parts[1]), NULL};
    if (!self->page && (adj_chart_place_find(adj_chart_editor_charts(self), id, &place) || place.row))
        adj_chart_grid_set_cursor(self->grid, place);
    on_activated(self);
    if (self->page)
        adj_page_view_focus(self->page_view, id);
}

void adj_chart_editor_show(AdjChartEditor *self, const char *id)
{
    g_return_if_fail(ADJ_IS_CHART_EDITOR(self) && id && *id);

    g_array_set_size(self->trail, 0);
    adj_chart_editor_go(self, id);
}

void adj_chart_editor_open_form(AdjChartEditor *self, AdjHeadingTask task)
{
    self->form_axis = task.axis;
    adj_heading_form_open(self->form, self->reference, task);
    gtk_stack_set_visible_child(self->stack, GTK_WIDGET(self->form));
    gtk_widget_grab_focus(GTK_WIDGET(self->form));
}

/* What has just been added is there to be typed over, so the cursor goes to its first value. */
static void on_form_closed(AdjChartEditor *self, const char *added)
{
    const AdjChart *chart = adj_chart_editor_chart(self);
    const AdjHeading *heading = adj_live_heading(chart, self->form_axis, added);
    g_autoptr(GPtrArray) across =
        adj_chart_in_force(chart, self->form_axis == ADJ_ROWS ? ADJ_COLUMNS : ADJ_ROWS);
    const AdjHeading *first = across->len > 0 ? across->pdata[0] : NULL;

    if (heading)
        adj_chart_grid_set_cursor(self->grid, self->form_axis == ADJ_ROWS ? (AdjEditorPlace){heading, first}
                                                                          : (AdjEditorPlace){first, heading});
    on_activated(self);
}

/* Escape answers a refusal first, then goes back, and only then leaves Lookup. */
static gboolean dismiss_refusal(GtkWidget *widget, GVariant *args, gpointer unused)
{
    GtkWidget *notice = GTK_WIDGET(notice_of(ADJ_CHART_EDITOR(widget)));

    if (!gtk_widget_get_visible(notice) || !gtk_widget_has_css_class(notice, "error"))
        return adj_chart_editor_go_back(ADJ_CHART_EDITOR(widget));
    adj_chart_editor_say(ADJ_CHART_EDITOR(widget), NULL, FALSE);
    return TRUE;
}

static gboolean adj_chart_editor_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(ADJ_CHART_EDITOR(widget)->list));
}

static void adj_chart_editor_dispose(GObject *object)
{
    AdjChartEditor *self = ADJ_CHART_EDITOR(object);

    if (self->reference) {
        g_signal_handlers_disconnect_by_data(self->reference, self);
        g_signal_handlers_disconnect_by_data(self->grid, self);
        g_signal_handlers_disconnect_by_data(self->list, self);
        g_signal_handlers_disconnect_by_data(self->page_view, self);
    }
    G_OBJECT_CLASS(adj_chart_editor_parent_class)->dispose(object);
    g_clear_object(&self->reference);
    g_clear_pointer(&self->drafts, g_hash_table_unref);
    g_clear_pointer(&self->part_drafts, g_hash_table_unref);
    g_clear_pointer(&self->trail, g_array_unref);
}

static void adj_chart_editor_class_init(AdjChartEditorClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = adj_chart_editor_dispose;
    adj_part_class_set_home(widget_class, adj_chart_editor_grab_focus);
    adj_chart_editor_install_actions(widget_class);
    adj_chart_editor_install_page_actions(widget_class);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_Escape, 0, dismiss_refusal, NULL);

    g_type_ensure(ADJ_TYPE_CHART_LIST);
    g_type_ensure(ADJ_TYPE_HEADING_FORM);
    g_type_ensure(ADJ_TYPE_PANES);
    gtk_widget_class_set_template_from_resource(widget_class, ADJ_UI("charts/chart-editor.ui"));
    gtk_widget_class_bind_template_child(widget_class, AdjChartEditor, list);
    gtk_widget_class_bind_template_child(widget_class, AdjChartEditor, stack);
    gtk_widget_class_bind_template_child(widget_class, AdjChartEditor, sheet);
    gtk_widget_class_bind_template_child(widget_class, AdjChartEditor, form);
    gtk_widget_class_bind_template_child(widget_class, AdjChartEditor, title);
    gtk_widget_class_bind_template_child(widget_class, AdjChartEditor, count);
    gtk_widget_class_bind_template_child(widget_class, AdjChartEditor, house);
    gtk_widget_class_bind_template_child(widget_class, AdjChartEditor, help);
    gtk_widget_class_bind_template_child(widget_class, AdjChartEditor, legend);
    gtk_widget_class_bind_template_child(widget_class, AdjChartEditor, scale);
    gtk_widget_class_bind_template_child(widget_class, AdjChartEditor, add_row);
    gtk_widget_class_bind_template_child(widget_class, AdjChartEditor, add_column);
    gtk_widget_class_bind_template_child(widget_class, AdjChartEditor, more);
    gtk_widget_class_bind_template_child(widget_class, AdjChartEditor, viewport);
    gtk_widget_class_bind_template_child(widget_class, AdjChartEditor, empty);
    gtk_widget_class_bind_template_child(widget_class, AdjChartEditor, notice);
    gtk_widget_class_bind_template_child(widget_class, AdjChartEditor, reason);
    gtk_widget_class_bind_template_child(widget_class, AdjChartEditor, place);
    gtk_widget_class_bind_template_child(widget_class, AdjChartEditor, source);
    gtk_widget_class_bind_template_child(widget_class, AdjChartEditor, bar);
    gtk_widget_class_bind_template_child(widget_class, AdjChartEditor, page_tools);
    gtk_widget_class_bind_template_child(widget_class, AdjChartEditor, form_tab);
    gtk_widget_class_bind_template_child(widget_class, AdjChartEditor, results_tab);
    gtk_widget_class_bind_template_child(widget_class, AdjChartEditor, modifiers_tab);
    gtk_widget_class_bind_template_child(widget_class, AdjChartEditor, page_sheet);
    gtk_widget_class_bind_template_child(widget_class, AdjChartEditor, page_viewport);
    gtk_widget_class_bind_template_child(widget_class, AdjChartEditor, page_notice);
    gtk_widget_class_bind_template_child(widget_class, AdjChartEditor, page_house);
    gtk_widget_class_bind_template_child(widget_class, AdjChartEditor, make_code);
    gtk_widget_class_bind_template_child(widget_class, AdjChartEditor, trial);
    gtk_widget_class_bind_template_callback(widget_class, on_selected);
    gtk_widget_class_bind_template_callback(widget_class, on_list_activated);
    gtk_widget_class_bind_template_callback(widget_class, on_form_closed);
}

static void adj_chart_editor_init(AdjChartEditor *self)
{
    g_autofree char *legend =
        g_strdup_printf(_("%s stand-in    § published    ✓ yours    %s house rule    ! draft"),
                        ADJ_STAND_IN_MARK, ADJ_HOUSE_RULE_MARK);

    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_label_set_text(self->legend, legend);
    adj_help_set_topic(GTK_WIDGET(self), "chart-editor.md");
    adj_part_name_menu(self->more, _("More"));
    adj_chart_editor_add_keys(self);
    self->drafts = adj_drafts_new();
    self->part_drafts = adj_drafts_new();
}

GtkWidget *adj_chart_editor_new(AdjReference *reference)
{
    AdjChartEditor *self = g_object_new(ADJ_TYPE_CHART_EDITOR, NULL);

    self->reference = g_object_ref(reference);
    adj_house_check_bind(self->house, reference);
    adj_house_check_bind(self->page_house, reference);
    adj_chart_editor_add_pages(self);
    self->grid = adj_chart_grid_new(reference, self->drafts);
    gtk_viewport_set_child(self->viewport, GTK_WIDGET(self->grid));
    /* A new row or a longer message can push the cursor out of sight. */
    g_signal_connect_object(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->viewport)), "changed",
                            G_CALLBACK(adj_chart_grid_reveal_cursor), self->grid, G_CONNECT_SWAPPED);
    g_signal_connect_swapped(self->grid, "moved", G_CALLBACK(on_moved), self);
    g_signal_connect_swapped(self->grid, "shown", G_CALLBACK(show_list), self);
    g_signal_connect_object(adj_tape_get(), "notify", G_CALLBACK(adj_chart_editor_refresh), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_swapped(reference, "changed", G_CALLBACK(adj_chart_editor_refresh), self);
    adj_chart_editor_refresh(self);
    return GTK_WIDGET(self);
}
