/* Filling a box again without making again the children that are to stay: making a label and measuring its
 * text is most of what a keystroke or an action costs. Each child has a key, which must say all about it that
 * the caller does not bring up to date. */
#pragma once

#include <gtk/gtk.h>

/* Start one as `{box}`, with a GtkBox, an AdjWrap or a GtkListBox. */
typedef struct {
    GtkWidget *box;
    GtkWidget *last; /* of those kept or added so far */
    /* What is not wanted now waits hidden for a later filling. The caller hides no child itself. Not for a
     * GtkListBox. */
    gboolean keeps_spares;
} AdjBoxFiller;

/* The next child that has this key, or NULL. Those that it passes over are removed, or stay as spares. */
GtkWidget *adj_box_filler_keep(AdjBoxFiller *filler, const char *key);
/* Returns the child. */
GtkWidget *adj_box_filler_add(AdjBoxFiller *filler, const char *key, GtkWidget *child);
/* Removes what is left over, or hides it. */
void adj_box_filler_end(AdjBoxFiller *filler);
