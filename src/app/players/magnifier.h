/* Shows its child as large as there is room for, since nobody scrolls a screen across the table. It never
 * shows it smaller than life.
 *
 * Property: lines (double), how many lines of text its height holds at the greatest size. */
#pragma once

#include <adwaita.h>

#define ADJ_TYPE_MAGNIFIER (adj_magnifier_get_type())
G_DECLARE_FINAL_TYPE(AdjMagnifier, adj_magnifier, ADJ, MAGNIFIER, AdwBin)
