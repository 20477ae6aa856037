#include "app/widgets/parts.h"

/* In characters. */
enum { NARROWEST_PARAGRAPH = 8 };

GtkWidget *adj_part_label(const char *text, const char *style)
{
    GtkWidget *label = gtk_label_new(text);

    gtk_label_set_xalign(GTK_LABEL(label), 0);
    if (style != NULL)
        gtk_widget_add_css_class(label, style);
    return label;
}

GtkWidget *adj_part_short_label(const char *text, const char *style)
{
    GtkWidget *label = adj_part_label(text, style);

    gtk_label_set_ellipsize(GTK_LABEL(label), PANGO_ELLIPSIZE_END);
    return label;
}

/* GTK finds a paragraph's least width by laying it out in no width at all, a letter to a line, which takes
 * several times as long as all the rest of its layout. */
static void limit_wrapping(GtkLabel *label)
{
    glong length = g_utf8_strlen(gtk_label_get_text(label), -1);

    gtk_label_set_width_chars(label, (int) MIN(length / 2, NARROWEST_PARAGRAPH));
}

GtkWidget *adj_part_paragraph(const char *text, const char *style)
{
    GtkWidget *label = adj_part_label(text, style);

    gtk_label_set_wrap(GTK_LABEL(label), TRUE);
    gtk_label_set_wrap_mode(GTK_LABEL(label), PANGO_WRAP_WORD_CHAR);
    limit_wrapping(GTK_LABEL(label));
    return label;
}

static GtkWidget *dress_button(GtkWidget *button, const char *label, const char *style)
{
    GtkWidget *text = gtk_label_new(label);

    /* Short labels are kept whole, or a row of numbers could shrink to a row of dots. */
    if (g_utf8_strlen(label, -1) > 4)
        gtk_label_set_ellipsize(GTK_LABEL(text), PANGO_ELLIPSIZE_END);
    gtk_button_set_child(GTK_BUTTON(button), text);
    gtk_widget_set_focus_on_click(button, FALSE);
    if (style != NULL)
        gtk_widget_add_css_class(button, style);
    adj_part_name(button, label);
    return button;
}

GtkWidget *adj_part_button(const char *label, const char *style)
{
    return dress_button(gtk_button_new(), label, style);
}

GtkWidget *adj_part_chip(const char *label)
{
    return dress_button(gtk_toggle_button_new(), label, "chip");
}

GtkWidget *adj_part_icon_button(const char *icon, const char *name)
{
    GtkWidget *button = gtk_button_new_from_icon_name(icon);

    gtk_widget_set_focus_on_click(button, FALSE);
    adj_part_tip(button, name);
    adj_part_name(button, name);
    return button;
}

void adj_part_name(GtkWidget *widget, const char *name)
{
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

/* For a widget that is visible, even one in no window, GTK stops to ask the display where the pointer is. */
void adj_part_tip(GtkWidget *widget, const char *text)
{
    gboolean can_hide = gtk_widget_get_visible(widget) && gtk_widget_get_root(widget) == NULL;

    if (g_strcmp0(gtk_widget_get_tooltip_text(widget), text) == 0)
        return;
    if (can_hide)
        gtk_widget_set_visible(widget, FALSE);
    gtk_widget_set_tooltip_text(widget, text);
    if (can_hide)
        gtk_widget_set_visible(widget, TRUE);
}

void adj_part_style(GtkWidget *widget, const char *style, gboolean on)
{
    if (on)
        gtk_widget_add_css_class(widget, style);
    else
        gtk_widget_remove_css_class(widget, style);
}

void adj_part_say(GtkLabel *label, const char *text)
{
    gtk_label_set_text(label, text != NULL ? text : "");
    if (gtk_label_get_wrap(label))
        limit_wrapping(label);
    gtk_widget_set_visible(GTK_WIDGET(label), text != NULL && text[0] != '\0');
}

void adj_part_empty(GtkWidget *box)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(box)) != NULL;)
        gtk_widget_unparent(child);
    /* A box that is hidden would otherwise keep its old size. */
    gtk_widget_queue_resize(box);
}

gboolean adj_part_focus_in_order(GtkWidget *widget, GtkDirectionType direction)
{
    gboolean backward =
        direction == GTK_DIR_TAB_BACKWARD || direction == GTK_DIR_UP || direction == GTK_DIR_LEFT;
    GtkWidget *child = gtk_widget_get_focus_child(widget);

    if (child == NULL)
        child = backward ? gtk_widget_get_last_child(widget) : gtk_widget_get_first_child(widget);
    while (child != NULL && !(gtk_widget_get_mapped(child) && gtk_widget_child_focus(child, direction)))
        child = backward ? gtk_widget_get_prev_sibling(child) : gtk_widget_get_next_sibling(child);
    return child != NULL;
}

void adj_part_class_set_home(GtkWidgetClass *widget_class, gboolean (*grab_focus)(GtkWidget *widget))
{
    widget_class->grab_focus = grab_focus;
    widget_class->focus = adj_part_focus_in_order;
}

void adj_part_name_menu(GtkMenuButton *menu, const char *name)
{
    GtkWidget *button = gtk_widget_get_first_child(GTK_WIDGET(menu));

    adj_part_name(GTK_WIDGET(menu), name);
    adj_part_name(button, name);
    gtk_widget_set_focus_on_click(button, FALSE);
}

void adj_part_add_menu_item(GMenu *menu, const char *label, const char *action, GVariant *target)
{
    g_auto(GStrv) pieces = g_strsplit(label, "_", -1);
    g_autofree char *literal = g_strjoinv("__", pieces);
    g_autoptr(GMenuItem) item = g_menu_item_new(literal, NULL);

    g_menu_item_set_action_and_target_value(item, action, target);
    g_menu_append_item(menu, item);
}

static void watch_for_keys_taken_back(GtkPopover *popover);

static gboolean close_again(gpointer popover)
{
    GtkRoot *root = gtk_widget_get_root(popover);
    GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;

    if (focus && !gtk_widget_get_visible(popover) &&
        gtk_widget_is_ancestor(focus, gtk_widget_get_parent(popover))) {
        g_signal_handlers_block_by_func(popover, watch_for_keys_taken_back, NULL);
        g_signal_emit_by_name(popover, "closed");
        g_signal_handlers_unblock_by_func(popover, watch_for_keys_taken_back, NULL);
    }
    return G_SOURCE_REMOVE;
}

static void watch_for_keys_taken_back(GtkPopover *popover)
{
    g_idle_add_full(G_PRIORITY_HIGH, close_again, g_object_ref(popover), g_object_unref);
}

void adj_part_let_keys_go(GtkPopover *popover)
{
    g_signal_connect(popover, "closed", G_CALLBACK(watch_for_keys_taken_back), NULL);
}
