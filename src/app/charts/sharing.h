/* The umpire's charts as a whole: exporting them, importing a club-mate's, bringing them into a game that
 * lacks some, and saying so when his stored file would not do. */
#pragma once

#include <gtk/gtk.h>

#include "session/charts/reference.h"

#define ADJ_TYPE_SHARING (adj_sharing_get_type())
G_DECLARE_FINAL_TYPE(AdjSharing, adj_sharing, ADJ, SHARING, GtkBox)

GtkWidget *adj_sharing_new(AdjReference *reference);
/* What its buttons do once a file is chosen. An import shows what would change, and waits for his word. */
void adj_sharing_export(GtkWidget *sharing, const char *path);
void adj_sharing_import(GtkWidget *sharing, const char *path);
