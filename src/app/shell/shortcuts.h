/* The window that lists every key. */
#pragma once

#include <adwaita.h>

void adj_shortcuts_show(GtkWidget *owner);
