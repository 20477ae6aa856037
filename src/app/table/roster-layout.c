#include "app/table/roster-layout.h"

enum { GAP = 6 };

typedef struct {
    GtkWidget *widget;
    int least_width;
    int width;
    int height;
} Part;

typedef struct {
    Part name;
    Part badges;
    Part stands;
} Parts;

static Part measure_part(GtkWidget *widget)
{
    Part part = {.widget = widget};

    gtk_widget_measure(widget, GTK_ORIENTATION_HORIZONTAL, -1, &part.least_width, &part.width, NULL, NULL);
    gtk_widget_measure(widget, GTK_ORIENTATION_VERTICAL, -1, NULL, &part.height, NULL, NULL);
    return part;
}

static Parts measure_parts(GtkWidget *row)
{
    GtkWidget *name = gtk_widget_get_first_child(row);

    return (Parts){measure_part(name), measure_part(gtk_widget_get_next_sibling(name)),
                   measure_part(gtk_widget_get_last_child(row))};
}

static int width_on_one_line(const Parts *parts)
{
    return parts->name.width + parts->badges.width + parts->stands.width + 2 * GAP;
}

static int first_line_height(const Parts *parts)
{
    return MAX(parts->name.height, MAX(parts->badges.height, parts->stands.height));
}

static GtkSizeRequestMode request_mode(GtkWidget *row)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void measure(GtkWidget *row, GtkOrientation orientation, int for_size, int *minimum, int *natural,
                    int *minimum_baseline, int *natural_baseline)
{
    Parts parts = measure_parts(row);

    if (orientation == GTK_ORIENTATION_HORIZONTAL) {
        *minimum = MAX(parts.name.least_width + GAP + parts.stands.least_width, parts.badges.least_width);
        *natural = width_on_one_line(&parts);
        return;
    }

    gboolean two_lines = for_size >= 0 && for_size < width_on_one_line(&parts);
    *minimum = *natural = first_line_height(&parts) + (two_lines ? parts.badges.height : 0);
}

static void place(GtkWidget *row, const Part *part, GtkAllocation area)
{
    if (gtk_widget_get_direction(row) == GTK_TEXT_DIR_RTL)
        area.x = gtk_widget_get_width(row) - area.x - area.width;
    if (gtk_widget_should_layout(part->widget))
        gtk_widget_size_allocate(part->widget, &area, -1);
}

static void allocate(GtkWidget *row, int width, int height, int baseline)
{
    Parts parts = measure_parts(row);
    int line = first_line_height(&parts);
    /* The figures close up before the name is cut short. */
    int stands = CLAMP(width - GAP - parts.name.width, parts.stands.least_width, parts.stands.width);
    int badges = MIN(parts.badges.width, width);

    place(row, &parts.name, (GtkAllocation){0, 0, MIN(parts.name.width, width - GAP - stands), line});
    place(row, &parts.stands, (GtkAllocation){width - stands, 0, stands, line});
    if (width >= width_on_one_line(&parts))
        place(row, &parts.badges, (GtkAllocation){parts.name.width + GAP, 0, badges, line});
    else
        place(row, &parts.badges, (GtkAllocation){width - badges, line, badges, parts.badges.height});
}

GtkLayoutManager *adj_roster_layout_new(void)
{
    return gtk_custom_layout_new(request_mode, measure, allocate);
}
