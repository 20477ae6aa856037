/* A new game made from an old one: the same battle again, or its next day. The old game is only read. */
#pragma once

#include "files/charts/own-charts.h"
#include "game/overnight.h"

typedef struct {
    const char *name;               /* NULL for the old one's, with the day's number if it is the next */
    const AdjOwnCharts *own_charts; /* the umpire's own charts, or NULL for ours */
    AdjNight night;                 /* this and the time serve the next day alone */
    const char *time;               /* as typed; NULL for the time at which the old game began */
    const char *book;               /* the name of one of his books, or a file; NULL for the old game's */
} AdjSequel;

/* Each gives a mustered setup, with its notices, and writes nothing. Objectives are kept, unawarded. */

/* From the state at which play began. Units that were added later arrive on the turn that they did. */
AdjSetup *adj_sequel_again(const AdjContext *old, const AdjSequel *sequel, GError **error);
AdjSetup *adj_sequel_next_day(const AdjContext *old, const AdjSequel *sequel, GError **error);
