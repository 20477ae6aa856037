/* A formation's column on its card: the regiments one behind another, front first, with buttons that move
 * each forward or back. It is hidden when there is no column. */
#pragma once

#include <gtk/gtk.h>

#include "engine/army/view.h"
#include "game/game.h"

#define ADJ_TYPE_RANKS_VIEW (adj_ranks_view_get_type())
G_DECLARE_FINAL_TYPE(AdjRanksView, adj_ranks_view, ADJ, RANKS_VIEW, GtkBox)

/* It borrows the game, and does not keep the view. */
void adj_ranks_view_show(AdjRanksView *self, AdjGame *game, const AdjView *view);
