/* The side panel of the Armies page: the fields that the sheet has no column for, of everything chosen. */
#pragma once

#include <adwaita.h>

#include "app/army/sheet.h"

#define ADJ_TYPE_DETAILS (adj_details_get_type())
G_DECLARE_FINAL_TYPE(AdjDetails, adj_details, ADJ, DETAILS, AdwBin)

/* It borrows both, and follows the sheet from then on. */
void adj_details_follow(AdjDetails *self, AdjGame *game, AdjSheet *sheet);
/* Gives the order for anything typed. */
void adj_details_settle(AdjDetails *self);
