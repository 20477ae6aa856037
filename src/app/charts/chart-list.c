#include "app/charts/chart-list.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/widgets.h"
#include "charts/marks.h"
#include "session/book/page.h"
#include "session/charts/places.h"

struct _AdjChartList {
    GtkBox parent_instance;
    GtkEditable *search;
    GtkListBox *list;
    GtkViewport *viewport;
    gboolean is_showing;
    guint n_selections;
};

G_DEFINE_FINAL_TYPE(AdjChartList, adj_chart_list, GTK_TYPE_BOX)

/* It belongs to its row. */
typedef struct {
    const char *id;
    GtkLabel *name;
    GtkLabel *count;
    GString *headings; /* what else a search finds it by */
    gboolean is_page;
} Item;

static guint selected_signal;
static guint activated_signal;

static void item_free(gpointer data)
{
    g_string_free(((Item *) data)->headings, TRUE);
    g_free(data);
}

static Item *item_of(gpointer row)
{
    return g_object_get_data(row, "item");
}

static GtkListBoxRow *add_row(AdjChartList *self)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    GtkListBoxRow *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
    Item *item = g_new0(Item, 1);

    *item = (Item){NULL, GTK_LABEL(adj_part_short_label("", NULL)), GTK_LABEL(adj_part_label("", "count")),
                   g_string_new(NULL), FALSE};
    gtk_widget_set_hexpand(GTK_WIDGET(item->name), TRUE);
    gtk_label_set_max_width_chars(item->name, 1);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(item->name));
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(item->count));
    g_object_set_data_full(G_OBJECT(row), "item", item, item_free);
    gtk_list_box_append(self->list, GTK_WIDGET(row));
    return row;
}

static void add_headings(GString *text, const AdjChart *chart, AdjAxis axis)
{
    g_autoptr(GPtrArray) headings = adj_chart_in_force(chart, axis);

    for (guint i = 0; i < headings->len; i++) {
        const AdjHeading *heading = headings->pdata[i];
        if (heading->label)
            g_string_append_printf(text, " %s %s", adj_translate(heading->label),
                                   heading->also ? heading->also : "");
    }
}

static void show_row(GtkListBoxRow *row, const AdjChart *chart, gboolean has_draft)
{
    Item *item = item_of(row);
    const char *name = adj_translate(chart->label);
    guint left = adj_live_stand_ins(chart);
    g_autofree char *count = g_strdup_printf("%u " ADJ_STAND_IN_MARK, left);
    g_autofree char *tip = g_strdup_printf(
        g_dngettext(GETTEXT_PACKAGE, "%s: %u stand-in", "%s: %u stand-ins", left), name, left);

    item->id = chart->id;
    item->is_page = FALSE;
    g_string_assign(item->headings, name);
    if (chart->role == ADJ_CHART_MODIFIERS)
        g_string_append_printf(item->headings, " %s", _("Modifiers"));
    add_headings(item->headings, chart, ADJ_ROWS);
    add_headings(item->headings, chart, ADJ_COLUMNS);
    gtk_label_set_text(item->name, name);
    gtk_label_set_text(item->count, has_draft ? _("Draft") : count);
    gtk_widget_set_visible(GTK_WIDGET(item->count), has_draft || left > 0);
    adj_part_style(GTK_WIDGET(item->count), "error", has_draft);
    adj_part_name(GTK_WIDGET(row), name);
    gtk_widget_set_tooltip_text(GTK_WIDGET(row), tip);
}

static void show_page_row(GtkListBoxRow *row, const AdjCharts *charts, const AdjChartWord *page,
                          GHashTable *drafts)
{
    Item *item = item_of(row);
    gboolean has_draft = adj_book_page_has_draft(charts, drafts, page->word);

    item->id = page->word;
    item->is_page = TRUE;
    g_string_assign(item->headings, page->label);
    gtk_label_set_text(item->name, page->label);
    adj_part_say(item->count, has_draft ? _("Draft") : NULL);
    adj_part_style(GTK_WIDGET(item->count), "error", has_draft);
    adj_part_name(GTK_WIDGET(row), page->label);
    gtk_widget_set_tooltip_text(GTK_WIDGET(row), NULL);
}

static GtkListBoxRow *row_at(AdjChartList *self, int index)
{
    GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->list, index);

    return row ? row : add_row(self);
}

void adj_chart_list_show(AdjChartList *self, const AdjCharts *charts, GHashTable *drafts,
                         GHashTable *part_drafts, const char *selected)
{
    g_autoptr(GArray) pages = adj_book_pages_list(charts);
    GtkListBoxRow *row;
    int n_rows = 0;

    self->is_showing = TRUE;
    for (guint i = 0; i < pages->len; i++)
        show_page_row(row_at(self, n_rows++), charts, &g_array_index(pages, AdjChartWord, i), part_drafts);
    for (guint i = 0; i < charts->charts->len; i++) {
        const AdjChart *chart = g_ptr_array_index(charts->charts, i);

        if (!adj_chart_lists_parts(chart))
            show_row(row_at(self, n_rows++), chart, adj_drafts_any(drafts, chart->id) != NULL);
    }
    while ((row = gtk_list_box_get_row_at_index(self->list, n_rows)))
        gtk_list_box_remove(self->list, GTK_WIDGET(row));
    for (int i = 0; i < n_rows; i++)
        if (g_strcmp0(item_of(row_at(self, i))->id, selected) == 0)
            gtk_list_box_select_row(self->list, row_at(self, i));
    gtk_list_box_invalidate_filter(self->list);
    gtk_list_box_invalidate_headers(self->list);
    self->is_showing = FALSE;
}

static void put_header(GtkListBoxRow *row, GtkListBoxRow *before, gpointer unused)
{
    const char *title = item_of(row)->is_page ? _("Steps and tables") : _("Values");
    GtkWidget *header = gtk_list_box_row_get_header(row);

    if (before && item_of(before)->is_page == item_of(row)->is_page)
        gtk_list_box_row_set_header(row, NULL);
    else if (header)
        gtk_label_set_text(GTK_LABEL(header), title);
    else
        gtk_list_box_row_set_header(row, adj_part_short_label(title, "list-header"));
}

static gboolean is_found(GtkListBoxRow *row, gpointer data)
{
    const char *wanted = gtk_editable_get_text(ADJ_CHART_LIST(data)->search);

    return !*wanted || g_str_match_string(wanted, item_of(row)->headings->str, TRUE);
}

/* A chart's own name counts for more than a heading in it, and a short name for more than a long one. */
static double rank(AdjChartList *self, GtkListBoxRow *row)
{
    const char *name = gtk_label_get_text(item_of(row)->name);

    if (g_str_match_string(gtk_editable_get_text(self->search), name, TRUE))
        return 1 + 1.0 / (double) g_utf8_strlen(name, -1);
    return is_found(row, self);
}

static void on_search(AdjChartList *self)
{
    GtkListBoxRow *best = NULL;
    GtkListBoxRow *row;

    gtk_list_box_invalidate_filter(self->list);
    if (!*gtk_editable_get_text(self->search))
        return;
    for (int i = 0; (row = gtk_list_box_get_row_at_index(self->list, i)); i++)
        if (rank(self, row) > (best ? rank(self, best) : 0))
            best = row;
    if (best)
        gtk_list_box_select_row(self->list, best);
}

void adj_chart_list_clear_search(AdjChartList *self)
{
    gtk_editable_set_text(self->search, "");
}

static void on_stop(AdjChartList *self)
{
    if (*gtk_editable_get_text(self->search))
        adj_chart_list_clear_search(self);
    else
        gtk_widget_activate_action(GTK_WIDGET(self), "lookup.leave", NULL);
}

/* Keeps the selected chart in sight, however it came to be selected. The one that the editor opens at is
 * nobody's choice, and scrolling to it would hide the procedures. */
static void reveal(AdjChartList *self)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->list);
    graphene_rect_t bounds;

    if (row && self->n_selections > 1 &&
        gtk_widget_compute_bounds(GTK_WIDGET(row), GTK_WIDGET(self->list), &bounds))
        gtk_adjustment_clamp_page(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->viewport)),
                                  bounds.origin.y, bounds.origin.y + bounds.size.height);
}

static void on_selected(AdjChartList *self, GtkListBoxRow *row)
{
    if (!row)
        return;
    self->n_selections++;
    if (!self->is_showing)
        g_signal_emit(self, selected_signal, 0, item_of(row)->id);
    reveal(self);
}

static void on_activated(AdjChartList *self)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->list);

    if (row && is_found(row, self))
        g_signal_emit(self, activated_signal, 0);
}

/* Up and Down in the search go through the charts found. */
static gboolean on_key(AdjChartList *self, guint key)
{
    int step = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->list);

    while (step != 0 && row) {
        row = gtk_list_box_get_row_at_index(self->list, gtk_list_box_row_get_index(row) + step);
        if (row && is_found(row, self)) {
            gtk_list_box_select_row(self->list, row);
            break;
        }
    }
    return step != 0;
}

static gboolean adj_chart_list_grab_focus(GtkWidget *widget)
{
    GtkEditable *search = ADJ_CHART_LIST(widget)->search;
    gboolean taken = gtk_widget_grab_focus(GTK_WIDGET(search));

    gtk_editable_select_region(search, 0, -1);
    return taken;
}

static void adj_chart_list_class_init(AdjChartListClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    adj_part_class_set_home(widget_class, adj_chart_list_grab_focus);
    selected_signal = g_signal_new("selected", ADJ_TYPE_CHART_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 1, G_TYPE_STRING);
    activated_signal = g_signal_new("activated", ADJ_TYPE_CHART_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                    G_TYPE_NONE, 0);
    gtk_widget_class_set_template_from_resource(widget_class, ADJ_UI("charts/chart-list.ui"));
    gtk_widget_class_bind_template_child(widget_class, AdjChartList, search);
    gtk_widget_class_bind_template_child(widget_class, AdjChartList, list);
    gtk_widget_class_bind_template_child(widget_class, AdjChartList, viewport);
    gtk_widget_class_bind_template_callback(widget_class, on_search);
    gtk_widget_class_bind_template_callback(widget_class, on_stop);
    gtk_widget_class_bind_template_callback(widget_class, on_selected);
    gtk_widget_class_bind_template_callback(widget_class, on_activated);
    gtk_widget_class_bind_template_callback(widget_class, on_key);
}

static void adj_chart_list_init(AdjChartList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_list_box_set_filter_func(self->list, is_found, self, NULL);
    gtk_list_box_set_header_func(self->list, put_header, NULL, NULL);
    g_signal_connect_object(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->viewport)), "changed",
                            G_CALLBACK(reveal), self, G_CONNECT_SWAPPED);
}
