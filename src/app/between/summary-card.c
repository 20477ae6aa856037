#include "app/between/summary-card.h"

#include "app/widgets/parts.h"
#include "charts/book/book.h"
#include "session/between/summary-words.h"

/* As many as fit in a window 768 pixels high, with some news under them. */
enum { MOST_LINES = 21 };

struct _AdjSummaryCard {
    GtkBox parent_instance;

    GtkLabel *name;
    GtkLabel *losses;
    GtkGrid *table;
    GtkGrid *news;
};

G_DEFINE_FINAL_TYPE(AdjSummaryCard, adj_summary_card, GTK_TYPE_BOX)

static GtkWidget *new_cell(AdjSummaryColumn column, gboolean is_heading)
{
    GtkWidget *cell = adj_part_short_label("", is_heading ? "column-heading" : "numeric");

    gtk_widget_set_hexpand(cell, column == ADJ_SUMMARY_NAME);
    if (column != ADJ_SUMMARY_NAME) {
        gtk_label_set_ellipsize(GTK_LABEL(cell), PANGO_ELLIPSIZE_NONE);
        gtk_label_set_xalign(GTK_LABEL(cell), 1);
    }
    return cell;
}

static void show_row(AdjSummaryCard *self, int row, GStrv cells)
{
    gboolean is_hit = row > 0 && cells && !g_str_equal(cells[ADJ_SUMMARY_IN_TURN], ADJ_SUMMARY_NOTHING);

    for (int column = 0; column < ADJ_N_SUMMARY_COLUMNS; column++) {
        GtkWidget *cell = gtk_grid_get_child_at(self->table, column, row);
        const char *text = cells ? cells[column] : NULL;
        if (!cell && !text)
            continue;
        if (!cell) {
            cell = new_cell((AdjSummaryColumn) column, row == 0);
            gtk_grid_attach(self->table, cell, column, row, 1, 1);
        }
        adj_part_say(GTK_LABEL(cell), text);
        adj_part_style(cell, "hit", is_hit);
        adj_part_style(cell, "strong", is_hit && column <= ADJ_SUMMARY_IN_TURN);
    }
}

static void show_news(AdjSummaryCard *self, int row, const char *heading, const char *names)
{
    if (!gtk_grid_get_child_at(self->news, 0, row)) {
        if (!names)
            return;

        GtkWidget *title = adj_part_label("", "strong");
        gtk_label_set_yalign(GTK_LABEL(title), 0);
        gtk_grid_attach(self->news, title, 0, row, 1, 1);
        gtk_grid_attach(self->news, adj_part_paragraph("", NULL), 1, row, 1, 1);
        gtk_widget_set_hexpand(gtk_grid_get_child_at(self->news, 1, row), TRUE);
    }
    adj_part_say(GTK_LABEL(gtk_grid_get_child_at(self->news, 0, row)), names ? heading : NULL);
    adj_part_say(GTK_LABEL(gtk_grid_get_child_at(self->news, 1, row)), names);
}

void adj_summary_card_show(AdjSummaryCard *self, const AdjSummary *summary, const AdjSummarySide *side)
{
    g_autofree char *losses = adj_summary_losses(summary, side);
    g_autoptr(GPtrArray) rows = adj_summary_table(summary, side, MOST_LINES);
    gboolean has_news = FALSE;

    adj_part_name(GTK_WIDGET(self), adj_summary_name(summary, side->total.key));
    gtk_label_set_text(self->name, adj_summary_name(summary, side->total.key));
    gtk_label_set_text(self->losses, losses);
    for (guint row = 0; row <= MOST_LINES; row++)
        show_row(self, (int) row, row < rows->len ? rows->pdata[row] : NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->table), side->lines->len > 0);

    for (AdjNews news = 0; news < ADJ_N_NEWS; news++) {
        g_autofree char *names = adj_summary_news(side, news);
        show_news(self, (int) news, adj_summary_news_title(news), names);
        has_news |= names != NULL;
    }
    for (guint i = 0; i < ADJ_MAX_MARKS + ADJ_MAX_COUNTS; i++) {
        const AdjSummaryKept *kept =
            i < side->kept->len ? &g_array_index(side->kept, AdjSummaryKept, i) : NULL;
        g_autofree char *names = kept ? adj_summary_kept(kept) : NULL;
        show_news(self, (int) (ADJ_N_NEWS + i), kept ? adj_translate(kept->row->label) : NULL, names);
    }
    gtk_widget_set_visible(GTK_WIDGET(self->news), has_news || side->kept->len > 0);
}

static void adj_summary_card_class_init(AdjSummaryCardClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    gtk_widget_class_set_template_from_resource(widget_class, ADJ_UI("between/summary-card.ui"));
    gtk_widget_class_bind_template_child(widget_class, AdjSummaryCard, name);
    gtk_widget_class_bind_template_child(widget_class, AdjSummaryCard, losses);
    gtk_widget_class_bind_template_child(widget_class, AdjSummaryCard, table);
    gtk_widget_class_bind_template_child(widget_class, AdjSummaryCard, news);
}

static void adj_summary_card_init(AdjSummaryCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
