#include "app/after/tally-tree.h"

#include "app/widgets/widgets.h"
#include "engine/system.h"
#include "session/after/tally-lines.h"

struct _AdjTallyTree {
    AdwBin parent_instance;

    GtkButton *figures;
    GtkWidget *countings;
    GtkColumnView *view;
    GtkSingleSelection *selection;
    GtkColumnViewColumn *columns[ADJ_N_TALLY_COLUMNS]; /* the view's */

    AdjCounting counting;
    gboolean has_stragglers; /* the rules do */
};

G_DEFINE_FINAL_TYPE(AdjTallyTree, adj_tally_tree, ADW_TYPE_BIN)

static AdjTallyLine *line_of(GtkListItem *item)
{
    return gtk_tree_list_row_get_item(gtk_list_item_get_item(item));
}

static void bind_name(GtkListItemFactory *factory, GtkListItem *item)
{
    g_autoptr(AdjTallyLine) line = line_of(item);
    GtkWidget *label = adj_part_short_label(line->name, line->who == ADJ_WHO_SIDE ? "heading" : NULL);

    gtk_list_item_set_child(item,
                            g_object_new(GTK_TYPE_TREE_EXPANDER, "list-row", gtk_list_item_get_item(item),
                                         "child", label, "focusable", FALSE, NULL));
}

static void bind_count(AdjTallyTree *self, GtkListItem *item, GtkListItemFactory *factory)
{
    g_autoptr(AdjTallyLine) line = line_of(item);
    AdjTallyColumn column = (AdjTallyColumn) GPOINTER_TO_INT(g_object_get_data(G_OBJECT(factory), "column"));
    g_autofree char *text = adj_tally_line_cell(line, self->counting, column);
    GtkWidget *label = adj_part_label(text, "numeric");

    gtk_label_set_xalign(GTK_LABEL(label), 1);
    adj_part_style(label, "heading", line->who == ADJ_WHO_SIDE);
    gtk_list_item_set_child(item, label);
}

/* The view lets go of the tree so as to bind every cell again. The tree itself knows what is open. */
static void show_measure(AdjTallyTree *self)
{
    gtk_column_view_set_model(self->view, NULL);
    gtk_column_view_set_model(self->view, GTK_SELECTION_MODEL(self->selection));
    gtk_column_view_column_set_visible(self->columns[ADJ_TALLY_STRAGGLING],
                                       self->has_stragglers && self->counting != ADJ_IN_GUNS);
}

static void on_measure_toggled(AdjTallyTree *self, GtkToggleButton *button)
{
    if (!gtk_toggle_button_get_active(button))
        return;
    self->counting = ADJ_IN_MEN;
    for (GtkWidget *before = GTK_WIDGET(button); (before = gtk_widget_get_prev_sibling(before));)
        self->counting++;
    show_measure(self);
}

static void on_activate(AdjTallyTree *self, guint position)
{
    g_autoptr(GtkTreeListRow) row = g_list_model_get_item(G_LIST_MODEL(self->selection), position);

    gtk_tree_list_row_set_expanded(row, !gtk_tree_list_row_get_expanded(row));
}

static gboolean on_key(AdjTallyTree *self, guint key)
{
    GtkTreeListRow *row = gtk_single_selection_get_selected_item(self->selection);

    if (!row || (key != GDK_KEY_Left && key != GDK_KEY_Right))
        return FALSE;
    gtk_tree_list_row_set_expanded(row, key == GDK_KEY_Right);
    return TRUE;
}

static gboolean adj_tally_tree_grab_focus(GtkWidget *widget)
{
    return gtk_widget_child_focus(GTK_WIDGET(ADJ_TALLY_TREE(widget)->view), GTK_DIR_TAB_FORWARD);
}

static void adj_tally_tree_class_init(AdjTallyTreeClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    adj_part_class_set_home(widget_class, adj_tally_tree_grab_focus);
    gtk_widget_class_set_template_from_resource(widget_class, ADJ_UI("after/tally-tree.ui"));
    gtk_widget_class_bind_template_child(widget_class, AdjTallyTree, countings);
    gtk_widget_class_bind_template_child(widget_class, AdjTallyTree, view);
    gtk_widget_class_bind_template_child(widget_class, AdjTallyTree, figures);
    gtk_widget_class_bind_template_child(widget_class, AdjTallyTree, selection);
    gtk_widget_class_bind_template_callback(widget_class, bind_name);
    gtk_widget_class_bind_template_callback(widget_class, on_measure_toggled);
    gtk_widget_class_bind_template_callback(widget_class, on_activate);
    gtk_widget_class_bind_template_callback(widget_class, on_key);
}

static void adj_tally_tree_init(AdjTallyTree *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (AdjTallyColumn column = ADJ_TALLY_FULL; column < ADJ_N_TALLY_COLUMNS; column++) {
        GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
        g_autoptr(GtkColumnViewColumn) added =
            gtk_column_view_column_new(adj_tally_column_title(column), factory);

        g_object_set_data(G_OBJECT(factory), "column", GINT_TO_POINTER(column));
        g_signal_connect_object(factory, "bind", G_CALLBACK(bind_count), self, G_CONNECT_SWAPPED);
        gtk_column_view_append_column(self->view, added);
        self->columns[column] = added;
    }
}

static GListModel *parts_of(gpointer line, gpointer data)
{
    GListModel *parts = ADJ_TALLY_LINE(line)->parts;

    return parts ? g_object_ref(parts) : NULL;
}

void adj_tally_tree_show(AdjTallyTree *self, const AdjContext *context)
{
    GListModel *sides = adj_tally_lines(context, ADJ_WHO_FORMATION | ADJ_WHO_TROOPS);
    g_autoptr(GtkTreeListModel) tree = gtk_tree_list_model_new(sides, FALSE, FALSE, parts_of, NULL, NULL);

    for (guint i = 0; i < g_list_model_get_n_items(sides); i++) {
        g_autoptr(GtkTreeListRow) row = gtk_tree_list_model_get_child_row(tree, i);

        gtk_tree_list_row_set_expanded(row, TRUE);
    }
    if (context->system->strength_title) {
        g_autofree char *label = g_strconcat("_", adj_system_strength_title(context->system), NULL);

        gtk_button_set_label(self->figures, label);
    }
    if (adj_tally_counting(context) == ADJ_IN_UNITS)
        self->counting = ADJ_IN_UNITS;
    gtk_widget_set_visible(self->countings, self->counting != ADJ_IN_UNITS);
    self->has_stragglers = adj_tally_has_stragglers(context->state);
    show_measure(self);
    gtk_single_selection_set_model(self->selection, G_LIST_MODEL(tree));
}
