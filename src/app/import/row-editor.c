/* Every cell of one row, to be corrected. */
#include <glib/gi18n-lib.h>

#include "app/import/import-view-private.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/widgets.h"
#include "session/import/preview-words.h"

#define ROW "adj-row"

enum { WIDTH = 420, MOST_HEIGHT = 320, LABEL_CHARACTERS = 18 };

static GtkGrid *grid_in(GtkWidget *scrolled)
{
    GtkWidget *viewport = gtk_scrolled_window_get_child(GTK_SCROLLED_WINDOW(scrolled));

    return GTK_GRID(gtk_viewport_get_child(GTK_VIEWPORT(viewport)));
}

/* Other sheets and tables have rows on the same line. */
static gboolean is_same_row(const AdjTableRow *a, const AdjTableRow *b)
{
    return a->line == b->line && a->hash == b->hash;
}

static void on_accepted(GtkWidget *widget, GtkWidget *scrolled)
{
    AdjImportView *self = ADJ_IMPORT_VIEW(widget);
    const AdjTable *table = self->preview ? self->preview->table : NULL;
    const AdjTableRow *opened = g_object_get_data(G_OBJECT(scrolled), ROW);
    guint row = 0;
    GtkWidget *entry = NULL;

    while (table && row < table->rows->len && !is_same_row(adj_table_row(table, row), opened))
        row++;
    if (!table || row == table->rows->len)
        return;
    for (guint column = 0; (entry = gtk_grid_get_child_at(grid_in(scrolled), 1, (int) column)); column++) {
        const char *text = gtk_editable_get_text(GTK_EDITABLE(entry));

        if (!g_str_equal(text, adj_table_cell(table, row, column)))
            adj_roster_retype_cell(self->preview, self->import, row, column, text);
    }
    adj_import_view_review(self);
}

static void add_cell(AdjImportView *self, GtkGrid *grid, guint row, guint column)
{
    g_autofree char *title = adj_preview_column_title(self->preview, column);
    GtkWidget *label = adj_part_short_label(title, "dim-label");
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "text", adj_table_cell(self->preview->table, row, column),
                                    "hexpand", TRUE, "activates-default", TRUE, NULL);

    gtk_label_set_width_chars(GTK_LABEL(label), (int) MIN(g_utf8_strlen(title, -1), LABEL_CHARACTERS));
    gtk_label_set_max_width_chars(GTK_LABEL(label), LABEL_CHARACTERS);
    adj_part_name(entry, title);
    gtk_grid_attach(grid, label, 0, (int) column, 1, 1);
    gtk_grid_attach(grid, entry, 1, (int) column, 1, 1);
}

void adj_row_editor_open(AdjImportView *self, guint row)
{
    const AdjTableRow *cells = adj_table_row(self->preview->table, row);
    GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 12, NULL);
    GtkWidget *scrolled = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", grid, "hscrollbar-policy",
                                       GTK_POLICY_NEVER, "propagate-natural-height", TRUE,
                                       "max-content-height", MOST_HEIGHT, "width-request", WIDTH, NULL);
    g_autofree char *heading = adj_tidy_place_text(self->preview->tidy, row, -1);
    guint width = CLAMP(cells->n_cells, self->preview->columns->width, ADJ_MAX_COLUMNS);

    for (guint column = 0; column < width; column++)
        add_cell(self, GTK_GRID(grid), row, column);
    gtk_viewport_set_scroll_to_focus(GTK_VIEWPORT(gtk_widget_get_parent(grid)), TRUE);
    g_object_set_data_full(G_OBJECT(scrolled), ROW, g_memdup2(cells, sizeof *cells), g_free);
    adj_dialog_ask(GTK_WIDGET(self), heading, _("Your file is not changed."), scrolled, _("C_orrect"),
                   on_accepted);
}
