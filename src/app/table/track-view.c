#include "app/table/track-view.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/widgets.h"

enum { LEAST_ACROSS = 5, GAP = 3, INSET = 4, WRECK_BAR = 3 };

struct _AdjTrackView {
    GtkWidget parent_instance;

    AdjTrack track;
};

G_DEFINE_FINAL_TYPE(AdjTrackView, adj_track_view, GTK_TYPE_WIDGET)

/* Lengths are pixels. */
typedef struct {
    int pitch; /* from one box to the next */
    int across;
    int above; /* the room for the levels */
    int below; /* and for the wreck limit, on the line that has it */
    int wreck_line;
} Grid;

typedef struct {
    AdjTrackView *view;
    cairo_t *cr;
    Grid grid;
} Canvas;

/* Boxes shrink by up to a quarter to keep to one line. */
static Grid grid_for(AdjTrackView *self, int width)
{
    int line = adj_widget_line_height(GTK_WIDGET(self));
    int usual = line * 3 / 2;
    int to_fit = width / MAX(self->track.boxes, 1);
    Grid grid = {.pitch = to_fit >= usual * 3 / 4 ? MIN(to_fit, usual) : usual};

    grid.across = MAX(width / grid.pitch, 1);
    grid.above = (self->track.levels->len > 0 ? line + GAP : 0) + GAP;
    grid.below = self->track.wrecked_at > 0 && self->track.wrecked_at <= self->track.boxes ? line + GAP : 0;
    grid.wreck_line = (self->track.wrecked_at - 1) / grid.across;
    return grid;
}

static int top_of_line(const Grid *grid, int line)
{
    return line * (grid->above + grid->pitch) + (line > grid->wreck_line ? grid->below : 0);
}

static void set_ink(const Canvas *canvas, const char *name, float strength)
{
    GdkRGBA color = adj_widget_color(GTK_WIDGET(canvas->view), name);

    color.alpha *= strength;
    gdk_cairo_set_source_rgba(canvas->cr, &color);
}

/* Centred on `x`, but within the widget. */
static void write_text(const Canvas *canvas, const char *text, gboolean bold, double x, double y)
{
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(canvas->view), text);
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    int width = 0;

    pango_attr_list_insert(attributes, pango_attr_weight_new(bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL));
    pango_layout_set_attributes(layout, attributes);
    pango_layout_get_pixel_size(layout, &width, NULL);
    x = MIN(x - width / 2.0, gtk_widget_get_width(GTK_WIDGET(canvas->view)) - width);
    cairo_move_to(canvas->cr, MAX(x, 0), y);
    pango_cairo_show_layout(canvas->cr, layout);
    cairo_new_path(canvas->cr);
}

static void draw_box(const Canvas *canvas, const AdjTrackBox *box, int x, int y)
{
    cairo_t *cr = canvas->cr;
    int side = canvas->grid.pitch - GAP;
    gboolean is_marked = box->is_lost || box->is_straggling;

    cairo_set_line_width(cr, 1);
    cairo_rectangle(cr, x + 0.5, y + 0.5, side - 1, side - 1);
    set_ink(canvas, NULL, is_marked ? 0 : 0.08F);
    cairo_fill_preserve(cr);
    set_ink(canvas, NULL, is_marked ? 0.3F : 0.7F);
    cairo_stroke(cr);
    if (!is_marked) {
        g_autofree char *number = g_strdup_printf("%d", box->strength);

        set_ink(canvas, NULL, 1);
        write_text(canvas, number, box->strength == adj_track_left(&canvas->view->track), x + side / 2.0,
                   y + (side - adj_widget_line_height(GTK_WIDGET(canvas->view))) / 2.0);
        return;
    }
    cairo_set_line_width(cr, 2);
    cairo_move_to(cr, x + INSET, y + side - INSET);
    cairo_line_to(cr, x + side - INSET, y + INSET);
    if (box->is_lost) {
        cairo_move_to(cr, x + INSET, y + INSET);
        cairo_line_to(cr, x + side - INSET, y + side - INSET);
    }
    set_ink(canvas, box->is_lost ? "error_color" : "warning_color", 1);
    cairo_stroke(cr);
}

/* The present level is a solid tab; the others have a thin rule. */
static void draw_level(const Canvas *canvas, const AdjTrackBox *box, int x, int y)
{
    const AdjTrack *track = &canvas->view->track;
    gboolean is_present = box->level == adj_track_level(track, adj_track_left(track));
    int width = box->run * canvas->grid.pitch - GAP;
    int height = canvas->grid.above - 2 * GAP;

    set_ink(canvas, is_present ? "accent_bg_color" : NULL, is_present ? 1 : 0.4F);
    cairo_rectangle(canvas->cr, x, y + GAP + (is_present ? 0 : height - 1), width, is_present ? height : 1);
    cairo_fill(canvas->cr);
    set_ink(canvas, is_present ? "accent_fg_color" : NULL, is_present ? 1 : 0.8F);
    write_text(canvas, box->level->label, is_present, x + width / 2.0, y + GAP);
}

static void draw_wreck_limit(const Canvas *canvas, int x, int y)
{
    const AdjTrack *track = &canvas->view->track;
    gboolean is_reached = track->lost + track->straggling >= track->wrecked_at;
    g_autofree char *caption =
        g_strdup_printf(ngettext("Wrecked by %d loss", "Wrecked by %d losses", (gulong) track->wrecked_at),
                        track->wrecked_at);

    set_ink(canvas, is_reached ? "error_color" : NULL, 1);
    cairo_rectangle(canvas->cr, x - WRECK_BAR, y - 1, WRECK_BAR, canvas->grid.pitch + GAP);
    cairo_fill(canvas->cr);
    write_text(canvas, caption, is_reached, x, y + canvas->grid.pitch + GAP);
}

static void adj_track_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    AdjTrackView *self = ADJ_TRACK_VIEW(widget);
    int width = gtk_widget_get_width(widget);
    graphene_rect_t bounds = GRAPHENE_RECT_INIT(0, 0, (float) width, (float) gtk_widget_get_height(widget));
    Canvas canvas = {self, gtk_snapshot_append_cairo(snapshot, &bounds), grid_for(self, width)};
    const Grid *grid = &canvas.grid;

    for (int i = 0; i < self->track.boxes; i++) {
        AdjTrackBox box = adj_track_box(&self->track, i, grid->across);
        int x = i % grid->across * grid->pitch;
        int y = top_of_line(grid, i / grid->across);

        draw_box(&canvas, &box, x, y + grid->above);
        if (box.run > 0)
            draw_level(&canvas, &box, x, y);
        if (box.wrecks)
            draw_wreck_limit(&canvas, x + grid->pitch, y + grid->above);
    }
    cairo_destroy(canvas.cr);
}

static GtkSizeRequestMode adj_track_view_get_request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void adj_track_view_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                                   int *natural, int *minimum_baseline, int *natural_baseline)
{
    AdjTrackView *self = ADJ_TRACK_VIEW(widget);
    Grid grid =
        grid_for(self, orientation == GTK_ORIENTATION_VERTICAL && for_size >= 0 ? for_size : G_MAXINT);

    *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL
                              ? LEAST_ACROSS * grid.pitch
                              : top_of_line(&grid, (self->track.boxes + grid.across - 1) / grid.across);
}

static void adj_track_view_finalize(GObject *object)
{
    g_array_unref(ADJ_TRACK_VIEW(object)->track.levels);
    G_OBJECT_CLASS(adj_track_view_parent_class)->finalize(object);
}

static void adj_track_view_class_init(AdjTrackViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = adj_track_view_finalize;
    widget_class->get_request_mode = adj_track_view_get_request_mode;
    widget_class->measure = adj_track_view_measure;
    widget_class->snapshot = adj_track_view_snapshot;
    gtk_widget_class_set_css_name(widget_class, "losstrack");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void adj_track_view_init(AdjTrackView *self)
{
    self->track.levels = g_array_new(FALSE, FALSE, sizeof(AdjTrackLevel));
}

void adj_track_view_show(AdjTrackView *self, const AdjTrack *track)
{
    g_autofree char *words = adj_track_describe(track);

    g_array_unref(self->track.levels);
    self->track = *track;
    g_array_ref(self->track.levels);
    adj_part_name(GTK_WIDGET(self), words);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self), words);
    gtk_widget_set_visible(GTK_WIDGET(self), track->boxes > 0);
    gtk_widget_queue_resize(GTK_WIDGET(self));
}
