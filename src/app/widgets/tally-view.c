#include "app/widgets/tally-view.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/widgets.h"
#include "engine/army/tally.h"
#include "session/count.h"

/* A roster whose columns are mixed up can name a side in every row. */
enum { MOST_SIDES = 12 };
/* A long heading takes two lines, which leaves the room to the sides' names. */
enum { HEADING_CHARS = 9 };
enum { SIDE, UNITS, MEN, FIGHTING, LOST, POINTS, N_COLUMNS };

struct _AdjTallyView {
    GtkGrid parent_instance;

    AdjCounting counting;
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

static void add_row(AdjTallyView *self, int row, const char *const *cells, int n_columns)
{
    for (int column = 0; column < n_columns; column++) {
        if (column == MEN && self->counting == ADJ_IN_UNITS)
            continue;
        const char *style = column == SIDE ? "heading" : "numeric";
        GtkWidget *label = adj_part_paragraph(cells[column], row == 0 ? "dim-label" : style);

        gtk_label_set_xalign(GTK_LABEL(label), column == SIDE ? 0 : 1);
        gtk_label_set_justify(GTK_LABEL(label), column == SIDE ? GTK_JUSTIFY_LEFT : GTK_JUSTIFY_RIGHT);
        if (row == 0)
            gtk_label_set_max_width_chars(GTK_LABEL(label), HEADING_CHARS);
        gtk_widget_set_hexpand(label, column == SIDE);
        gtk_grid_attach(GTK_GRID(self), label, column, row, 1, 1);
    }
}

static void add_side(AdjTallyView *self, int row, const AdjContext *context, const AdjRecord *side,
                     int n_columns)
{
    AdjTally tally = adj_tally(context, side);
    AdjCount count = adj_tally_count(&tally, self->counting);
    g_autofree char *units = adj_count_display(tally.units);
    g_autofree char *men = adj_count_display(tally.men);
    g_autofree char *fighting = adj_count_display(tally.fighting);
    g_autofree char *number = adj_count_display(count.lost);
    /* Translators: men or units lost, and their share of the whole. */
    g_autofree char *lost = g_strdup_printf(_("%1$s (%2$d%%)"), number, count.percent_lost);
    g_autofree char *points = adj_count_display(adj_tally_points(context->state, side));

    add_row(self, row, (const char *[]){adj_record_short_name(side), units, men, fighting, lost, points},
            n_columns);
}

void adj_tally_view_show(AdjTallyView *self, const AdjContext *context)
{
    g_autoptr(GPtrArray) sides = adj_army_sides(context->state);
    int in_play = adj_state_next(context->state, NULL, ADJ_WHO_OBJECTIVE) ? N_COLUMNS : POINTS;
    int n_columns = context->history ? in_play : FIGHTING;

    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(self)));)
        gtk_grid_remove(GTK_GRID(self), child);

    self->counting = adj_tally_counting(context);
    add_row(self, 0,
            (const char *[]){_("Side"), _("Units"), _("Men"), _("Units fighting"),
                             self->counting == ADJ_IN_UNITS ? _("Lost") : _("Men lost"), _("Points")},
            n_columns);
    for (guint i = 0; i < MIN(sides->len, MOST_SIDES); i++)
        add_side(self, (int) i + 1, context, sides->pdata[i], n_columns);
}
