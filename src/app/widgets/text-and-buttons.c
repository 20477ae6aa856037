#include "app/widgets/text-and-buttons.h"

enum { GAP = 4 };

static int width_of(GtkWidget *button)
{
    int width = 0;

    gtk_widget_measure(button, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &width, NULL, NULL);
    return width;
}

static int width_after(GtkWidget *text)
{
    int width = 0;

    for (GtkWidget *button = text; (button = gtk_widget_get_next_sibling(button));)
        width += GAP + width_of(button);
    return width;
}

static GtkSizeRequestMode request_mode(GtkWidget *row)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void measure(GtkWidget *row, GtkOrientation orientation, int for_size, int *minimum, int *natural,
                    int *minimum_baseline, int *natural_baseline)
{
    GtkWidget *text = gtk_widget_get_first_child(row);
    int taken = width_after(text);

    if (orientation == GTK_ORIENTATION_HORIZONTAL) {
        gtk_widget_measure(text, orientation, -1, minimum, natural, NULL, NULL);
        *minimum += taken;
        *natural += taken;
        return;
    }

    gtk_widget_measure(text, orientation, MAX(for_size - taken, -1), minimum, NULL, NULL, NULL);
    for (GtkWidget *button = text; (button = gtk_widget_get_next_sibling(button));) {
        int height = 0;

        gtk_widget_measure(button, orientation, -1, &height, NULL, NULL, NULL);
        *minimum = MAX(*minimum, height);
    }
    *natural = *minimum;
}

static void allocate(GtkWidget *row, int width, int height, int baseline)
{
    GtkWidget *text = gtk_widget_get_first_child(row);
    gboolean mirrored = gtk_widget_get_direction(row) == GTK_TEXT_DIR_RTL;
    int x = 0;

    for (GtkWidget *child = text; child; child = gtk_widget_get_next_sibling(child)) {
        int own = child == text ? width - width_after(text) : width_of(child);

        gtk_widget_size_allocate(child, &(GtkAllocation){mirrored ? width - x - own : x, 0, own, height}, -1);
        x += own + GAP;
    }
}

GtkWidget *adj_text_and_buttons_new(GtkWidget *text)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);

    gtk_widget_set_layout_manager(row, gtk_custom_layout_new(request_mode, measure, allocate));
    gtk_box_append(GTK_BOX(row), text);
    return row;
}
