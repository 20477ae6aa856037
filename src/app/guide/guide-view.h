/* The part of Lookup that leads the umpire through his book, the most used stand-ins first, beside the list
 * of his books. */
#pragma once

#include <adwaita.h>

#include "session/charts/reference.h"

#define ADJ_TYPE_GUIDE_VIEW (adj_guide_view_get_type())
G_DECLARE_FINAL_TYPE(AdjGuideView, adj_guide_view, ADJ, GUIDE_VIEW, AdwBin)

GtkWidget *adj_guide_view_new(AdjReference *reference);
