/* The objectives, to name, award, revise and strike out, with each side's points. Every edit is an order. */
#pragma once

#include <adwaita.h>

#include "game/game.h"

#define ADJ_TYPE_OBJECTIVES_VIEW (adj_objectives_view_get_type())
G_DECLARE_FINAL_TYPE(AdjObjectivesView, adj_objectives_view, ADJ, OBJECTIVES_VIEW, AdwBin)

/* It borrows the game, and does not watch it: call this again after a change from elsewhere. */
void adj_objectives_view_show(AdjObjectivesView *self, AdjGame *game);
