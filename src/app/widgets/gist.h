/* An entry in a few lines, with each unit's label set apart from its name. */
#pragma once

#include <gtk/gtk.h>

typedef enum { ADJ_GIST_WRAPS, ADJ_GIST_IS_CUT } AdjGistFit;

/* Fills a vertical box with the lines, which are AdjGistLine. A box keeps to one fit. */
void adj_gist_show(GtkWidget *box, const GArray *lines, AdjGistFit fit);
