/* The layout of a chart as a table: which heading, limit, value or condition stands where. */
#pragma once

#include "session/charts/places.h"

typedef enum { ADJ_SPOT_HEADING, ADJ_SPOT_CELL, ADJ_SPOT_DETAIL } AdjSpotKind;

/* A spot names its place by interned ids, so it outlives the charts that it was made from. */
typedef struct {
    AdjSpotKind kind;
    const char *row;    /* or NULL */
    const char *column; /* or NULL */
    int x;
    int y;
} AdjSpot;

/* Every AdjSpot in reading order. A detail is a modifier's conditions, or whom a situation word is about. The
 * caller frees the array. */
GArray *adj_spots_lay_out(const AdjChart *chart);
gboolean adj_spots_equal(const GArray *a, const GArray *b);

/* Each gives a spot's index, or -1. */
int adj_spots_find(const GArray *spots, AdjSpotKind kind, const char *row, const char *column);
/* The nearest in a straight line, one of `dx` and `dy` being 0. */
int adj_spots_beside(const GArray *spots, int from, int dx, int dy);
/* The next or previous that Tab stops at: values alone, unless the chart has none. `from` may be -1. */
int adj_spots_next(const GArray *spots, int from, int step);
/* The first value, failing that the first limit or heading. */
int adj_spots_first(const GArray *spots);
