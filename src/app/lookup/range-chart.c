#include "app/lookup/range-chart.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "app/lookup/findings-view.h"
#include "app/widgets/widgets.h"

enum { PADDING = 4, GAP = 12, SEAM = 2, LEAST_WIDTH = 300 };

struct _AdjRangeChart {
    GtkWidget parent_instance;

    const AdjLookup *lookup;
    GPtrArray *buttons; /* a blank one behind each weapon, for the pointer, the keys and a screen reader */
};

G_DEFINE_FINAL_TYPE(AdjRangeChart, adj_range_chart, GTK_TYPE_WIDGET)

static guint picked_signal;

/* One drawing: names, then the ruler from `left` to `right`, then the readings. */
typedef struct {
    const AdjLookup *lookup;
    GtkSnapshot *snapshot;
    PangoLayout *plain;
    PangoLayout *bold;
    GdkRGBA ink;
    GdkRGBA accent;
    double width;
    double row_height;
    double left;
    double right;
    double reach; /* the distance at the ruler's far end */
} Sheet;

static int row_height(GtkWidget *widget)
{
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, "0");
    int height = 0;

    pango_layout_get_pixel_size(layout, NULL, &height);
    return height + 2 * PADDING;
}

static int text_width(PangoLayout *layout, const char *text)
{
    int width = 0;

    pango_layout_set_width(layout, -1);
    pango_layout_set_text(layout, text, -1);
    pango_layout_get_pixel_size(layout, &width, NULL);
    return width;
}

static GdkRGBA faded(GdkRGBA colour, double strength)
{
    colour.alpha *= (float) strength;
    return colour;
}

static void fill(const Sheet *sheet, GdkRGBA colour, double x, double y, double width, double height)
{
    gtk_snapshot_append_color(
        sheet->snapshot, &colour,
        &GRAPHENE_RECT_INIT(roundf((float) x), (float) y, roundf((float) MAX(width, 1)), (float) height));
}

/* Draws the text that was last measured, in the row that starts at `y`. */
static void write_text(const Sheet *sheet, PangoLayout *layout, GdkRGBA colour, double x, double y)
{
    gtk_snapshot_save(sheet->snapshot);
    gtk_snapshot_translate(sheet->snapshot, &GRAPHENE_POINT_INIT(roundf((float) x), (float) (y + PADDING)));
    gtk_snapshot_append_layout(sheet->snapshot, layout, &colour);
    gtk_snapshot_restore(sheet->snapshot);
}

static void fit_text(PangoLayout *layout, const char *text, double room)
{
    pango_layout_set_text(layout, text, -1);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    pango_layout_set_width(layout, (int) room * PANGO_SCALE);
}

static double place_of(const Sheet *sheet, AdjFraction length)
{
    double share = MIN(adj_fraction_to_double(length) / sheet->reach, 1);

    return sheet->left +
           (sheet->right - sheet->left) * (adj_measure_is_grid(sheet->lookup->measure) ? share : sqrt(share));
}

static gboolean has_distance(const AdjLookup *lookup)
{
    return lookup->distance.type != ADJ_VALUE_NONE;
}

static void lay_out(Sheet *sheet)
{
    int names = 0;
    int readings = 0;

    for (guint i = 0; i < sheet->lookup->weapons->len; i++) {
        const AdjLookupWeapon *weapon = sheet->lookup->weapons->pdata[i];
        const AdjLookupBand *last = &g_array_index(weapon->bands, AdjLookupBand, weapon->bands->len - 1);
        g_autofree char *reading = has_distance(sheet->lookup) ? adj_lookup_reading(weapon) : NULL;
        int name_width = text_width(sheet->bold, adj_translate(weapon->row->label));
        int reading_width = reading ? text_width(sheet->bold, reading) + GAP : 0;

        names = MAX(names, name_width);
        readings = MAX(readings, reading_width);
        sheet->reach = MAX(sheet->reach, adj_fraction_to_double(last->limit));
    }
    sheet->left = MIN(names + GAP, sheet->width / 4);
    sheet->right = sheet->width - MIN(readings, sheet->width / 4);
}

/* Its limit, and its name too where there is room. */
static void label_band(const Sheet *sheet, const AdjLookupBand *band, PangoLayout *layout, GdkRGBA ink,
                       double from, double y)
{
    g_autofree char *number = adj_length_number(band->limit, sheet->lookup->measure);
    g_autofree char *limit = adj_marked(number, band->cell->source);
    double to = place_of(sheet, band->limit) - SEAM - PADDING;
    int width = text_width(layout, limit);

    if (width > to - from)
        return;
    write_text(sheet, layout, ink, to - width, y);
    if (!adj_label_has_length(adj_translate(band->row->label), band->limit, sheet->lookup->measure) &&
        text_width(sheet->plain, adj_translate(band->row->label)) + width + 2 * PADDING <= to - from)
        write_text(sheet, sheet->plain, faded(ink, 0.8), from + PADDING, y);
}

static void draw_weapon(const Sheet *sheet, const AdjLookupWeapon *weapon, double y)
{
    PangoLayout *layout = weapon->matches ? sheet->bold : sheet->plain;
    GdkRGBA colour = weapon->matches ? sheet->accent : faded(sheet->ink, 0.6);
    double from = sheet->left;

    fit_text(layout, adj_translate(weapon->row->label), sheet->left - GAP + 1);
    write_text(sheet, layout, sheet->ink, 0, y);
    for (guint i = 0; i < weapon->bands->len; i++) {
        const AdjLookupBand *band = &g_array_index(weapon->bands, AdjLookupBand, i);
        double to = place_of(sheet, band->limit);

        fill(sheet, faded(colour, 0.42 - 0.4 * i / weapon->bands->len), from, y + 1, to - from - SEAM,
             sheet->row_height - 2);
        label_band(sheet, band, band == weapon->there ? sheet->bold : sheet->plain, sheet->ink, from, y);
        from = to;
    }
    if (!has_distance(sheet->lookup))
        return;

    g_autofree char *reading = adj_lookup_reading(weapon);
    fit_text(layout, reading, sheet->width - sheet->right - GAP + 1);
    write_text(sheet, layout, faded(sheet->ink, weapon->there ? 1 : 0.6), sheet->right + GAP, y);
}

/* Round numbers, as many as fit, clear of the stretch from `taken` to `taken_to`. */
static void draw_ticks(const Sheet *sheet, double taken, double taken_to)
{
    static const int steps[] = {1, 2, 3, 4, 6, 8, 10, 15, 20, 25, 30, 40, 50, 60, 80, 100, 150, 200, 300};
    double free_from = 0;

    for (guint i = 0; i < G_N_ELEMENTS(steps); i++) {
        AdjFraction length = adj_measure_length(ADJ_WHOLE(steps[i]), sheet->lookup->measure);
        g_autofree char *text = (i > 0 && adj_measure_is_grid(sheet->lookup->measure)
                                     ? adj_length_number
                                     : adj_length_display)(length, sheet->lookup->measure);
        double x = place_of(sheet, length);
        double from = x - text_width(sheet->plain, text);

        if (adj_fraction_to_double(length) > sheet->reach || from < free_from ||
            (x > taken && from < taken_to))
            continue;
        write_text(sheet, sheet->plain, faded(sheet->ink, 0.6), from - PADDING, 0);
        fill(sheet, faded(sheet->ink, 0.4), x - SEAM, PADDING, 1, sheet->row_height - PADDING);
        free_from = x + GAP;
    }
}

/* The line is faint, and is drawn first, so that the words over it can still be read. */
static void draw_scale(const Sheet *sheet, double height)
{
    if (!has_distance(sheet->lookup)) {
        draw_ticks(sheet, 0, 0);
        return;
    }

    g_autofree char *text = adj_length_display(sheet->lookup->distance.number, sheet->lookup->measure);
    double x = place_of(sheet, sheet->lookup->distance.number);
    double from = x - text_width(sheet->bold, text) - PADDING;

    write_text(sheet, sheet->bold, sheet->accent, from, 0);
    fill(sheet, faded(sheet->accent, 0.55), x - SEAM, 0, SEAM, height);
    draw_ticks(sheet, from - PADDING, x + GAP);
}

static void adj_range_chart_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    const AdjLookup *lookup = ADJ_RANGE_CHART(widget)->lookup;
    if (!lookup || lookup->weapons->len == 0)
        return;

    g_autoptr(PangoLayout) plain = gtk_widget_create_pango_layout(widget, NULL);
    g_autoptr(PangoLayout) bold = gtk_widget_create_pango_layout(widget, NULL);
    g_autoptr(PangoAttrList) weight = pango_attr_list_new();
    Sheet sheet = {
        .lookup = lookup,
        .snapshot = snapshot,
        .plain = plain,
        .bold = bold,
        .ink = adj_widget_color(widget, NULL),
        .accent = adj_widget_color(widget, "accent_color"),
        .width = gtk_widget_get_width(widget),
        .row_height = row_height(widget),
    };

    pango_attr_list_insert(weight, pango_attr_weight_new(PANGO_WEIGHT_BOLD));
    pango_layout_set_attributes(bold, weight);
    GTK_WIDGET_CLASS(adj_range_chart_parent_class)->snapshot(widget, snapshot);
    lay_out(&sheet);
    draw_scale(&sheet, gtk_widget_get_height(widget));
    for (guint i = 0; i < lookup->weapons->len; i++)
        draw_weapon(&sheet, lookup->weapons->pdata[i], (i + 1) * sheet.row_height);
}

static void adj_range_chart_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    const AdjLookup *lookup = ADJ_RANGE_CHART(widget)->lookup;
    int rows = lookup ? (int) lookup->weapons->len + 1 : 0;

    *minimum = orientation == GTK_ORIENTATION_VERTICAL ? rows * row_height(widget) : LEAST_WIDTH;
    *natural = *minimum;
}

static void adj_range_chart_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    GPtrArray *buttons = ADJ_RANGE_CHART(widget)->buttons;
    int high = row_height(widget);

    for (guint i = 0; i < buttons->len; i++)
        gtk_widget_size_allocate(buttons->pdata[i], &(GtkAllocation){0, (int) (i + 1) * high, width, high},
                                 -1);
}

/* Tab stops once in the chart, and the arrows move among its weapons. */
static gboolean adj_range_chart_focus(GtkWidget *widget, GtkDirectionType direction)
{
    gboolean is_tab = direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD;

    return !(is_tab && gtk_widget_get_focus_child(widget)) &&
           GTK_WIDGET_CLASS(adj_range_chart_parent_class)->focus(widget, direction);
}

static void on_clicked(AdjRangeChart *self, GtkWidget *button)
{
    guint row = 0;
    if (!g_ptr_array_find(self->buttons, button, &row))
        return;

    const AdjLookup *lookup = self->lookup;
    const AdjLookupWeapon *weapon = lookup->weapons->pdata[row];
    g_autofree char *distance =
        has_distance(lookup) ? adj_length_number(lookup->distance.number, lookup->measure) : NULL;
    g_autofree char *words = g_strconcat(adj_translate(weapon->row->label), " ", distance, NULL);

    g_signal_emit(self, picked_signal, 0, words);
}

static void describe(GtkWidget *button, const AdjLookup *lookup, const AdjLookupWeapon *weapon)
{
    g_autoptr(GString) words = g_string_new(adj_translate(weapon->row->label));

    if (has_distance(lookup)) {
        g_autofree char *reading = adj_lookup_reading(weapon);
        g_string_append_printf(words, "\n%s", reading);
    }
    for (guint i = 0; i < weapon->bands->len; i++) {
        g_autofree char *band = adj_band_and_limit(lookup, &g_array_index(weapon->bands, AdjLookupBand, i));
        g_string_append_printf(words, "\n%s", band);
    }
    adj_part_name(button, words->str);
    /* The drawing leaves out what it has no room for. */
    adj_part_tip(button, words->str);
}

static void add_button(AdjRangeChart *self)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "has-frame", FALSE, "focus-on-click", FALSE, NULL);

    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_clicked), self);
    gtk_widget_set_parent(button, GTK_WIDGET(self));
    g_ptr_array_add(self->buttons, button);
}

void adj_range_chart_show(AdjRangeChart *self, const AdjLookup *lookup)
{
    guint n_weapons = lookup ? lookup->weapons->len : 0;

    self->lookup = lookup;
    while (self->buttons->len < n_weapons)
        add_button(self);
    g_ptr_array_set_size(self->buttons, (int) n_weapons);
    for (guint i = 0; i < n_weapons; i++)
        describe(self->buttons->pdata[i], lookup, lookup->weapons->pdata[i]);
    gtk_widget_queue_resize(GTK_WIDGET(self));
}

static void adj_range_chart_dispose(GObject *object)
{
    g_clear_pointer(&ADJ_RANGE_CHART(object)->buttons, g_ptr_array_unref);
    G_OBJECT_CLASS(adj_range_chart_parent_class)->dispose(object);
}

static void adj_range_chart_class_init(AdjRangeChartClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = adj_range_chart_dispose;
    widget_class->size_allocate = adj_range_chart_size_allocate;
    widget_class->focus = adj_range_chart_focus;
    widget_class->snapshot = adj_range_chart_snapshot;
    widget_class->measure = adj_range_chart_measure;
    picked_signal = g_signal_new("picked", ADJ_TYPE_RANGE_CHART, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
    gtk_widget_class_set_css_name(widget_class, "rangechart");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void adj_range_chart_init(AdjRangeChart *self)
{
    self->buttons = g_ptr_array_new_with_free_func((GDestroyNotify) gtk_widget_unparent);
    adj_part_name(GTK_WIDGET(self), _("Ranges of every weapon"));
}
