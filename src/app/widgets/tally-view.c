#include "app/widgets/tally-view.h"

#include "app/widgets/widgets.h"
#include "session/after/totals.h"

/* A long heading takes two lines, which leaves the room to the sides' names. */
enum { HEADING_CHARS = 9 };

struct _AdjTallyView {
    GtkGrid parent_instance;
};

G_DEFINE_FINAL_TYPE(AdjTallyView, adj_tally_view, GTK_TYPE_GRID)

static void adj_tally_view_class_init(AdjTallyViewClass *klass)
{
}

static void adj_tally_view_init(AdjTallyView *self)
{
    gtk_widget_add_css_class(GTK_WIDGET(self), "card");
    gtk_widget_add_css_class(GTK_WIDGET(self), "tally");
}

static void add_row(AdjTallyView *self, int row, const char *const *cells)
{
    for (int column = 0; cells[column]; column++) {
        gboolean is_name = column == 0;
        const char *style = is_name ? "heading" : "numeric";
        GtkWidget *label = adj_part_paragraph(cells[column], row == 0 ? "dim-label" : style);

        gtk_label_set_xalign(GTK_LABEL(label), is_name ? 0 : 1);
        gtk_label_set_justify(GTK_LABEL(label), is_name ? GTK_JUSTIFY_LEFT : GTK_JUSTIFY_RIGHT);
        if (row == 0)
            gtk_label_set_max_width_chars(GTK_LABEL(label), HEADING_CHARS);
        gtk_widget_set_hexpand(label, is_name);
        gtk_grid_attach(GTK_GRID(self), label, column, row, 1, 1);
    }
}

void adj_tally_view_show(AdjTallyView *self, const AdjContext *context)
{
    g_autoptr(GPtrArray) rows = adj_totals(context);

    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(self)));)
        gtk_grid_remove(GTK_GRID(self), child);
    for (guint i = 0; i < rows->len; i++)
        add_row(self, (int) i, rows->pdata[i]);
}
