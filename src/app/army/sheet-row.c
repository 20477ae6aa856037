#include "app/army/sheet-row.h"

#include "app/widgets/widgets.h"

enum { INDENT = 12, ARROW = 14 };

struct _AdjSheetRow {
    GtkWidget parent_instance;

    const AdjSheetColumns *columns;
    GtkWidget *cells[ADJ_MAX_COLUMNS]; /* GtkInscription, whose text never asks for a new layout */
    GtkWidget *arrow;
    int depth;
};

G_DEFINE_FINAL_TYPE(AdjSheetRow, adj_sheet_row, GTK_TYPE_WIDGET)

int adj_sheet_row_indent(int depth)
{
    return ARROW + depth * INDENT;
}

static void place(GtkWidget *child, GtkAllocation area)
{
    int least = 0;

    gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
    area.width = MAX(area.width, least);
    gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, -1, &least, NULL, NULL, NULL);
    area.y = (area.height - least) / 2;
    area.height = least;
    gtk_widget_size_allocate(child, &area, -1);
}

static void adj_sheet_row_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    AdjSheetRow *self = ADJ_SHEET_ROW(widget);

    for (guint i = 0; i < self->columns->count; i++) {
        int start = adj_sheet_columns_edge(self->columns, i, width);

        if (i == ADJ_NAME_COLUMN) {
            start += adj_sheet_row_indent(self->depth);
            place(self->arrow, (GtkAllocation){start - ARROW, 0, ARROW, height});
        }
        place(self->cells[i],
              (GtkAllocation){start, 0, adj_sheet_columns_edge(self->columns, i + 1, width) - start, height});
    }
}

static void adj_sheet_row_dispose(GObject *object)
{
    for (GtkWidget *child = NULL; (child = gtk_widget_get_first_child(GTK_WIDGET(object)));)
        gtk_widget_unparent(child);
    G_OBJECT_CLASS(adj_sheet_row_parent_class)->dispose(object);
}

static void adj_sheet_row_class_init(AdjSheetRowClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = adj_sheet_row_dispose;
    GTK_WIDGET_CLASS(klass)->size_allocate = adj_sheet_row_size_allocate;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "sheetrow");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_ROW);
}

static void adj_sheet_row_init(AdjSheetRow *self)
{
    self->arrow = g_object_new(GTK_TYPE_IMAGE, "icon-name", "pan-down-symbolic", "accessible-role",
                               GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    gtk_widget_set_parent(self->arrow, GTK_WIDGET(self));
}

AdjSheetRow *adj_sheet_row_new(const AdjSheetColumns *columns)
{
    AdjSheetRow *self = g_object_new(ADJ_TYPE_SHEET_ROW, NULL);

    self->columns = columns;
    for (guint i = 0; i < columns->count; i++) {
        GtkWidget *cell = g_object_new(GTK_TYPE_INSCRIPTION, "min-chars", 0, "text-overflow",
                                       GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, "xalign",
                                       columns->all[i]->is_number ? 1.0 : 0.0, NULL);

        gtk_widget_add_css_class(cell, "cell");
        adj_part_style(cell, "unit-label", i == 0);
        adj_part_style(cell, "name", i == ADJ_NAME_COLUMN);
        adj_part_style(cell, "numeric", columns->all[i]->is_number);
        adj_part_style(cell, "needs", columns->all[i]->sort == ADJ_COLUMN_NEEDS);
        gtk_widget_set_parent(cell, GTK_WIDGET(self));
        self->cells[i] = cell;
    }
    return self;
}

void adj_sheet_row_show_headings(AdjSheetRow *self, const AdjContext *context)
{
    gtk_widget_add_css_class(GTK_WIDGET(self), "headings");
    gtk_widget_set_child_visible(self->arrow, FALSE);
    for (guint i = 0; i < self->columns->count; i++)
        gtk_inscription_set_text(GTK_INSCRIPTION(self->cells[i]),
                                 adj_column_heading(context, self->columns->all[i]));
}

void adj_sheet_row_show(AdjSheetRow *self, const AdjCursor *cursor, const AdjRosterItem *item,
                        GHashTable *needs)
{
    GtkWidget *widget = GTK_WIDGET(self);
    const AdjRecord *record = adj_state_get(cursor->context->state, item->key);
    gboolean is_formation = (record->who & ADJ_WHO_FORMATION) != 0;
    gboolean is_folded = item->folded && !adj_roster_model_is_searching(cursor->model);

    for (guint i = 0; i < self->columns->count; i++) {
        g_autofree char *text = adj_column_display(cursor->context, self->columns->all[i], record, needs);
        gtk_inscription_set_text(GTK_INSCRIPTION(self->cells[i]), text);
    }
    if (self->depth != item->depth)
        gtk_widget_queue_allocate(widget);
    self->depth = item->depth;
    gtk_widget_set_child_visible(self->arrow, is_formation);
    adj_part_style(widget, "folded", is_folded);
    adj_part_style(widget, "formation", is_formation);
    adj_part_style(widget, "side", record->who == ADJ_WHO_SIDE);
    adj_part_style(widget, "picked", adj_cursor_covers(cursor, item));
    adj_part_style(widget, "current", item->key == cursor->key);
    adj_part_style(widget, "removed", !is_formation && adj_record_flag(record, ADJ_UNIT_REMOVED));
}
