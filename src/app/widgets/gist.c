#include "app/widgets/gist.h"

#include "app/widgets/box-filler.h"
#include "app/widgets/parts.h"
#include "session/order/account.h"

static GtkWidget *new_line(AdjGistFit fit)
{
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *label = adj_part_label(NULL, "unit-label");

    gtk_widget_set_valign(label, GTK_ALIGN_START);
    gtk_box_append(GTK_BOX(line), label);
    if (fit == ADJ_GIST_WRAPS)
        gtk_box_append(GTK_BOX(line), adj_part_paragraph(NULL, NULL));
    else
        gtk_box_append(GTK_BOX(line), adj_part_short_label(NULL, NULL));
    gtk_widget_set_hexpand(gtk_widget_get_last_child(line), TRUE);
    return line;
}

void adj_gist_show(GtkWidget *box, const GArray *lines, AdjGistFit fit)
{
    AdjBoxFiller rows = {.box = box};

    for (guint i = 0; i < lines->len; i++) {
        const AdjGistLine *line = &g_array_index(lines, AdjGistLine, i);
        GtkWidget *row = adj_box_filler_keep(&rows, "line");

        if (row == NULL)
            row = adj_box_filler_add(&rows, "line", new_line(fit));
        adj_part_say(GTK_LABEL(gtk_widget_get_first_child(row)), line->label);
        adj_part_say(GTK_LABEL(gtk_widget_get_last_child(row)), line->text);
    }
    adj_box_filler_end(&rows);
}
