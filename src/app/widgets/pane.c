#include "app/widgets/pane.h"

#include "app/widgets/widgets.h"

struct _AdjPane {
    AdwBin parent_instance;

    GtkWidget *tab;
    GtkLabel *title;
    int ems;
    int share;
};

G_DEFINE_FINAL_TYPE(AdjPane, adj_pane, ADW_TYPE_BIN)

enum { PROP_TITLE = 1, PROP_EMS, PROP_SHARE };

static void measure_sideways(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                             int *natural, int *minimum_baseline, int *natural_baseline)
{
    gtk_widget_measure(gtk_widget_get_first_child(widget),
                       orientation == GTK_ORIENTATION_VERTICAL ? GTK_ORIENTATION_HORIZONTAL
                                                               : GTK_ORIENTATION_VERTICAL,
                       -1, minimum, natural, NULL, NULL);
}

/* As on the spine of a book. */
static void allocate_sideways(GtkWidget *widget, int across, int along, int baseline)
{
    GskTransform *turn = gsk_transform_translate(NULL, &GRAPHENE_POINT_INIT((float) across, 0));

    gtk_widget_allocate(gtk_widget_get_first_child(widget), along, across, -1,
                        gsk_transform_rotate(turn, 90));
}

static void adj_pane_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    AdjPane *self = ADJ_PANE(object);

    if (id == PROP_TITLE) {
        gtk_label_set_text(self->title, g_value_get_string(value));
        adj_part_name(self->tab, gtk_label_get_text(self->title));
        return;
    }

    int *size = id == PROP_EMS ? &self->ems : &self->share;
    if (*size != g_value_get_int(value)) {
        *size = g_value_get_int(value);
        gtk_widget_queue_resize(GTK_WIDGET(self));
    }
}

static void adj_pane_finalize(GObject *object)
{
    g_object_unref(ADJ_PANE(object)->tab);
    G_OBJECT_CLASS(adj_pane_parent_class)->finalize(object);
}

static void adj_pane_class_init(AdjPaneClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);

    object_class->set_property = adj_pane_set_property;
    object_class->finalize = adj_pane_finalize;
    g_object_class_install_property(object_class, PROP_TITLE,
                                    g_param_spec_string("title", NULL, NULL, "", G_PARAM_WRITABLE));
    g_object_class_install_property(object_class, PROP_EMS,
                                    g_param_spec_int("ems", NULL, NULL, 0, G_MAXINT16, 0, G_PARAM_WRITABLE));
    g_object_class_install_property(
        object_class, PROP_SHARE, g_param_spec_int("share", NULL, NULL, 0, G_MAXINT16, 0, G_PARAM_WRITABLE));
}

static void adj_pane_init(AdjPane *self)
{
    self->title = GTK_LABEL(adj_part_short_label("", NULL));
    self->tab = g_object_ref_sink(g_object_new(GTK_TYPE_BUTTON, "child", self->title, NULL));
    gtk_widget_add_css_class(self->tab, "tab");
    gtk_widget_set_layout_manager(self->tab,
                                  gtk_custom_layout_new(NULL, measure_sideways, allocate_sideways));
}

GtkWidget *adj_pane_get_tab(AdjPane *self)
{
    return self->tab;
}

int adj_pane_get_share(AdjPane *self)
{
    return self->share;
}

int adj_pane_get_useful_width(AdjPane *self)
{
    int least = 0;

    gtk_widget_measure(GTK_WIDGET(self), GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
    return MAX(least, (int) (self->ems * adj_widget_em(GTK_WIDGET(self))));
}
