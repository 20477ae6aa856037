/* The manual in a window: its pages or the results of a search, beside the page being read. */
#pragma once

#include <adwaita.h>

#include "manual/manual.h"

#define ADJ_TYPE_HELP_WINDOW (adj_help_window_get_type())
G_DECLARE_FINAL_TYPE(AdjHelpWindow, adj_help_window, ADJ, HELP_WINDOW, AdwWindow)

/* Presents the program's one help window, at that address in the manual: "orders.md#the-apps-dice". */
AdjHelpWindow *adj_help_window_present(const char *address);
AdjBookmark adj_help_window_get_place(AdjHelpWindow *self);

/* Gives a class of windows F1 and the action `win.help`, which open the help for what the window shows. */
void adj_help_install(GtkWidgetClass *window_class);
