#include "app/order/ruler.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/parts.h"
#include "session/order/ranges.h"

enum { PADDING = 3, GAP = 2, TRACK = 8, MARK = 8 };

struct _AdjRulerView {
    GtkWidget parent_instance;

    AdjRanges *ranges; /* NULL, or has bands */
};

G_DEFINE_FINAL_TYPE(AdjRulerView, adj_ruler_view, GTK_TYPE_WIDGET)

static guint measured_signal;

static const AdjRangeBand *band_at(AdjRulerView *self, guint index)
{
    return &g_array_index(self->ranges->bands, AdjRangeBand, index);
}

/* The bands stop short of the edge, where a distance beyond range is marked. */
static double band_width(AdjRulerView *self)
{
    return (gtk_widget_get_width(GTK_WIDGET(self)) - 2.5 * MARK) / self->ranges->bands->len;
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
    const AdjRangeBand *band = band_at(self, index);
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
    int span = (int) band_at(self, index)->length;
    int pieces =
        adj_measure_is_grid(self->ranges->measure) && span * MARK < band_width(self) ? MAX(span, 1) : 1;
    double width = band_width(self) / pieces;

    for (int i = 0; i < pieces; i++)
        cairo_rectangle(cr, index * band_width(self) + i * width, y, width - GAP, TRACK);
    cairo_fill(cr);
}

static double mark_position(AdjRulerView *self)
{
    if (self->ranges->marked == self->ranges->bands->len)
        return gtk_widget_get_width(GTK_WIDGET(self)) - MARK;
    return MAX(MARK, (self->ranges->marked + self->ranges->into) * band_width(self) - GAP);
}

static void adj_ruler_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    AdjRulerView *self = ADJ_RULER_VIEW(widget);

    if (self->ranges == NULL)
        return;

    GtkStyleContext *style = gtk_widget_get_style_context(widget);
    int height = gtk_widget_get_height(widget);
    graphene_rect_t bounds = GRAPHENE_RECT_INIT(0, 0, (float) gtk_widget_get_width(widget), (float) height);
    cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &bounds);
    guint marked = self->ranges->marked;
    GdkRGBA ink;
    GdkRGBA accent;

    gtk_style_context_get_color(style, &ink);
    if (!gtk_style_context_lookup_color(
            style, marked < self->ranges->bands->len ? "accent_color" : "error_color", &accent))
        accent = ink;
    for (guint i = 0; i < self->ranges->bands->len; i++) {
        use_colour(cr, i == marked ? &accent : &ink, i == marked ? 0.5 : 0.2);
        draw_track(self, cr, i, height - MARK - TRACK / 2.0);
        use_colour(cr, i == marked ? &accent : &ink, 1);
        draw_words(self, cr, i, i == marked);
    }
    if (self->ranges->has_distance) {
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
    if (self->ranges == NULL)
        return;

    g_autofree char *distance = adj_ranges_distance_at(self->ranges, along);

    g_signal_emit(self, measured_signal, 0, distance);
}

static void on_drag(GtkGestureDrag *drag, double x, double y, gpointer data)
{
    AdjRulerView *self = data;

    if (self->ranges != NULL &&
        gtk_gesture_get_point(GTK_GESTURE(drag),
                              gtk_gesture_single_get_current_sequence(GTK_GESTURE_SINGLE(drag)), &x, &y))
        adj_ruler_view_measure_at(self, x / (band_width(self) * self->ranges->bands->len));
}

void adj_ruler_view_show(AdjRulerView *self, const AdjContext *context, const AdjRuler *ruler)
{
    gboolean has_bands = ruler != NULL && ruler->bands->len > 0;

    g_clear_pointer(&self->ranges, adj_ranges_free);
    gtk_widget_set_visible(GTK_WIDGET(self), has_bands);
    if (!has_bands)
        return;
    self->ranges = adj_ranges_new(context, ruler);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   self->ranges->description, -1);
    adj_part_tip(GTK_WIDGET(self), self->ranges->tip);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void adj_ruler_view_finalize(GObject *object)
{
    g_clear_pointer(&ADJ_RULER_VIEW(object)->ranges, adj_ranges_free);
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

    g_signal_connect(drag, "drag-begin", G_CALLBACK(on_drag), self);
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drag));
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), "pointer");
    adj_part_name(GTK_WIDGET(self), _("Range ruler"));
}
