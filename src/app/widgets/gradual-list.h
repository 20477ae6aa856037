/* A list view makes some two hundred rows at once, however few are in sight. Given its model through one of
 * these, it makes a screenful for the next frame, and the rest over the frames that follow. */
#pragma once

#include <gtk/gtk.h>

/* Gives the list a model, from which no row can be selected. */
void adj_gradual_list_set_model(GtkListView *list, GListModel *model);
/* Goes back to the first screenful. It is for a model that is about to change throughout. */
void adj_gradual_list_restart(GtkListView *list);
