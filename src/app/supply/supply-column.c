#include "app/supply/supply-column.h"

#include "app/supply/supply-row.h"
#include "app/widgets/gradual-list.h"
#include "app/widgets/widgets.h"
#include "session/supply/supply-words.h"

struct _AdjSupplyColumn {
    GtkBox parent_instance;

    GtkLabel *title;
    GtkLabel *count;
    GtkWidget *scroller;
    GtkListView *list;
    GtkWidget *nobody;

    const AdjContext *context;
    GPtrArray *rows; /* the AdjSupplyRow that have a line */
};

G_DEFINE_FINAL_TYPE(AdjSupplyColumn, adj_supply_column, GTK_TYPE_BOX)

static void on_setup(AdjSupplyColumn *self, GtkListItem *item)
{
    gtk_list_item_set_activatable(item, FALSE);
    gtk_list_item_set_child(item, g_object_new(ADJ_TYPE_SUPPLY_ROW, NULL));
}

static void on_bind(AdjSupplyColumn *self, GtkListItem *item)
{
    AdjSupplyRow *row = ADJ_SUPPLY_ROW(gtk_list_item_get_child(item));

    adj_supply_row_set_line(row, gtk_list_item_get_item(item));
    adj_supply_row_refresh(row, self->context->state);
    g_ptr_array_add(self->rows, row);
}

static void on_unbind(AdjSupplyColumn *self, GtkListItem *item)
{
    AdjSupplyRow *row = ADJ_SUPPLY_ROW(gtk_list_item_get_child(item));

    g_ptr_array_remove_fast(self->rows, row);
    adj_supply_row_set_line(row, NULL);
}

static void adj_supply_column_dispose(GObject *object)
{
    AdjSupplyColumn *self = ADJ_SUPPLY_COLUMN(object);

    if (g_steal_pointer(&self->context))
        gtk_list_view_set_model(self->list, NULL);
    G_OBJECT_CLASS(adj_supply_column_parent_class)->dispose(object);
}

static void adj_supply_column_finalize(GObject *object)
{
    g_ptr_array_unref(ADJ_SUPPLY_COLUMN(object)->rows);
    G_OBJECT_CLASS(adj_supply_column_parent_class)->finalize(object);
}

static void adj_supply_column_class_init(AdjSupplyColumnClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = adj_supply_column_dispose;
    G_OBJECT_CLASS(klass)->finalize = adj_supply_column_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, ADJ_UI("supply/supply-column.ui"));
    gtk_widget_class_bind_template_child(widget_class, AdjSupplyColumn, title);
    gtk_widget_class_bind_template_child(widget_class, AdjSupplyColumn, count);
    gtk_widget_class_bind_template_child(widget_class, AdjSupplyColumn, scroller);
    gtk_widget_class_bind_template_child(widget_class, AdjSupplyColumn, list);
    gtk_widget_class_bind_template_child(widget_class, AdjSupplyColumn, nobody);
    gtk_widget_class_bind_template_callback(widget_class, on_setup);
    gtk_widget_class_bind_template_callback(widget_class, on_bind);
    gtk_widget_class_bind_template_callback(widget_class, on_unbind);
}

static void adj_supply_column_init(AdjSupplyColumn *self)
{
    self->rows = g_ptr_array_new();
    gtk_widget_init_template(GTK_WIDGET(self));
}

void adj_supply_column_show(AdjSupplyColumn *self, const AdjContext *context, const AdjSupplySide *side)
{
    gtk_widget_set_visible(GTK_WIDGET(self), side->node != NULL);
    if (!side->node)
        return;

    const char *name = adj_record_short_name(adj_state_get(context->state, side->node->key));
    gboolean is_empty = g_list_model_get_n_items(G_LIST_MODEL(side->lines)) == 0;
    g_autofree char *count = adj_supply_need(side->n_in_need);

    gtk_label_set_text(self->title, name);
    adj_part_name(GTK_WIDGET(self), name);
    adj_part_say(self->count, count);
    gtk_widget_set_visible(self->scroller, !is_empty);
    gtk_widget_set_visible(self->nobody, is_empty);
    for (guint i = 0; i < self->rows->len; i++)
        adj_supply_row_refresh(self->rows->pdata[i], context->state);

    if (!self->context) {
        self->context = context;
        adj_gradual_list_set_model(self->list, G_LIST_MODEL(side->lines));
    }
}

void adj_supply_column_rewind(AdjSupplyColumn *self)
{
    adj_gradual_list_restart(self->list);
}
