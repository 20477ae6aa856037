/* Bringing stragglers back: a brigade is marked in its movement phase, and rolls in its rally phase. */
#pragma once

#include "systems/cwb/unit.h"

/* Whether stragglers eliminated it, and enough of them are left for it to come back. */
gboolean cwb_can_come_back(const AdjCharts *charts, const AdjRecord *unit);
/* What the books show that keeps it from being marked now, or ADJ_NO_MESSAGE. */
AdjMessage cwb_cannot_mark(const AdjContext *context, const AdjRecord *unit);
