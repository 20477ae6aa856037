/* Lookup with no game: the page under a header in which the rules and the scale are chosen. Its way back is
 * the action win.back. */
#pragma once

#include <adwaita.h>

#define ADJ_TYPE_LOOKUP_SCREEN (adj_lookup_screen_get_type())
G_DECLARE_FINAL_TYPE(AdjLookupScreen, adj_lookup_screen, ADJ, LOOKUP_SCREEN, AdwBin)

GtkWidget *adj_lookup_screen_new(void);
/* Shows the search, with the cursor in its box. */
void adj_lookup_screen_search(AdjLookupScreen *self);
