#include "app/players/magnifier.h"

#include "app/widgets/widgets.h"

/* Sizes are tried from the greatest down, each this much of the one before. Halving the range would not do:
 * a narrower child may be no taller. */
#define STEP 0.93

struct _AdjMagnifier {
    AdwBin parent_instance;

    double lines;
};

G_DEFINE_FINAL_TYPE(AdjMagnifier, adj_magnifier, ADW_TYPE_BIN)

enum { PROP_LINES = 1 };

static gboolean fits(GtkWidget *child, int width, int height)
{
    int least = 0;

    gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
    if (least > width)
        return FALSE;
    gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, width, &least, NULL, NULL, NULL);
    return least <= height;
}

static void adj_magnifier_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    GtkWidget *child = adw_bin_get_child(ADW_BIN(widget));
    double scale = height / (ADJ_MAGNIFIER(widget)->lines * adj_widget_line_height(child));

    while (scale > 1 && !fits(child, (int) (width / scale), (int) (height / scale)))
        scale *= STEP;
    scale = MAX(scale, 1);
    gtk_widget_allocate(child, (int) (width / scale), (int) (height / scale), -1,
                        gsk_transform_scale(NULL, (float) scale, (float) scale));
}

static void adj_magnifier_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                                  int *natural, int *minimum_baseline, int *natural_baseline)
{
    gtk_widget_measure(adw_bin_get_child(ADW_BIN(widget)), orientation, for_size, minimum, NULL, NULL, NULL);
    *natural = *minimum;
}

static GtkSizeRequestMode adj_magnifier_get_request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void adj_magnifier_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    ADJ_MAGNIFIER(object)->lines = g_value_get_double(value);
}

static void adj_magnifier_class_init(AdjMagnifierClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->set_property = adj_magnifier_set_property;
    gtk_widget_class_set_css_name(widget_class, "magnified");
    widget_class->measure = adj_magnifier_measure;
    widget_class->size_allocate = adj_magnifier_size_allocate;
    widget_class->get_request_mode = adj_magnifier_get_request_mode;
    g_object_class_install_property(
        G_OBJECT_CLASS(klass), PROP_LINES,
        g_param_spec_double("lines", NULL, NULL, 1, 100, 1,
                            G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));
}

static void adj_magnifier_init(AdjMagnifier *self)
{
    gtk_widget_set_layout_manager(GTK_WIDGET(self), NULL);
}
