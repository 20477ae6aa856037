#include "app/widgets/widgets.h"

GtkWidget *adj_plain_row_new(const char *title, const char *subtitle)
{
    GtkWidget *row = adw_action_row_new();

    adw_preferences_row_set_use_markup(ADW_PREFERENCES_ROW(row), FALSE);
    adw_preferences_row_set_title(ADW_PREFERENCES_ROW(row), title);
    adw_action_row_set_subtitle(ADW_ACTION_ROW(row), subtitle ? subtitle : "");
    return row;
}

void adj_row_add_control(GtkWidget *row, GtkWidget *control)
{
    gtk_widget_set_valign(control, GTK_ALIGN_CENTER);
    adj_part_name(control, adw_preferences_row_get_title(ADW_PREFERENCES_ROW(row)));
    adw_action_row_add_suffix(ADW_ACTION_ROW(row), control);
    adw_action_row_set_activatable_widget(ADW_ACTION_ROW(row), control);
}

void adj_list_box_empty(GtkListBox *list)
{
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(list, 0));)
        gtk_list_box_remove(list, GTK_WIDGET(row));
}

int adj_widget_line_height(GtkWidget *widget)
{
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, "0");
    int height = 0;

    pango_layout_get_pixel_size(layout, NULL, &height);
    return height;
}

double adj_widget_em(GtkWidget *widget)
{
    const PangoFontDescription *font =
        pango_context_get_font_description(gtk_widget_get_pango_context(widget));

    /* GTK gives every font an absolute size. */
    return pango_units_to_double(pango_font_description_get_size(font));
}

GdkRGBA adj_widget_color(GtkWidget *widget, const char *name)
{
    GtkStyleContext *style = gtk_widget_get_style_context(widget);
    GdkRGBA color;

    if (!name || !gtk_style_context_lookup_color(style, name, &color))
        gtk_style_context_get_color(style, &color);
    return color;
}
