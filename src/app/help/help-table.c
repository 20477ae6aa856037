#include "app/help/help-table.h"

struct _AdjHelpTable {
    GtkWidget parent_instance;

    guint n_columns;
};

G_DEFINE_FINAL_TYPE(AdjHelpTable, adj_help_table, GTK_TYPE_WIDGET)

/* The least and the natural width of each column. The caller frees them. */
static GtkRequestedSize *measure_columns(AdjHelpTable *self)
{
    GtkRequestedSize *columns = g_new0(GtkRequestedSize, self->n_columns);
    guint i = 0;

    for (GtkWidget *cell = gtk_widget_get_first_child(GTK_WIDGET(self)); cell;
         cell = gtk_widget_get_next_sibling(cell)) {
        GtkRequestedSize *column = &columns[i++ % self->n_columns];
        int least = 0;
        int natural = 0;

        gtk_widget_measure(cell, GTK_ORIENTATION_HORIZONTAL, -1, &least, &natural, NULL, NULL);
        column->minimum_size = MAX(column->minimum_size, least);
        column->natural_size = MAX(column->natural_size, natural);
    }
    return columns;
}

/* Each column has what it wants up to a fair share, and then a part of the rest by how much more it wants.
 * The caller frees the widths. */
static int *share_width(AdjHelpTable *self, int width)
{
    g_autofree GtkRequestedSize *columns = measure_columns(self);
    int *widths = g_new0(int, self->n_columns);
    int spare = width;
    int wanted = 0;

    for (guint i = 0; i < self->n_columns; i++)
        spare -= columns[i].minimum_size;

    int fair = MAX(spare, 0) / (int) (self->n_columns + 1);
    spare = width;
    for (guint i = 0; i < self->n_columns; i++) {
        widths[i] = MIN(columns[i].natural_size, columns[i].minimum_size + fair);
        spare -= widths[i];
        wanted += columns[i].natural_size - widths[i];
    }
    for (guint i = 0; i < self->n_columns && spare > 0; i++) {
        int wants = columns[i].natural_size - widths[i];
        int more = i + 1 == self->n_columns ? spare : MIN(wants, spare * wants / MAX(wanted, 1));

        widths[i] += more;
        spare -= more;
        wanted -= wants;
    }
    return widths;
}

static int row_height(AdjHelpTable *self, GtkWidget *cell, const int *widths)
{
    int tallest = 0;

    for (guint i = 0; i < self->n_columns && cell; i++, cell = gtk_widget_get_next_sibling(cell)) {
        int height = 0;
        gtk_widget_measure(cell, GTK_ORIENTATION_VERTICAL, widths[i], &height, NULL, NULL, NULL);
        tallest = MAX(tallest, height);
    }
    return tallest;
}

/* Returns the table's height. */
static int lay_out(AdjHelpTable *self, int width, gboolean allocate)
{
    g_autofree int *widths = share_width(self, width);
    GtkWidget *cell = gtk_widget_get_first_child(GTK_WIDGET(self));
    GtkAllocation place = {0};

    for (; cell; place.y += place.height) {
        place.x = 0;
        place.height = row_height(self, cell, widths);
        for (guint i = 0; i < self->n_columns && cell; i++, cell = gtk_widget_get_next_sibling(cell)) {
            place.width = widths[i];
            if (allocate)
                gtk_widget_size_allocate(cell, &place, -1);
            place.x += place.width;
        }
    }
    return place.y;
}

static void adj_help_table_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                                   int *natural, int *minimum_baseline, int *natural_baseline)
{
    AdjHelpTable *self = ADJ_HELP_TABLE(widget);
    g_autofree GtkRequestedSize *columns = measure_columns(self);

    *minimum = *natural = 0;
    *minimum_baseline = *natural_baseline = -1;
    for (guint i = 0; i < self->n_columns; i++) {
        *minimum += columns[i].minimum_size;
        *natural += columns[i].natural_size;
    }
    if (orientation == GTK_ORIENTATION_VERTICAL)
        *minimum = *natural = lay_out(self, for_size < 0 ? *natural : for_size, FALSE);
}

static void adj_help_table_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    lay_out(ADJ_HELP_TABLE(widget), width, TRUE);
}

static GtkSizeRequestMode adj_help_table_get_request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void adj_help_table_dispose(GObject *object)
{
    for (GtkWidget *cell; (cell = gtk_widget_get_first_child(GTK_WIDGET(object)));)
        gtk_widget_unparent(cell);
    G_OBJECT_CLASS(adj_help_table_parent_class)->dispose(object);
}

static void adj_help_table_class_init(AdjHelpTableClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = adj_help_table_dispose;
    widget_class->measure = adj_help_table_measure;
    widget_class->size_allocate = adj_help_table_size_allocate;
    widget_class->get_request_mode = adj_help_table_get_request_mode;
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void adj_help_table_init(AdjHelpTable *self)
{
    gtk_widget_add_css_class(GTK_WIDGET(self), "help-table");
}

AdjHelpTable *adj_help_table_new(guint n_columns)
{
    g_return_val_if_fail(n_columns > 0, NULL);

    AdjHelpTable *self = g_object_new(ADJ_TYPE_HELP_TABLE, NULL);
    self->n_columns = n_columns;
    return self;
}

void adj_help_table_append(AdjHelpTable *self, GtkWidget *cell)
{
    g_return_if_fail(ADJ_IS_HELP_TABLE(self));

    gtk_widget_set_parent(cell, GTK_WIDGET(self));
}
