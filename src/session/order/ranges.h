/* A ruling's ruler in words and proportions. Its bands are equally wide, so that the shortest can be read and
 * hit. */
#pragma once

#include "charts/measure.h"
#include "engine/resolve/ruling.h"

typedef struct {
    char *name;
    char *limit_text; /* "" when the name says it */
    AdjFraction limit;
    double start;  /* the limit of the band before */
    double length; /* from there to its own */
} AdjRangeBand;

typedef struct {
    GArray *bands;      /* AdjRangeBand, rising */
    AdjMeasure measure; /* that is shown */
    gboolean has_distance;
    guint marked; /* the band that holds the distance; past the last when it is out of range, or there is none
                   */
    double into;  /* how far into that band it is, from 0 to 1 */
    char *tip;
    char *description; /* for a screen reader: a line for each band */
} AdjRanges;

AdjRanges *adj_ranges_new(const AdjContext *context, const AdjRuler *ruler);
void adj_ranges_free(AdjRanges *ranges);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AdjRanges, adj_ranges_free)

/* The distance, as it would be typed, at a place from 0 at the muzzle to 1 at the far end. There must be
 * bands. The caller frees it. */
char *adj_ranges_distance_at(const AdjRanges *ranges, double along);
