/* A button that opens a search entry over a list. Only the rows in sight are worded, so the list may hold
 * thousands.
 *
 * Signal: closed. */
#pragma once

#include <adwaita.h>

#include "model/value.h"
#include "session/chooser-row.h"

#define ADJ_TYPE_CHOOSER (adj_chooser_get_type())
G_DECLARE_FINAL_TYPE(AdjChooser, adj_chooser, ADJ, CHOOSER, AdwBin)

typedef struct {
    /* The AdjValue that match, best first. The chooser frees the array. */
    GArray *(*search)(gpointer data, const char *text);
    AdjChooserRow (*describe)(gpointer data, AdjValue item);
    void (*choose)(gpointer data, AdjValue item);
    /* Adds to what is chosen, or takes from it; NULL when there can be only one. */
    void (*toggle)(gpointer data, AdjValue item);
} AdjChooserSource;

/* `name` is its accessible name. It borrows `source` and `data`. */
GtkWidget *adj_chooser_new(const char *name, const AdjChooserSource *source, gpointer data);
/* What the button says, as Pango markup; it is dimmed while it only invites a choice. */
void adj_chooser_set_markup(AdjChooser *self, const char *markup, gboolean chosen);
/* The same for plain text. */
void adj_chooser_set_text(AdjChooser *self, const char *text, gboolean chosen);
/* Gives it another accessible name, and has a screen reader say what is chosen. */
void adj_chooser_set_name(AdjChooser *self, const char *name, const char *chosen);
/* From now on, a letter that is typed on the button opens the search with that letter. */
void adj_chooser_search_on_typing(AdjChooser *self);
