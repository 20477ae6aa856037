/* What follows from a unit's books: its fire level, whether it is wrecked, and the time of day. */
#pragma once

#include "systems/cwb/cwb.h"

/* The row of the chart `levels` for so many points in the ranks; NULL for none. `own` is the unit's
 * CWB_LEVELS. */
const AdjHeading *cwb_level_for(const AdjCharts *charts, AdjValue own, int in_the_ranks);
const AdjHeading *cwb_level_of(const AdjCharts *charts, const AdjRecord *brigade);

/* The casualties and stragglers that together wreck it; 0 for what is never wrecked. */
int cwb_wreck_limit(const AdjCharts *charts, const AdjRecord *unit);
/* An eliminated brigade counts as wrecked. */
gboolean cwb_is_wrecked(const AdjCharts *charts, const AdjRecord *unit);

typedef struct {
    int brigades;
    int wrecked;
    int limit; /* at least 1 */
} CwbDivision;

CwbDivision cwb_division(const AdjContext *context, const AdjRecord *division);
/* FALSE for NULL. */
gboolean cwb_division_is_wrecked(const AdjContext *context, const AdjRecord *division);

/* `game` is the game's record, or a draft of it. */
gboolean cwb_is_night(const AdjRecord *game);
/* Whether that was a night turn. 0 is the present one. */
gboolean cwb_was_night(const AdjContext *context, int turn);

/* Compares two units by their places on the roster, to settle what the order of naming must not. */
int cwb_by_roster(AdjKey one, AdjKey other);

/* Gives up whatever the unit had by staying where it was. */
void cwb_leave_hex(AdjRun *run, AdjKey unit);
