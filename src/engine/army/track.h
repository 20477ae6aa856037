/* A loss track, as plain data for the window and for paper. */
#pragma once

#include <glib.h>

/* A stretch of a loss track at which a unit fights alike. */
typedef struct {
    char *label; /* translated: "AB" */
    int least;   /* the least strength that has it */
} AdjTrackLevel;

/* A box for each point of full strength, marked off from the strong end: first the lost, then the straggling.
 * A unit whose rules keep no such track has no boxes. */
typedef struct {
    int boxes;
    int lost;
    int straggling;
    int wrecked_at; /* the marks that wreck it; 0 if none do */
    GArray *levels; /* AdjTrackLevel, strongest first */
} AdjTrack;

typedef struct {
    int strength; /* of a unit whose first unmarked box this is */
    gboolean is_lost;
    gboolean is_straggling;
    gboolean wrecks;            /* marking it wrecks the unit */
    const AdjTrackLevel *level; /* or NULL */
    int run; /* the boxes that its level has on its line, if it is the first of them; else 0 */
} AdjTrackBox;

/* Counting from 0 at the strong end, with the boxes set out so many across. */
AdjTrackBox adj_track_box(const AdjTrack *track, int index, int across);
/* The level of a track at a strength, or NULL. */
const AdjTrackLevel *adj_track_level(const AdjTrack *track, int strength);
/* The unmarked boxes. */
int adj_track_left(const AdjTrack *track);
/* The whole track in words. The caller frees it. */
char *adj_track_describe(const AdjTrack *track);
