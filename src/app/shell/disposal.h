/* GTK holds on to widgets that had the focus or the pointer, so they may outlive their page and what it
 * borrows. */
#pragma once

#include <gtk/gtk.h>

/* Calls `dispose`, which lets go of the widget's children, and then disposes of any that are still held. */
void adj_widget_dispose_whole(GtkWidget *widget, GObjectFinalizeFunc dispose);
