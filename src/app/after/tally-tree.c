#include "app/after/tally-tree.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/widgets.h"
#include "engine/army/tally.h"
#include "engine/order/fields.h"
#include "engine/order/who.h"
#include "engine/system.h"
#include "session/count.h"

typedef enum { FULL, LOST, SHARE, STRAGGLING, LEFT, N_COLUMNS } Column;

#define ADJ_TYPE_TALLY_LINE (adj_tally_line_get_type())
G_DECLARE_FINAL_TYPE(AdjTallyLine, adj_tally_line, ADJ, TALLY_LINE, GObject)

struct _AdjTallyLine {
    GObject parent_instance;

    char *name;
    AdjWho who;
    AdjTally tally;
    GListStore *parts; /* NULL when there is nothing below it */
};

G_DEFINE_FINAL_TYPE(AdjTallyLine, adj_tally_line, G_TYPE_OBJECT)

static void adj_tally_line_finalize(GObject *object)
{
    g_free(ADJ_TALLY_LINE(object)->name);
    g_clear_object(&ADJ_TALLY_LINE(object)->parts);
    G_OBJECT_CLASS(adj_tally_line_parent_class)->finalize(object);
}

static void adj_tally_line_class_init(AdjTallyLineClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = adj_tally_line_finalize;
}

static void adj_tally_line_init(AdjTallyLine *self)
{
}

static GListStore *lines_for(const AdjContext *context, const GPtrArray *records)
{
    GListStore *lines = g_list_store_new(ADJ_TYPE_TALLY_LINE);

    for (guint i = 0; i < records->len; i++) {
        const AdjRecord *record = adj_records_get(records, i);
        g_autoptr(GPtrArray) parts = adj_tally_parts(context->state, record);
        g_autoptr(AdjTallyLine) line = g_object_new(ADJ_TYPE_TALLY_LINE, NULL);

        line->name = adj_record_label(record) ? adj_who_display(context->state, record)
                                              : g_strdup(adj_record_short_name(record));
        line->who = record->who;
        line->tally = adj_tally(context, record);
        line->parts = parts->len > 0 ? lines_for(context, parts) : NULL;
        g_list_store_append(lines, line);
    }
    return lines;
}

struct _AdjTallyTree {
    AdwBin parent_instance;

    GtkButton *figures;
    GtkWidget *countings;
    GtkColumnView *view;
    GtkSingleSelection *selection;
    GtkColumnViewColumn *columns[N_COLUMNS]; /* the view's */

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

static char *count_text(AdjCount count, Column column)
{
    const gint64 values[N_COLUMNS] = {count.full, count.lost, count.lost, count.straggling, count.left};

    if (values[column] == 0 && (column != LEFT || count.full == 0))
        return g_strdup("–");
    /* Translators: the share that was lost. */
    return column == SHARE ? g_strdup_printf(_("%d%%"), count.percent_lost)
                           : adj_count_display(values[column]);
}

static void bind_count(AdjTallyTree *self, GtkListItem *item, GtkListItemFactory *factory)
{
    g_autoptr(AdjTallyLine) line = line_of(item);
    Column column = (Column) GPOINTER_TO_INT(g_object_get_data(G_OBJECT(factory), "column"));
    g_autofree char *text = count_text(adj_tally_count(&line->tally, self->counting), column);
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
    gtk_column_view_column_set_visible(self->columns[STRAGGLING],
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
    const char *const titles[N_COLUMNS] = {_("In All"), _("Lost"), _("Share"), _("Straggling"), _("Left")};

    gtk_widget_init_template(GTK_WIDGET(self));
    for (Column column = FULL; column < N_COLUMNS; column++) {
        GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
        g_autoptr(GtkColumnViewColumn) added = gtk_column_view_column_new(titles[column], factory);

        g_object_set_data(G_OBJECT(factory), "column", GINT_TO_POINTER(column));
        g_signal_connect_object(factory, "bind", G_CALLBACK(bind_count), self, G_CONNECT_SWAPPED);
        gtk_column_view_append_column(self->view, added);
        self->columns[column] = added;
    }
}

static GListModel *parts_of(gpointer line, gpointer data)
{
    GListStore *parts = ADJ_TALLY_LINE(line)->parts;

    return parts ? G_LIST_MODEL(g_object_ref(parts)) : NULL;
}

void adj_tally_tree_show(AdjTallyTree *self, const AdjContext *context)
{
    g_autoptr(GPtrArray) sides = adj_army_sides(context->state);
    g_autoptr(GtkTreeListModel) tree =
        gtk_tree_list_model_new(G_LIST_MODEL(lines_for(context, sides)), FALSE, FALSE, parts_of, NULL, NULL);
    const AdjRecord *regiment = adj_state_next(context->state, NULL, ADJ_WHO_REGIMENT);

    for (guint i = 0; i < sides->len; i++) {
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
    self->has_stragglers = regiment && adj_field_applies(regiment, ADJ_UNIT_STRAGGLERS);
    show_measure(self);
    gtk_single_selection_set_model(self->selection, G_LIST_MODEL(tree));
}
