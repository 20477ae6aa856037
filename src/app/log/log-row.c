#include "app/log/log-row.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/widgets.h"
#include "engine/wording.h"

struct _AdjLogRow {
    GtkGrid parent_instance;

    GtkLabel *number;
    GtkLabel *turn;
    GtkLabel *summary;
    GtkLabel *order;
    GtkLabel *undone;
};

G_DEFINE_FINAL_TYPE(AdjLogRow, adj_log_row, GTK_TYPE_GRID)

static void adj_log_row_class_init(AdjLogRowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    gtk_widget_class_set_template_from_resource(widget_class, ADJ_UI("log/log-row.ui"));
    gtk_widget_class_bind_template_child(widget_class, AdjLogRow, turn);
    gtk_widget_class_bind_template_child(widget_class, AdjLogRow, number);
    gtk_widget_class_bind_template_child(widget_class, AdjLogRow, summary);
    gtk_widget_class_bind_template_child(widget_class, AdjLogRow, order);
    gtk_widget_class_bind_template_child(widget_class, AdjLogRow, undone);
}

static void adj_log_row_init(AdjLogRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

/* Why the entry is struck out; NULL if it is not. */
static const char *mark_of(const AdjHistory *history, guint index)
{
    if (index >= adj_history_cursor(history))
        return _("Undone");
    if (adj_history_waits(history, index + 1))
        return _("Waiting");
    return adj_history_taken_back_by(history, index) ? _("Mended") : NULL;
}

void adj_log_row_show(AdjLogRow *self, const AdjContext *context, const AdjLogItem *item)
{
    const char *mark = mark_of(context->history, item->index);
    g_autofree char *number = g_strdup_printf("%u", item->index + 1);
    g_autofree char *turn = g_strdup_printf(_("Turn %d"), item->entry->turn);
    g_autofree char *summary = adj_word_gist(context, item->entry->summary);

    gtk_label_set_text(self->turn, turn);
    gtk_label_set_text(self->summary, summary);
    gtk_label_set_text(self->order, adj_word_order(item->entry));
    gtk_label_set_text(self->number, number);
    adj_part_say(self->undone, mark);
    adj_part_style(GTK_WIDGET(self), "undone", mark != NULL);
}
