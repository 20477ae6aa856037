/* Which page of the manual suits what a window shows. A topic is an address in the manual: "window.md#log".
 */
#pragma once

#include <gtk/gtk.h>

/* Says what F1 opens while the widget is in sight, unless a part of it has a topic of its own. */
void adj_help_set_topic(GtkWidget *widget, const char *address);
/* The topic of the innermost part in sight that has one. The caller frees it. */
char *adj_help_topic(GtkWidget *window);
