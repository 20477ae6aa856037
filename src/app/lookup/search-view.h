/* The part of Lookup where a weapon, a distance or a word is typed, and the charts answer at each key. */
#pragma once

#include <adwaita.h>

#include "session/charts/reference.h"

#define ADJ_TYPE_SEARCH_VIEW (adj_search_view_get_type())
G_DECLARE_FINAL_TYPE(AdjSearchView, adj_search_view, ADJ, SEARCH_VIEW, AdwBin)

GtkWidget *adj_search_view_new(AdjReference *reference);
