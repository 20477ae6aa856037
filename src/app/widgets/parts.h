/* The small widgets from which the generated parts of the order's views are made. */
#pragma once

#include <gtk/gtk.h>

#define ADJ_UI(file) "/org/adjutant/Adjutant/ui/" file

/* Plain text, aligned to the start. `style` is a style class, or NULL. */
GtkWidget *adj_part_label(const char *text, const char *style);
/* The same, but it gives way with an ellipsis when there is no room. */
GtkWidget *adj_part_short_label(const char *text, const char *style);
/* The same, but it wraps. */
GtkWidget *adj_part_paragraph(const char *text, const char *style);

/* A click on any of these leaves the focus in the order line. */
GtkWidget *adj_part_button(const char *label, const char *style);
GtkWidget *adj_part_icon_button(const char *icon, const char *name);
GtkWidget *adj_part_chip(const char *label);

/* Sets the accessible name. */
void adj_part_name(GtkWidget *widget, const char *name);
/* Sets the tooltip; NULL for none. */
void adj_part_tip(GtkWidget *widget, const char *text);
void adj_part_style(GtkWidget *widget, const char *style, gboolean on);
/* Sets a label's text, and hides it when that is NULL or empty. */
void adj_part_say(GtkLabel *label, const char *text);
/* Removes every child of a GtkBox or AdjWrap. */
void adj_part_empty(GtkWidget *box);

/* For a container whose gtk_widget_grab_focus() chooses a place within it. GTK would send Tab there too, past
 * all that comes before, so this also has Tab go through the children in order. */
void adj_part_class_set_home(GtkWidgetClass *widget_class, gboolean (*grab_focus)(GtkWidget *widget));
/* Moves the focus through the children in their order. GTK goes by their places, and so passes over one that
 * has not been laid out yet. */
gboolean adj_part_focus_in_order(GtkWidget *widget, GtkDirectionType direction);

/* Names a menu button and the button inside it, which is the one that takes clicks and the focus. */
void adj_part_name_menu(GtkMenuButton *menu, const char *name);
/* The label is plain text, with no mnemonic. */
void adj_part_add_menu_item(GMenu *menu, const char *label, const char *action, GVariant *target);

/* For a popover whose `closed` handlers pass the keys on. Newer GTK then takes them back for the popover's
 * parent; when it has, the signal is given again, before any further key is read. */
void adj_part_let_keys_go(GtkPopover *popover);
