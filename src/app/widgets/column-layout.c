#include "app/widgets/column-layout.h"

#include "app/widgets/widgets.h"

/* A column is at least as wide as so many lines of text are high. */
enum { COLUMN_LINES = 12, MOST_COLUMNS = 6, GAP = 8 };

typedef struct {
    int count;
    int width;
    int height; /* of the tallest */
} Columns;

static int height_of(GtkWidget *child, int width)
{
    int height = 0;

    gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL, NULL);
    return height;
}

static int least_width(GtkWidget *widget)
{
    int widest = 0;

    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child)) {
        int least = 0;
        gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
        widest = MAX(widest, least);
    }
    return widest;
}

/* Gives the number of columns that the children take, and allocates them if asked. */
static int fill(GtkWidget *widget, Columns columns, gboolean allocate)
{
    gboolean mirrored = gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL;
    int column = 0;
    int y = 0;

    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child)) {
        int height = height_of(child, columns.width);
        if (y > 0 && y + height > columns.height) {
            column++;
            y = 0;
        }
        int x = (mirrored ? columns.count - 1 - column : column) * (columns.width + GAP);
        if (allocate)
            gtk_widget_size_allocate(child, &(GtkAllocation){x, y, columns.width, height}, -1);
        y += height + GAP;
    }
    return column + 1;
}

static Columns balance(GtkWidget *widget, int width, int count)
{
    Columns columns = {.count = count, .width = (width + GAP) / count - GAP};
    int enough = 0;

    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child)) {
        columns.height = MAX(columns.height, height_of(child, columns.width));
        enough += height_of(child, columns.width) + GAP;
    }
    while (columns.height < enough) {
        Columns tried = {columns.count, columns.width, (columns.height + enough) / 2};
        if (fill(widget, tried, FALSE) <= columns.count)
            enough = tried.height;
        else
            columns.height = tried.height + 1;
    }
    return columns;
}

/* More columns are narrower, so their lines wrap: the most is not always the lowest. */
static Columns plan(GtkWidget *widget, int width)
{
    int least = MAX(least_width(widget), COLUMN_LINES * adj_widget_line_height(widget));
    Columns best = balance(widget, width, 1);

    for (int count = 2; count <= MIN(MOST_COLUMNS, (width + GAP) / (least + GAP)); count++) {
        Columns tried = balance(widget, width, count);
        if (tried.height < best.height)
            best = tried;
    }
    return best;
}

static GtkSizeRequestMode request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
                    int *minimum_baseline, int *natural_baseline)
{
    *minimum = orientation == GTK_ORIENTATION_HORIZONTAL
                   ? least_width(widget)
                   : plan(widget, for_size >= 0 ? for_size : G_MAXINT16).height;
    *natural = *minimum;
}

static void allocate(GtkWidget *widget, int width, int height, int baseline)
{
    fill(widget, plan(widget, width), TRUE);
}

GtkLayoutManager *adj_column_layout_new(void)
{
    return gtk_custom_layout_new(request_mode, measure, allocate);
}
