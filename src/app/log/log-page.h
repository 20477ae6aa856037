/* The Log: every entry with its working and dice, a search, undo back to any point, and the plot of each
 * side's strength. */
#pragma once

#include <adwaita.h>

#include "game/game.h"

#define ADJ_TYPE_LOG_PAGE (adj_log_page_get_type())
G_DECLARE_FINAL_TYPE(AdjLogPage, adj_log_page, ADJ, LOG_PAGE, AdwBin)

/* It borrows the game. gtk_widget_grab_focus() on it focuses the search. */
AdjLogPage *adj_log_page_new(AdjGame *game);
/* `ruling` has just been applied. */
void adj_log_page_refresh(AdjLogPage *self, const AdjRuling *ruling);
/* Offers to mend the chosen entry. */
void adj_log_page_mend(AdjLogPage *self);
