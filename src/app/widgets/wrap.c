#include "app/widgets/wrap.h"

#include "app/widgets/parts.h"

/* A child that would fill more whole rows than this would make a tower of one column. */
#define MOST_ROWS_IN_A_COLUMN 2

struct _AdjWrap {
    GtkWidget parent_instance;

    int across;
    int down;
    int characters;
};

G_DEFINE_FINAL_TYPE(AdjWrap, adj_wrap, GTK_TYPE_WIDGET)

static GtkWidget *shown_from(GtkWidget *child)
{
    while (child != NULL && !gtk_widget_should_layout(child))
        child = gtk_widget_get_next_sibling(child);
    return child;
}

static GtkWidget *first_shown(AdjWrap *self)
{
    return shown_from(gtk_widget_get_first_child(GTK_WIDGET(self)));
}

static GtkWidget *next_shown(GtkWidget *child)
{
    return shown_from(gtk_widget_get_next_sibling(child));
}

/* The width of each column, or 0 when children keep their own widths. */
static int column_width(AdjWrap *self, int width)
{
    if (self->characters == 0)
        return 0;

    PangoContext *pango = gtk_widget_get_pango_context(GTK_WIDGET(self));
    PangoFontMetrics *metrics = pango_context_get_metrics(pango, NULL, NULL);
    int least = PANGO_PIXELS(self->characters * pango_font_metrics_get_approximate_digit_width(metrics));
    int children = 0;

    pango_font_metrics_unref(metrics);
    for (GtkWidget *child = first_shown(self); child != NULL; child = next_shown(child))
        children++;

    int columns = MAX(1, MIN(children, (width + self->across) / MAX(1, least + self->across)));

    return (width - self->across * (columns - 1)) / columns;
}

static int child_width(GtkWidget *child, int width, int column)
{
    int least;
    int natural;

    gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &least, &natural, NULL, NULL);
    if (column > 0 && natural > MOST_ROWS_IN_A_COLUMN * width)
        return MAX(least, width);
    return MAX(least, column > 0 ? column : MIN(natural, width));
}

/* Gives the first child of the next row, and the height of the one that `first` starts. */
static GtkWidget *measure_row(AdjWrap *self, GtkWidget *first, int width, int column, int *height)
{
    GtkWidget *child = first;

    *height = 0;
    for (int x = 0; child != NULL; child = next_shown(child)) {
        int wide = child_width(child, width, column);
        int high;

        if (child != first && x + wide > width)
            break;
        gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, wide, NULL, &high, NULL, NULL);
        *height = MAX(*height, high);
        x += wide + self->across;
    }
    return child;
}

static void measure_width(AdjWrap *self, int *minimum, int *natural)
{
    *minimum = 0;
    *natural = 0;
    for (GtkWidget *child = first_shown(self); child != NULL; child = next_shown(child)) {
        int least;
        int wanted;

        gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &least, &wanted, NULL, NULL);
        *minimum = MAX(*minimum, least);
        *natural += wanted + (*natural > 0 ? self->across : 0);
    }
}

static void adj_wrap_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                             int *natural, int *minimum_baseline, int *natural_baseline)
{
    AdjWrap *self = ADJ_WRAP(widget);

    if (orientation == GTK_ORIENTATION_HORIZONTAL) {
        measure_width(self, minimum, natural);
        return;
    }

    /* A scrolled window asks this at every change and makes no use of it, and for columns it would mean
     * laying out all their text once more. */
    if (for_size < 0 && self->characters > 0) {
        *minimum = *natural = 0;
        return;
    }

    int width = for_size >= 0 ? for_size : G_MAXINT16;
    int column = column_width(self, width);
    int total = 0;

    for (GtkWidget *child = first_shown(self); child != NULL;) {
        int height;

        child = measure_row(self, child, width, column, &height);
        total += height + (child != NULL ? self->down : 0);
    }
    *minimum = total;
    *natural = total;
}

static void adj_wrap_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    AdjWrap *self = ADJ_WRAP(widget);
    gboolean mirrored = gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL;
    int column = column_width(self, width);
    int y = 0;

    for (GtkWidget *child = first_shown(self); child != NULL;) {
        int high;
        const GtkWidget *end = measure_row(self, child, width, column, &high);

        for (int x = 0; child != end; child = next_shown(child)) {
            int wide = child_width(child, width, column);
            GtkAllocation place = {mirrored ? width - x - wide : x, y, wide, high};

            gtk_widget_size_allocate(child, &place, -1);
            x += wide + self->across;
        }
        y += high + self->down;
    }
}

static GtkSizeRequestMode adj_wrap_get_request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static gboolean adj_wrap_focus(GtkWidget *widget, GtkDirectionType direction)
{
    if (direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD)
        return adj_part_focus_in_order(widget, direction);
    return GTK_WIDGET_CLASS(adj_wrap_parent_class)->focus(widget, direction);
}

static void adj_wrap_dispose(GObject *object)
{
    adj_part_empty(GTK_WIDGET(object));
    G_OBJECT_CLASS(adj_wrap_parent_class)->dispose(object);
}

static void adj_wrap_class_init(AdjWrapClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = adj_wrap_dispose;
    widget_class->focus = adj_wrap_focus;
    widget_class->measure = adj_wrap_measure;
    widget_class->size_allocate = adj_wrap_size_allocate;
    widget_class->get_request_mode = adj_wrap_get_request_mode;
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void adj_wrap_init(AdjWrap *self)
{
    self->across = 6;
    self->down = 6;
}

GtkWidget *adj_wrap_new(int across, int down)
{
    AdjWrap *self = g_object_new(ADJ_TYPE_WRAP, NULL);

    self->across = across;
    self->down = down;
    return GTK_WIDGET(self);
}

void adj_wrap_set_columns(AdjWrap *self, int characters)
{
    self->characters = characters;
    gtk_widget_queue_resize(GTK_WIDGET(self));
}

void adj_wrap_append(AdjWrap *self, GtkWidget *child)
{
    gtk_widget_set_parent(child, GTK_WIDGET(self));
    gtk_widget_queue_resize(GTK_WIDGET(self));
}
