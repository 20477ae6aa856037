#include "app/widgets/text-rows.h"

#include "app/widgets/parts.h"

enum { VALUE_CHARACTERS = 7 };

GtkStringObject *adj_text_row_new(const char *title, const char *remark, const char *value)
{
    GtkStringObject *item = gtk_string_object_new(title);

    g_object_set_data_full(G_OBJECT(item), "remark", g_strdup(remark), g_free);
    g_object_set_data_full(G_OBJECT(item), "value", g_strdup(value), g_free);
    return item;
}

static const char *piece(GtkStringObject *item, const char *name)
{
    return g_object_get_data(G_OBJECT(item), name);
}

gboolean adj_text_row_equal(GtkStringObject *a, GtkStringObject *b)
{
    return g_str_equal(gtk_string_object_get_string(a), gtk_string_object_get_string(b)) &&
           g_strcmp0(piece(a, "remark"), piece(b, "remark")) == 0 &&
           g_strcmp0(piece(a, "value"), piece(b, "value")) == 0;
}

static void set_up_row(GtkListItemFactory *factory, GtkListItem *place)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
    GtkWidget *title = adj_part_paragraph(NULL, NULL);
    GtkWidget *value = adj_part_short_label(NULL, "heading");

    gtk_widget_set_hexpand(title, TRUE);
    gtk_label_set_xalign(GTK_LABEL(value), 1);
    gtk_label_set_width_chars(GTK_LABEL(value), VALUE_CHARACTERS);
    gtk_box_append(GTK_BOX(row), title);
    gtk_box_append(GTK_BOX(row), adj_part_label(NULL, "dim-label"));
    gtk_box_append(GTK_BOX(row), value);
    gtk_widget_add_css_class(row, "text-row");
    gtk_list_item_set_child(place, row);
}

static void bind_row(GtkListItemFactory *factory, GtkListItem *place)
{
    GtkStringObject *item = gtk_list_item_get_item(place);
    GtkWidget *row = gtk_list_item_get_child(place);
    GtkWidget *title = gtk_widget_get_first_child(row);
    GtkWidget *remark = gtk_widget_get_next_sibling(title);

    adj_part_say(GTK_LABEL(title), gtk_string_object_get_string(item));
    adj_part_say(GTK_LABEL(remark), piece(item, "remark"));
    adj_part_say(GTK_LABEL(gtk_widget_get_next_sibling(remark)), piece(item, "value"));
    adj_part_name(row, gtk_string_object_get_string(item));
}

void adj_text_rows_show_in(GtkListView *list)
{
    g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();

    g_signal_connect(factory, "setup", G_CALLBACK(set_up_row), NULL);
    g_signal_connect(factory, "bind", G_CALLBACK(bind_row), NULL);
    gtk_list_view_set_factory(list, factory);
}

static void on_button_clicked(GtkWidget *button, GtkListItem *place)
{
    gtk_widget_activate_action(button, g_object_get_data(G_OBJECT(button), "action"), "u",
                               gtk_list_item_get_position(place));
}

static void add_button(GObject *factory, GtkListItem *place)
{
    GtkWidget *button = adj_part_icon_button("go-next-symbolic", g_object_get_data(factory, "name"));

    g_object_set_data(G_OBJECT(button), "action", g_object_get_data(factory, "action"));
    g_signal_connect_object(button, "clicked", G_CALLBACK(on_button_clicked), place, G_CONNECT_DEFAULT);
    gtk_widget_set_focusable(button, FALSE);
    gtk_widget_add_css_class(button, "flat");
    gtk_box_append(GTK_BOX(gtk_list_item_get_child(place)), button);
}

void adj_text_rows_show_with_buttons(GtkListView *list, const char *action, const char *name)
{
    adj_text_rows_show_in(list);

    GObject *factory = G_OBJECT(gtk_list_view_get_factory(list));
    g_object_set_data_full(factory, "action", g_strdup(action), g_free);
    g_object_set_data_full(factory, "name", g_strdup(name), g_free);
    g_signal_connect(factory, "setup", G_CALLBACK(add_button), NULL);
}
