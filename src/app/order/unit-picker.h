/* Chooses the units or formations for one place in the pending order. */
#pragma once

#include <adwaita.h>

#include "session/order/blank.h"

#define ADJ_TYPE_UNIT_PICKER (adj_unit_picker_get_type())
G_DECLARE_FINAL_TYPE(AdjUnitPicker, adj_unit_picker, ADJ, UNIT_PICKER, AdwBin)

GtkWidget *adj_unit_picker_new(AdjPending *pending, const AdjBlank *place);
/* Shows what the order now holds. */
void adj_unit_picker_refresh(AdjUnitPicker *self);
