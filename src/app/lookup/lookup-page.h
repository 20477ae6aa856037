/* Lookup: a switcher over the parts that are about the rules rather than the battle, each built when first
 * shown. A part reaches the others through two actions:
 *
 *   lookup.show-chart  a chart's id or a value's id
 *   lookup.what-if     a weapon's row name, and perhaps a space and a distance: "carbine 5.5"
 *
 * The page emits "leave" on Escape, or the action lookup.leave. */
#pragma once

#include <adwaita.h>

#include "session/charts/reference.h"

#define ADJ_TYPE_LOOKUP_PAGE (adj_lookup_page_get_type())
G_DECLARE_FINAL_TYPE(AdjLookupPage, adj_lookup_page, ADJ, LOOKUP_PAGE, AdwBin)

AdjLookupPage *adj_lookup_page_new(AdjReference *reference);
/* Shows the search, with the cursor in its box. */
void adj_lookup_page_search(AdjLookupPage *self);
