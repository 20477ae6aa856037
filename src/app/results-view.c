#include "app/results-view.h"

#include "app/widgets.h"
#include "engine/wording.h"

enum { N_RESULTS = 6 };

struct _AdjResultsView {
    GtkBox parent_instance;

    GtkWidget *nothing;
    GtkBox *results;
};

G_DEFINE_FINAL_TYPE(AdjResultsView, adj_results_view, GTK_TYPE_BOX)

static void adj_results_view_class_init(AdjResultsViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    gtk_widget_class_set_template_from_resource(widget_class, ADJ_UI("results-view.ui"));
    gtk_widget_class_bind_template_child(widget_class, AdjResultsView, nothing);
    gtk_widget_class_bind_template_child(widget_class, AdjResultsView, results);
}

static void adj_results_view_init(AdjResultsView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void adj_results_view_show(AdjResultsView *self, const AdjContext *context)
{
    guint cursor = adj_history_cursor(context->history);

    gtk_widget_set_visible(self->nothing, cursor == 0);
    adj_part_empty(GTK_WIDGET(self->results));
    for (guint back = 1; back <= MIN(cursor, N_RESULTS); back++) {
        const AdjEntry *entry = adj_history_entry(context->history, cursor - back);
        g_autofree char *summary = adj_word_messages(context, entry->summary);

        gtk_box_append(self->results, adj_part_paragraph(summary, NULL));
    }
}
