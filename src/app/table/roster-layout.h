/* Lays out a roster row's three children: its name at the start, its badges, and its stands at the end. The
 * badges go between the other two where there is room, and otherwise on a second line. */
#pragma once

#include <gtk/gtk.h>

GtkLayoutManager *adj_roster_layout_new(void);
