#include "app/charts/heading-button.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/widgets.h"
#include "session/charts/clauses.h"

enum { COLUMN_CHARS = 11, ROW_CHARS = 34, DETAIL_CHARS = 52, LEAST_CHARS = 16 };

static void on_heading_clicked(GtkWidget *button)
{
    gtk_widget_grab_focus(button);
    gtk_widget_activate_action(button, "charts.edit", NULL);
}

GtkWidget *adj_heading_button_new(const AdjSpot *spot)
{
    gboolean is_detail = spot->kind == ADJ_SPOT_DETAIL;
    GtkLabel *label = GTK_LABEL(adj_part_paragraph("", NULL));
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", label, "has-frame", FALSE, NULL);

    gtk_label_set_wrap_mode(label, PANGO_WRAP_WORD);
    gtk_label_set_max_width_chars(label, is_detail ? DETAIL_CHARS : ROW_CHARS);
    if (spot->column) {
        gtk_label_set_max_width_chars(label, COLUMN_CHARS);
        g_object_set(label, "xalign", 0.5, "yalign", 1.0, "justify", GTK_JUSTIFY_CENTER, NULL);
    }
    gtk_widget_add_css_class(button, is_detail ? "detail" : "head");
    g_signal_connect(button, "clicked", G_CALLBACK(on_heading_clicked), NULL);
    return button;
}

static char *word_detail(const GArray *traits, const AdjHeading *row)
{
    if (row->chart->role == ADJ_CHART_MODIFIERS)
        return adj_modifier_word(traits, row);
    return g_strdup(row->owner == ADJ_OWNER_TARGET ? _("The target") : _("The unit that acts"));
}

void adj_heading_button_show(GtkWidget *button, AdjSpotKind kind, AdjEditorPlace place, const GArray *traits)
{
    const AdjHeading *heading = place.row ? place.row : place.column;
    g_autofree char *text =
        kind == ADJ_SPOT_DETAIL ? word_detail(traits, heading) : adj_heading_title(heading);
    GtkLabel *label = GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button)));
    gboolean is_long = g_utf8_strlen(text, -1) > (place.row ? LEAST_CHARS : COLUMN_CHARS);

    gtk_label_set_text(label, text);
    gtk_label_set_wrap(label, is_long);
    gtk_label_set_width_chars(label, is_long && place.row ? LEAST_CHARS : -1);
    adj_part_name(button, text);
}
