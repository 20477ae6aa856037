/* The Armies page, where the roster and the battle are edited. Each edit is an order, so it is saved at once
 * and can be undone. */
#pragma once

#include <adwaita.h>

#include "game/game.h"

#define ADJ_TYPE_ARMY_PAGE (adj_army_page_get_type())
G_DECLARE_FINAL_TYPE(AdjArmyPage, adj_army_page, ADJ, ARMY_PAGE, AdwBin)

/* It borrows the game, and watches it. */
AdjArmyPage *adj_army_page_new(AdjGame *game);
/* Gives the order for anything that has been typed and not yet left. FALSE when the sheet refuses it. */
gboolean adj_army_page_settle(AdjArmyPage *self);
void adj_army_page_search(AdjArmyPage *self);
