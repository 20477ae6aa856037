#include "app/lookup/search-view.h"

#include <glib/gi18n-lib.h>

#include "app/lookup/findings-view.h"
#include "app/lookup/range-chart.h"
#include "app/widgets/widgets.h"
#include "charts/marks.h"
#include "session/tape.h"

/* One letter matches most of the charts, and a widget for each match would hold up the next key. */
enum { NOTES_AT_FIRST = 16 };

/* A ruler of more weapons than this would push the modifiers out of sight, so it scrolls in a place of its
 * own, whose height is in ems. */
enum { MOST_WEAPONS_OVER_MODIFIERS = 10, SHORT_RULER_EMS = 19 };

struct _AdjSearchView {
    AdwBin parent_instance;

    GtkEditable *entry;
    GtkToggleButton *modifiers;
    GtkWidget *measures;
    GtkToggleButton *inches;
    GtkToggleButton *centimetres;
    GtkScrolledWindow *scroller;
    GtkWidget *nothing;
    GtkLabel *refusal;
    GtkWidget *answer;
    GtkLabel *summary;
    GtkLabel *sources;
    AdwBin *bands;
    GtkWidget *ranges;
    GtkScrolledWindow *ruler;
    AdjRangeChart *chart;
    GtkBox *findings;
    GtkLabel *legend;

    AdjReference *reference;
    AdjLookup *lookup; /* NULL until it is first shown */
};

G_DEFINE_FINAL_TYPE(AdjSearchView, adj_search_view, ADW_TYPE_BIN)

static void show_answer(AdjSearchView *self)
{
    const AdjLookupWeapon *weapon = self->lookup->best;

    gtk_widget_set_visible(self->answer, weapon != NULL);
    gtk_label_set_text(self->summary, weapon ? self->lookup->summary : "");
    gtk_label_set_text(self->sources, weapon ? weapon->sources : "");
    adw_bin_set_child(self->bands, weapon ? adj_bands_view_new(self->lookup) : NULL);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "search.what-if", weapon != NULL);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "search.edit", weapon != NULL);
}

static void show_ranges(AdjSearchView *self)
{
    guint n_weapons = self->lookup->weapons->len;
    gboolean is_short = self->lookup->groups->len > 0 && n_weapons > MOST_WEAPONS_OVER_MODIFIERS;
    int short_height = (int) (SHORT_RULER_EMS * adj_widget_em(GTK_WIDGET(self)));

    gtk_widget_set_visible(self->ranges, n_weapons > 0 && !gtk_toggle_button_get_active(self->modifiers));
    gtk_scrolled_window_set_policy(self->ruler, GTK_POLICY_NEVER,
                                   is_short ? GTK_POLICY_AUTOMATIC : GTK_POLICY_NEVER);
    gtk_scrolled_window_set_min_content_height(self->ruler, is_short ? short_height : -1);
    adj_range_chart_show(self->chart, self->lookup);
}

static void show_paces(AdjSearchView *self)
{
    for (guint i = 0; i < self->lookup->paces->len; i++)
        gtk_box_append(self->findings,
                       adj_pace_view_new(self->lookup->paces->pdata[i], self->lookup->measure));
}

static void offer_the_rest(AdjSearchView *self, guint count)
{
    g_autofree char *label = g_strdup_printf(
        g_dngettext(GETTEXT_PACKAGE, "Show %u More Match", "Show %u More Matches", count), count);
    GtkWidget *button = adj_part_button(label, "pill");

    gtk_widget_set_halign(button, GTK_ALIGN_CENTER);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "search.show-all");
    gtk_box_append(self->findings, button);
}

static void show_findings(AdjSearchView *self, guint most)
{
    guint count = 0;

    adj_part_empty(GTK_WIDGET(self->findings));
    if (self->lookup->groups->len > 0)
        gtk_box_append(self->findings, adj_modifiers_view_new(self->lookup));
    if (!self->lookup->paces_are_aside)
        show_paces(self);
    for (guint i = 0; i < self->lookup->topics->len; i++) {
        const AdjLookupTopic *topic = self->lookup->topics->pdata[i];

        if (count < most)
            gtk_box_append(self->findings, adj_topic_view_new(topic, most - count));
        count += topic->notes->len;
    }
    if (count > most)
        offer_the_rest(self, count - most);
    if (self->lookup->paces_are_aside)
        show_paces(self);
}

/* The page's keys would be lost with a focused row that is about to go. */
static void keep_focus(AdjSearchView *self)
{
    if (gtk_widget_get_focus_child(GTK_WIDGET(self->findings)))
        gtk_widget_grab_focus(GTK_WIDGET(self->entry));
}

static void refresh(AdjSearchView *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;

    g_autoptr(AdjLookup) old = self->lookup;
    self->lookup = adj_lookup(adj_reference_get_context(self->reference), gtk_editable_get_text(self->entry));

    gboolean has_tape = !adj_measure_is_grid(self->lookup->measure);

    gtk_widget_set_visible(self->measures, has_tape);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "search.measure", has_tape);
    adj_part_say(self->refusal, self->lookup->refusal);
    gtk_widget_set_visible(self->nothing, adj_lookup_is_empty(self->lookup));
    gtk_widget_set_visible(GTK_WIDGET(self->scroller), !adj_lookup_is_empty(self->lookup));
    show_ranges(self);
    keep_focus(self);
    show_answer(self);
    show_findings(self, NOTES_AT_FIRST);
}

static void on_typed(AdjSearchView *self)
{
    if (*gtk_editable_get_text(self->entry))
        gtk_toggle_button_set_active(self->modifiers, FALSE);
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
    refresh(self);
}

/* The modifiers are on the first page, under the ranges, which make way for them. */
static void on_modifiers_toggled(AdjSearchView *self)
{
    if (gtk_toggle_button_get_active(self->modifiers))
        gtk_editable_set_text(self->entry, "");
    on_typed(self);
}

static void on_picked(AdjSearchView *self, const char *words)
{
    gtk_editable_set_text(self->entry, words);
    gtk_widget_grab_focus(GTK_WIDGET(self->entry));
    gtk_editable_set_position(self->entry, -1);
}

static void on_enter(GtkWidget *widget)
{
    gtk_widget_activate_action(widget, "search.what-if", NULL);
}

static void on_escape(GtkWidget *widget)
{
    gtk_widget_activate_action(widget, "lookup.leave", NULL);
}

static void what_if_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    const AdjLookup *lookup = ADJ_SEARCH_VIEW(widget)->lookup;
    g_autofree char *distance =
        adj_lookup_is_a_shot(lookup) ? adj_length_to_text(lookup->distance.number, lookup->measure) : NULL;
    g_autofree char *shot = g_strjoin(" ", lookup->best->row->name, distance, NULL);

    gtk_widget_activate_action(widget, "lookup.what-if", "s", shot);
}

static void edit_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    const AdjLookupWeapon *weapon = ADJ_SEARCH_VIEW(widget)->lookup->best;
    const AdjLookupBand *band =
        weapon->there ? weapon->there : &g_array_index(weapon->bands, AdjLookupBand, 0);

    gtk_widget_activate_action(widget, "lookup.show-chart", "s", band->cell->id);
}

static void show_all_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    keep_focus(ADJ_SEARCH_VIEW(widget));
    show_findings(ADJ_SEARCH_VIEW(widget), G_MAXUINT);
}

static void measure_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    adj_tape_use_centimetres(adj_measure_preferred() != ADJ_CENTIMETRES);
}

static void scroll_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    GtkAdjustment *place = gtk_scrolled_window_get_vadjustment(ADJ_SEARCH_VIEW(widget)->scroller);

    gtk_adjustment_set_value(place,
                             gtk_adjustment_get_value(place) +
                                 g_variant_get_int32(parameter) * gtk_adjustment_get_page_increment(place));
}

/* The last search is selected, so that typing starts a new one. */
static gboolean adj_search_view_grab_focus(GtkWidget *widget)
{
    AdjSearchView *self = ADJ_SEARCH_VIEW(widget);
    gboolean has_focus = gtk_widget_grab_focus(GTK_WIDGET(self->entry));

    gtk_editable_select_region(self->entry, 0, -1);
    return has_focus;
}

static void adj_search_view_map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(adj_search_view_parent_class)->map(widget);
    refresh(ADJ_SEARCH_VIEW(widget));
}

static void adj_search_view_finalize(GObject *object)
{
    AdjSearchView *self = ADJ_SEARCH_VIEW(object);

    g_clear_pointer(&self->lookup, adj_lookup_free);
    g_clear_object(&self->reference);
    G_OBJECT_CLASS(adj_search_view_parent_class)->finalize(object);
}

static void install_actions(GtkWidgetClass *widget_class)
{
    gtk_widget_class_install_action(widget_class, "search.what-if", NULL, what_if_action);
    gtk_widget_class_install_action(widget_class, "search.edit", NULL, edit_action);
    gtk_widget_class_install_action(widget_class, "search.show-all", NULL, show_all_action);
    gtk_widget_class_install_action(widget_class, "search.measure", NULL, measure_action);
    gtk_widget_class_install_action(widget_class, "search.scroll", "i", scroll_action);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_i, GDK_CONTROL_MASK, "search.measure", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Page_Down, 0, "search.scroll", "i", 1);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Page_Up, 0, "search.scroll", "i", -1);
}

static void adj_search_view_class_init(AdjSearchViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = adj_search_view_finalize;
    adj_part_class_set_home(widget_class, adj_search_view_grab_focus);
    widget_class->map = adj_search_view_map;

    g_type_ensure(ADJ_TYPE_RANGE_CHART);
    gtk_widget_class_set_css_name(widget_class, "searchview");
    gtk_widget_class_set_template_from_resource(widget_class, ADJ_UI("lookup/search-view.ui"));
    gtk_widget_class_bind_template_child(widget_class, AdjSearchView, entry);
    gtk_widget_class_bind_template_child(widget_class, AdjSearchView, modifiers);
    gtk_widget_class_bind_template_child(widget_class, AdjSearchView, inches);
    gtk_widget_class_bind_template_child(widget_class, AdjSearchView, measures);
    gtk_widget_class_bind_template_child(widget_class, AdjSearchView, refusal);
    gtk_widget_class_bind_template_child(widget_class, AdjSearchView, centimetres);
    gtk_widget_class_bind_template_child(widget_class, AdjSearchView, scroller);
    gtk_widget_class_bind_template_child(widget_class, AdjSearchView, nothing);
    gtk_widget_class_bind_template_child(widget_class, AdjSearchView, answer);
    gtk_widget_class_bind_template_child(widget_class, AdjSearchView, summary);
    gtk_widget_class_bind_template_child(widget_class, AdjSearchView, sources);
    gtk_widget_class_bind_template_child(widget_class, AdjSearchView, bands);
    gtk_widget_class_bind_template_child(widget_class, AdjSearchView, ranges);
    gtk_widget_class_bind_template_child(widget_class, AdjSearchView, ruler);
    gtk_widget_class_bind_template_child(widget_class, AdjSearchView, chart);
    gtk_widget_class_bind_template_child(widget_class, AdjSearchView, findings);
    gtk_widget_class_bind_template_child(widget_class, AdjSearchView, legend);
    gtk_widget_class_bind_template_callback(widget_class, on_typed);
    gtk_widget_class_bind_template_callback(widget_class, on_modifiers_toggled);
    gtk_widget_class_bind_template_callback(widget_class, on_picked);
    gtk_widget_class_bind_template_callback(widget_class, on_enter);
    gtk_widget_class_bind_template_callback(widget_class, on_escape);
    install_actions(widget_class);
}

static void adj_search_view_init(AdjSearchView *self)
{
    g_autofree char *legend = g_strdup_printf(
        _("%s marks a stand-in: a value of Adjutant’s own, not the book’s. Put in your book’s under Charts."),
        ADJ_STAND_IN_MARK);

    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_label_set_text(self->legend, legend);
    g_object_bind_property(adj_tape_get(), "centimetres", self->inches, "active",
                           G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
    g_object_bind_property(adj_tape_get(), "centimetres", self->centimetres, "active",
                           G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
    g_signal_connect_object(adj_tape_get(), "notify", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
}

GtkWidget *adj_search_view_new(AdjReference *reference)
{
    AdjSearchView *self = g_object_new(ADJ_TYPE_SEARCH_VIEW, NULL);

    self->reference = g_object_ref(reference);
    g_signal_connect_object(reference, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}
