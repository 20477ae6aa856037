#include "app/charts/paste-preview.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/widgets.h"
#include "charts/titles.h"
#include "files/charts/paste.h"
#include "model/error.h"
#include "session/charts/codes.h"

struct _AdjPastePreview {
    GtkBox parent_instance;

    GtkCheckButton *turn;
    GtkLabel *problem;
    GtkWidget *scroller;
    GtkGrid *table;

    AdjReference *reference;
    char *text;
    const char *chart; /* interned, as are the next two: the charts may change while it is shown */
    const char *row;
    const char *column;
};

G_DEFINE_FINAL_TYPE(AdjPastePreview, adj_paste_preview, GTK_TYPE_BOX)

/* The grid's first row is for the name of the columns' axis, and its second for their headings. */
enum { HEADINGS_Y = 1, VALUES_Y = 2 };

static GArray *read_block(AdjPastePreview *self, AdjPasteWay way, GError **error)
{
    const AdjCharts *charts = adj_reference_get_context(self->reference)->charts;
    const AdjChart *chart = adj_charts_get(charts, self->chart);
    const AdjHeading *row = adj_live_heading(chart, ADJ_ROWS, self->row);
    const AdjHeading *column = adj_live_heading(chart, ADJ_COLUMNS, self->column);
    g_autoptr(GArray) patches = adj_patches_new();

    if (!row || !column) {
        adj_fail(error, _("The chart has changed. Paste again."));
        return NULL;
    }
    return adj_paste(charts, row, column, self->text, way, patches, error) ? g_steal_pointer(&patches) : NULL;
}

/* He is asked about new codes once he has accepted the block. */
static AdjCharts *try_block(AdjPastePreview *self, const GArray *patches, GError **error)
{
    const AdjCharts *charts = adj_reference_get_context(self->reference)->charts;
    g_autoptr(GArray) codes = adj_new_codes_find(charts, patches);
    g_autoptr(GArray) all = adj_new_codes_add(charts, codes, patches, error);

    return all ? adj_reference_try(self->reference, all, error) : NULL;
}

static gboolean can_read(AdjPastePreview *self, AdjPasteWay way, GError **error)
{
    g_autoptr(GArray) patches = read_block(self, way, error);
    g_autoptr(AdjCharts) charts = patches ? try_block(self, patches, error) : NULL;

    return charts != NULL;
}

GArray *adj_paste_preview_read(AdjPastePreview *self, GError **error)
{
    return read_block(self, gtk_check_button_get_active(self->turn) ? ADJ_PASTE_TURNED : ADJ_PASTE_STRAIGHT,
                      error);
}

static GtkWidget *put(AdjPastePreview *self, const char *text, const char *style, int x, int y, int width)
{
    GtkWidget *label = adj_part_label(text, style);

    gtk_label_set_xalign(GTK_LABEL(label), x == 0 ? 0 : 0.5F);
    gtk_grid_attach(self->table, label, x, y, width, 1);
    return label;
}

static void put_heading(AdjPastePreview *self, const AdjHeading *heading, int x, int y)
{
    g_autofree char *title = adj_heading_title(heading);

    put(self, title, "heading", x, y, 1);
}

static void show_chart(AdjPastePreview *self, const AdjCharts *charts, const GArray *patches)
{
    const AdjChart *chart = adj_charts_get(charts, self->chart);
    g_autoptr(GPtrArray) columns = adj_chart_in_force(chart, ADJ_COLUMNS);
    g_autofree char *down = adj_axis_title(chart, ADJ_ROWS);
    g_autofree char *across = adj_axis_title(chart, ADJ_COLUMNS);
    int y = VALUES_Y;

    if (across)
        gtk_label_set_xalign(GTK_LABEL(put(self, across, "axis", 1, 0, (int) columns->len)), 0);
    if (down)
        put(self, down, "axis", 0, HEADINGS_Y, 1);
    for (guint c = 0; c < columns->len; c++)
        put_heading(self, columns->pdata[c], 1 + (int) c, HEADINGS_Y);
    for (const AdjHeading *row = NULL; (row = adj_chart_next_row(chart, row)); y++) {
        put_heading(self, row, 0, y);
        for (guint c = 0; c < columns->len; c++) {
            AdjEditorPlace place = {row, columns->pdata[c]};
            const char *id = adj_chart_place_cell(place)->id;
            g_autofree char *text = id ? adj_chart_place_text(charts, place) : NULL;

            if (text)
                put(self, text, adj_patches_find(patches, id) ? "pasted" : "dim-label", 1 + (int) c, y, 1);
        }
    }
}

static void refresh(AdjPastePreview *self)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) patches = adj_paste_preview_read(self, &error);
    g_autoptr(AdjCharts) charts = patches ? try_block(self, patches, &error) : NULL;

    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(self->table)));)
        gtk_grid_remove(self->table, child);
    adj_part_say(self->problem, charts ? NULL : error->message);
    gtk_widget_set_visible(self->scroller, charts != NULL);
    if (charts)
        show_chart(self, charts, patches);
}

static void adj_paste_preview_finalize(GObject *object)
{
    g_clear_object(&ADJ_PASTE_PREVIEW(object)->reference);
    g_free(ADJ_PASTE_PREVIEW(object)->text);
    G_OBJECT_CLASS(adj_paste_preview_parent_class)->finalize(object);
}

static void adj_paste_preview_class_init(AdjPastePreviewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = adj_paste_preview_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, ADJ_UI("charts/paste-preview.ui"));
    gtk_widget_class_bind_template_child(widget_class, AdjPastePreview, turn);
    gtk_widget_class_bind_template_child(widget_class, AdjPastePreview, problem);
    gtk_widget_class_bind_template_child(widget_class, AdjPastePreview, scroller);
    gtk_widget_class_bind_template_child(widget_class, AdjPastePreview, table);
}

static void adj_paste_preview_init(AdjPastePreview *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *adj_paste_preview_new(AdjReference *reference, AdjEditorPlace cursor, const char *text,
                                 GError **error)
{
    AdjPastePreview *self = g_object_new(ADJ_TYPE_PASTE_PREVIEW, NULL);
    g_autoptr(GError) reason = NULL;

    self->reference = g_object_ref(reference);
    self->text = g_strdup(text);
    self->chart = cursor.row->chart->id;
    self->row = cursor.row->id;
    self->column = cursor.column->id;
    if (!can_read(self, ADJ_PASTE_STRAIGHT, &reason) && !can_read(self, ADJ_PASTE_TURNED, NULL)) {
        g_propagate_error(error, g_steal_pointer(&reason));
        g_object_unref(g_object_ref_sink(self));
        return NULL;
    }
    /* A bare block with a slip in it may well fit when turned, so only its corner is taken as a sign. */
    gtk_check_button_set_active(self->turn,
                                adj_paste_likely_way(cursor.row->chart, text) == ADJ_PASTE_TURNED &&
                                    can_read(self, ADJ_PASTE_TURNED, NULL));
    refresh(self);
    g_signal_connect_swapped(self->turn, "toggled", G_CALLBACK(refresh), self);
    return GTK_WIDGET(self);
}
