/* One side's column on the Supply page. */
#pragma once

#include <gtk/gtk.h>

#include "session/supply/supply-model.h"

#define ADJ_TYPE_SUPPLY_COLUMN (adj_supply_column_get_type())
G_DECLARE_FINAL_TYPE(AdjSupplyColumn, adj_supply_column, ADJ, SUPPLY_COLUMN, GtkBox)

/* Call it after each update of the model, always with the same side. It borrows the context. */
void adj_supply_column_show(AdjSupplyColumn *self, const AdjContext *context, const AdjSupplySide *side);
/* Before its lines change throughout. */
void adj_supply_column_rewind(AdjSupplyColumn *self);
