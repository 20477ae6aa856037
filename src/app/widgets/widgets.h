/* Small widgets that the pages share, beside those of order/parts.h. All text is taken as it stands, never as
 * markup. */
#pragma once

#include <adwaita.h>

#include "app/widgets/parts.h"

/* An AdwActionRow. `subtitle` may be NULL. */
GtkWidget *adj_plain_row_new(const char *title, const char *subtitle);
/* Puts a control at the end of an AdwActionRow, named after it; a click on the row works it. */
void adj_row_add_control(GtkWidget *row, GtkWidget *control);

void adj_list_box_empty(GtkListBox *list);

/* Of the widget's text, in pixels. */
int adj_widget_line_height(GtkWidget *widget);
/* The size of the widget's font, in pixels. */
double adj_widget_em(GtkWidget *widget);
/* A named colour of the style in force; the widget's text colour when `name` is NULL. */
GdkRGBA adj_widget_color(GtkWidget *widget, const char *name);
