/* What Supply says of its nodes, and of a remedy once it is given. The caller frees what is not const. */
#pragma once

#include "engine/army/supply.h"
#include "session/order/pending.h"

const char *adj_supply_name(const AdjState *state, const AdjSupplyNode *node);
/* "Half", or what the system says instead; NULL for a node that carries none. */
char *adj_supply_amount(const AdjSupplyNode *node);
/* "Resupply: 7th Louisiana". It says whom it is for, since many nodes have the same remedies. */
char *adj_supply_remedy_name(const AdjRemedy *remedy, const char *whom);
/* "3 in need"; NULL for none. */
char *adj_supply_need(guint n_in_need);
/* Gives a remedy's order, and returns what came of it. NULL when it is left pending, for a roll or another
 * part. */
char *adj_supply_give(AdjPending *pending, const char *order);
