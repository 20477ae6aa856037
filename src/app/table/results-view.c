#include "app/table/results-view.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/box-filler.h"
#include "app/widgets/widgets.h"
#include "engine/log/mending.h"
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

    gtk_widget_class_set_template_from_resource(widget_class, ADJ_UI("table/results-view.ui"));
    gtk_widget_class_bind_template_child(widget_class, AdjResultsView, nothing);
    gtk_widget_class_bind_template_child(widget_class, AdjResultsView, results);
}

static void adj_results_view_init(AdjResultsView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

static GtkWidget *new_mend_button(guint number)
{
    g_autofree char *name = g_strdup_printf(_("Mend entry %u"), number);
    GtkWidget *button = adj_part_icon_button("document-edit-symbolic", name);

    gtk_widget_set_valign(button, GTK_ALIGN_START);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "u", number);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "game.mend");
    return button;
}

static GtkWidget *new_result(guint number, const char *summary, gboolean was_changed, gboolean can_mend)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2);
    GtkWidget *text =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);

    if (was_changed)
        gtk_box_append(GTK_BOX(text), adj_part_paragraph(_("Changed by the mend"), "caption-heading"));
    gtk_box_append(GTK_BOX(text), adj_part_paragraph(summary, NULL));
    gtk_box_append(GTK_BOX(row), text);
    if (can_mend)
        gtk_box_append(GTK_BOX(row), new_mend_button(number));
    return row;
}

static void show_result(AdjBoxFiller *rows, const AdjContext *context, guint number)
{
    const AdjEntry *entry = adj_history_entry(context->history, number - 1);
    g_autofree char *summary = adj_word_gist(context, entry->summary);
    g_autofree char *obstacle = adj_mending_obstacle(context->history, number);
    gboolean was_changed = adj_mending_changed_result(entry);
    g_autofree char *key = g_strdup_printf("%u %d %d %s", number, was_changed, !obstacle, summary);

    if (!adj_box_filler_keep(rows, key))
        adj_box_filler_add(rows, key, new_result(number, summary, was_changed, !obstacle));
}

void adj_results_view_show(AdjResultsView *self, const AdjContext *context)
{
    AdjBoxFiller rows = {.box = GTK_WIDGET(self->results)};
    guint shown = 0;

    for (guint number = adj_history_cursor(context->history); number > 0 && shown < N_RESULTS; number--) {
        if (adj_history_stands(context->history, number - 1)) {
            show_result(&rows, context, number);
            shown++;
        }
    }
    adj_box_filler_end(&rows);
    gtk_widget_set_visible(self->nothing, shown == 0);
}
