/* The Supply page: the sides' ammunition, stragglers and trains, with what can be done about each. A remedy
 * that needs a roll or a decision activates `game.table`, where its prompt is. */
#pragma once

#include <adwaita.h>

#include "session/order/pending.h"

#define ADJ_TYPE_SUPPLY_PAGE (adj_supply_page_get_type())
G_DECLARE_FINAL_TYPE(AdjSupplyPage, adj_supply_page, ADJ, SUPPLY_PAGE, AdwBin)

/* It borrows the pending order. */
AdjSupplyPage *adj_supply_page_new(AdjPending *pending);
/* Call it whenever the page comes into sight, and after each change while it is there. */
void adj_supply_page_refresh(AdjSupplyPage *self);
