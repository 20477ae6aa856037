/* The part of Lookup that lists the stand-ins that are left, the most used first, to be corrected or
 * confirmed one after another. */
#pragma once

#include <adwaita.h>

#include "session/charts/reference.h"

#define ADJ_TYPE_STAND_INS_VIEW (adj_stand_ins_view_get_type())
G_DECLARE_FINAL_TYPE(AdjStandInsView, adj_stand_ins_view, ADJ, STAND_INS_VIEW, AdwBin)

GtkWidget *adj_stand_ins_view_new(AdjReference *reference);
