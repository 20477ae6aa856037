#include "app/order/ruler.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/parts.h"
#include "engine/wording.h"

enum { PADDING = 3, GAP = 2, TRACK = 8, MARK = 8, STEPS_AN_INCH = 4 };

typedef struct {
    char *name;
    char *limit_text;
    AdjFraction limit;
} Band;

struct _AdjRulerView {
    GtkWidget parent_instance;

    GArray *bands;
    AdjValue distance;
    AdjMeasure preferred;
    AdjMeasure measure;
};

G_DEFINE_FINAL_TYPE(AdjRulerView, adj_ruler_view, GTK_TYPE_WIDGET)

static guint measured_signal;

static void clear_band(gpointer data)
{
    Band *band = data;

    g_free(band->name);
    g_free(band->limit_text);
}

static const Band *band_at(AdjRulerView *self, guint index)
{
    return &g_array_index(self->bands, Band, index);
}

static double band_start(AdjRulerView *self, guint index)
{
    return index == 0 ? 0 : adj_fraction_to_double(band_at(self, index - 1)->limit);
}

/* The band that holds the distance; past the last when it is out of range, or there is none. */
static guint marked_band(AdjRulerView *self)
{
    guint index = self->distance.type == ADJ_VALUE_NONE ? self->bands->len : 0;

    while (index < self->bands->len &&
           adj_fraction_compare(adj_value_number(self->distance), band_at(self, index)->limit) > 0)
        index++;
    return index;
}

/* The bands stop short of the edge, where a distance beyond range is marked. */
static double band_width(AdjRulerView *self)
{
    return (gtk_widget_get_width(GTK_WIDGET(self)) - 2.5 * MARK) / MAX(1, self->bands->len);
}

static int text_height(GtkWidget *widget)
{
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, "0");
    int height;

    pango_layout_get_pixel_size(layout, NULL, &height);
    return height;
}

static void use_colour(cairo_t *cr, const GdkRGBA *colour, double strength)
{
    cairo_set_source_rgba(cr, colour->red, colour->green, colour->blue, colour->alpha * strength);
}

static void draw_words(AdjRulerView *self, cairo_t *cr, guint index, gboolean marked)
{
    const Band *band = band_at(self, index);
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), band->limit_text);
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    double left = index * band_width(self);
    int limit_width;

    pango_attr_list_insert(attributes,
                           pango_attr_weight_new(marked ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL));
    pango_layout_set_attributes(layout, attributes);
    pango_layout_get_pixel_size(layout, &limit_width, NULL);
    cairo_move_to(cr, left + band_width(self) - GAP - limit_width, 0);
    pango_cairo_show_layout(cr, layout);

    pango_layout_set_text(layout, band->name, -1);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    pango_layout_set_width(layout, MAX(0, (int) band_width(self) - limit_width - 3 * PADDING) * PANGO_SCALE);
    cairo_move_to(cr, left + (index > 0 ? 2 * PADDING : 0), 0);
    pango_cairo_show_layout(cr, layout);
}

/* On a grid, a piece for each hex or square while they can be told apart. */
static void draw_track(AdjRulerView *self, cairo_t *cr, guint index, double y)
{
    int span = (int) (adj_fraction_to_double(band_at(self, index)->limit) - band_start(self, index));
    int pieces = adj_measure_is_grid(self->measure) && span * MARK < band_width(self) ? MAX(span, 1) : 1;
    double width = band_width(self) / pieces;

    for (int i = 0; i < pieces; i++)
        cairo_rectangle(cr, index * band_width(self) + i * width, y, width - GAP, TRACK);
    cairo_fill(cr);
}

static double mark_position(AdjRulerView *self)
{
    guint index = marked_band(self);

    if (index == self->bands->len)
        return gtk_widget_get_width(GTK_WIDGET(self)) - MARK;

    double start = band_start(self, index);
    double span = adj_fraction_to_double(band_at(self, index)->limit) - start;
    double into = adj_fraction_to_double(adj_value_number(self->distance)) - start;

    if (adj_measure_is_grid(self->measure))
        into -= 0.5;
    return MAX(MARK, (index + (span > 0 ? into / span : 1)) * band_width(self) - GAP);
}

static void adj_ruler_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    AdjRulerView *self = ADJ_RULER_VIEW(widget);
    GtkStyleContext *style = gtk_widget_get_style_context(widget);
    int height = gtk_widget_get_height(widget);
    graphene_rect_t bounds = GRAPHENE_RECT_INIT(0, 0, (float) gtk_widget_get_width(widget), (float) height);
    cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &bounds);
    guint marked = marked_band(self);
    GdkRGBA ink;
    GdkRGBA accent;

    gtk_style_context_get_color(style, &ink);
    if (!gtk_style_context_lookup_color(style, marked < self->bands->len ? "accent_color" : "error_color",
                                        &accent))
        accent = ink;
    for (guint i = 0; i < self->bands->len; i++) {
        use_colour(cr, i == marked ? &accent : &ink, i == marked ? 0.5 : 0.2);
        draw_track(self, cr, i, height - MARK - TRACK / 2.0);
        use_colour(cr, i == marked ? &accent : &ink, 1);
        draw_words(self, cr, i, i == marked);
    }
    if (self->distance.type != ADJ_VALUE_NONE) {
        use_colour(cr, &accent, 1);
        cairo_new_path(cr);
        cairo_arc(cr, mark_position(self), height - MARK, MARK, 0, 2 * G_PI);
        cairo_fill(cr);
    }
    cairo_destroy(cr);
}

static void adj_ruler_view_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                                   int *natural, int *minimum_baseline, int *natural_baseline)
{
    *minimum = orientation == GTK_ORIENTATION_VERTICAL ? text_height(widget) + 2 * MARK : 10 * MARK;
    *natural = *minimum;
}

void adj_ruler_view_measure_at(AdjRulerView *self, double along)
{
    if (self->bands->len == 0)
        return;

    double place = CLAMP(along, 0, 1) * self->bands->len;
    guint index = MIN((guint) place, self->bands->len - 1);
    AdjFraction limit = band_at(self, index)->limit;
    double start = band_start(self, index);
    double length = start + (place - index) * (adj_fraction_to_double(limit) - start);
    /* On a grid each hex or square has an equal share of its band. */
    gboolean is_grid = adj_measure_is_grid(self->measure);
    int fineness = is_grid ? 1 : STEPS_AN_INCH;
    /* Rounding must not carry the distance out of the band that was clicked. */
    gint64 steps = MAX((gint64) (length * fineness + (is_grid ? 1 : 0.5)), (gint64) (start * fineness) + 1);
    AdjFraction distance = adj_fraction(steps, fineness);
    g_autofree char *text =
        adj_fraction_to_text(adj_fraction_compare(distance, limit) > 0 ? limit : distance);

    g_signal_emit(self, measured_signal, 0, text);
}

static void on_drag(GtkGestureDrag *drag, double x, double y, gpointer data)
{
    AdjRulerView *self = data;

    if (self->bands->len > 0 &&
        gtk_gesture_get_point(GTK_GESTURE(drag),
                              gtk_gesture_single_get_current_sequence(GTK_GESTURE_SINGLE(drag)), &x, &y))
        adj_ruler_view_measure_at(self, x / (band_width(self) * self->bands->len));
}

void adj_ruler_view_set_measure(AdjRulerView *self, AdjMeasure measure)
{
    self->preferred = measure;
}

/* The band that holds the distance is named in the working. */
static void describe(AdjRulerView *self)
{
    g_autoptr(GString) words = g_string_new(NULL);

    for (guint i = 0; i < self->bands->len; i++) {
        const Band *band = band_at(self, i);
        g_autofree char *title = *band->limit_text
                                     ? g_strdup_printf(_("%s to %s"), band->name, band->limit_text)
                                     : g_strdup(band->name);

        g_string_append_printf(words, "%s\n", title);
    }
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, words->str, -1);
}

void adj_ruler_view_show(AdjRulerView *self, const AdjContext *context, const AdjRuler *ruler)
{
    g_array_set_size(self->bands, 0);
    gtk_widget_set_visible(GTK_WIDGET(self), ruler != NULL && ruler->bands->len > 0);
    if (ruler == NULL)
        return;

    self->measure = adj_measure_choose(context->charts->measure, self->preferred);

    g_autofree char *weapon = adj_word_value(context, ruler->weapon);
    g_autofree char *tip = g_strdup_printf(_("Ranges for %s. Click to set the distance."), weapon);

    for (guint i = 0; i < ruler->bands->len; i++) {
        const AdjRulerBand *given = &g_array_index(ruler->bands, AdjRulerBand, i);
        Band band = {adj_word_value(context, given->band), .limit = given->limit};

        band.limit_text = adj_label_has_length(band.name, band.limit, self->measure)
                              ? g_strdup("")
                              : adj_length_display(band.limit, self->measure);
        g_array_append_val(self->bands, band);
    }
    self->distance = ruler->distance;
    describe(self);
    adj_part_tip(GTK_WIDGET(self), tip);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void adj_ruler_view_finalize(GObject *object)
{
    g_array_unref(ADJ_RULER_VIEW(object)->bands);
    G_OBJECT_CLASS(adj_ruler_view_parent_class)->finalize(object);
}

static void adj_ruler_view_class_init(AdjRulerViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = adj_ruler_view_finalize;
    widget_class->snapshot = adj_ruler_view_snapshot;
    widget_class->measure = adj_ruler_view_measure;
    measured_signal = g_signal_new("measured", ADJ_TYPE_RULER_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 1, G_TYPE_STRING);
    gtk_widget_class_set_css_name(widget_class, "ruler");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void adj_ruler_view_init(AdjRulerView *self)
{
    GtkGesture *drag = gtk_gesture_drag_new();

    self->bands = g_array_new(FALSE, FALSE, sizeof(Band));
    g_array_set_clear_func(self->bands, clear_band);
    g_signal_connect(drag, "drag-begin", G_CALLBACK(on_drag), self);
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drag));
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), "pointer");
    adj_part_name(GTK_WIDGET(self), _("Range ruler"));
}
