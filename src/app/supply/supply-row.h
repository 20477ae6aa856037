/* One line of the Supply page, joined by drawn lines to the one that serves it. A remedy's button activates
 * `supply.give` with its order. */
#pragma once

#include <gtk/gtk.h>

#include "session/supply/supply-model.h"

#define ADJ_TYPE_SUPPLY_ROW (adj_supply_row_get_type())
G_DECLARE_FINAL_TYPE(AdjSupplyRow, adj_supply_row, ADJ, SUPPLY_ROW, GtkBox)

/* It borrows the line, which may be NULL. */
void adj_supply_row_set_line(AdjSupplyRow *self, const AdjSupplyLine *line);
/* Shows the line as it now is. */
void adj_supply_row_refresh(AdjSupplyRow *self, const AdjState *state);
