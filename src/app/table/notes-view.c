#include "app/table/notes-view.h"

#include "app/table/badges.h"
#include "app/widgets/widgets.h"

static void add_paragraph(GtkWidget *box, const char *text, const char *style)
{
    if (text)
        gtk_box_append(GTK_BOX(box), adj_part_paragraph(text, style));
}

static GtkWidget *make_row(const AdjNote *note)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 3);
    GtkWidget *top = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    GtkWidget *title = adj_part_paragraph(note->title, "heading");

    gtk_widget_set_hexpand(title, TRUE);
    gtk_box_append(GTK_BOX(top), title);
    gtk_box_append(GTK_BOX(top), adj_badge_new(note->state, note->tone));
    gtk_box_append(GTK_BOX(box), top);
    add_paragraph(box, note->text, NULL);
    add_paragraph(box, note->detail, "dim-label");
    return g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE, NULL);
}

void adj_notes_show(GtkListBox *list, const AdjView *view)
{
    adj_list_box_empty(list);
    for (guint i = 0; i < view->notes->len; i++)
        gtk_list_box_append(list, make_row(&g_array_index(view->notes, AdjNote, i)));
    gtk_widget_set_visible(GTK_WIDGET(list), view->notes->len > 0);
}
