#include "app/table/stands.h"

#include "app/table/figures.h"
#include "app/widgets/widgets.h"

struct _AdjStands {
    GtkWidget parent_instance;

    AdjWho who;
    AdjView view; /* only its stands, strength and the size of its track */
};

G_DEFINE_FINAL_TYPE(AdjStands, adj_stands, GTK_TYPE_WIDGET)

static void adj_stands_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                               int *natural, int *minimum_baseline, int *natural_baseline)
{
    AdjStands *self = ADJ_STANDS(widget);
    AdjFiguresSize size = adj_figures_measure(widget, self->who, &self->view);
    gboolean across = orientation == GTK_ORIENTATION_HORIZONTAL;

    *natural = across ? size.width : size.height;
    *minimum = across ? MIN(size.tight_width, size.width) : size.height;
}

static void adj_stands_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    AdjStands *self = ADJ_STANDS(widget);

    adj_figures_draw(widget, snapshot, self->who, &self->view,
                     &GRAPHENE_RECT_INIT(0, 0, (float) gtk_widget_get_width(widget),
                                         (float) gtk_widget_get_height(widget)));
}

static void adj_stands_finalize(GObject *object)
{
    g_array_unref(ADJ_STANDS(object)->view.stands);
    g_free(ADJ_STANDS(object)->view.strength);
    G_OBJECT_CLASS(adj_stands_parent_class)->finalize(object);
}

static void adj_stands_class_init(AdjStandsClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = adj_stands_finalize;
    widget_class->measure = adj_stands_measure;
    widget_class->snapshot = adj_stands_snapshot;
    gtk_widget_class_set_css_name(widget_class, "stands");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void adj_stands_init(AdjStands *self)
{
    self->view.stands = g_array_new(FALSE, FALSE, sizeof(AdjStand));
}

void adj_stands_show(AdjStands *self, const AdjRecord *record, const AdjView *view)
{
    self->who = record->who;
    self->view.track.boxes = view->track.boxes;
    g_free(self->view.strength);
    self->view.strength = g_strdup(view->strength);
    g_array_set_size(self->view.stands, 0);
    g_array_append_vals(self->view.stands, view->stands->data, view->stands->len);

    gtk_widget_set_visible(GTK_WIDGET(self), view->stands->len > 0 && view->strength);
    adj_part_name(GTK_WIDGET(self), view->strength ? view->strength : "");
    gtk_widget_queue_resize(GTK_WIDGET(self));
}
