/* A unit or formation as plain data to draw or print, whichever system it belongs to. */
#pragma once

#include "engine/army/track.h"
#include "engine/context.h"

typedef enum { ADJ_TONE_PLAIN, ADJ_TONE_GOOD, ADJ_TONE_CAUTION, ADJ_TONE_DANGER } AdjTone;

/* The figures that a stand began with. One with none present or straggling is lost. */
typedef struct {
    int present;
    int straggling;
    int lost;
} AdjStand;

typedef struct {
    const char *status; /* its word in JSON's status[], or NULL for one that is only drawn */
    char *label;        /* translated, and short */
    AdjTone tone;
} AdjBadge;

/* So many left out of so many: actions, ammunition. */
typedef struct {
    const char *id;
    const char *label; /* translated */
    AdjFraction left;
    AdjFraction full;
} AdjGauge;

/* Something that a system keeps in writing about a record, such as an order sent to it. */
typedef struct {
    char *title;  /* translated */
    char *text;   /* the user's own, or NULL */
    char *detail; /* translated, or NULL */
    char *state;  /* translated, and short */
    AdjTone tone;
} AdjNote;

typedef struct {
    AdjTrack track;
    GArray *stands; /* AdjStand */
    GArray *badges; /* AdjBadge, the gravest first; a unit in good order with nothing amiss has none */
    GArray *gauges; /* AdjGauge */
    GArray *notes;  /* AdjNote; a side's include those of everything in it */
    char *strength; /* translated: "5 of 7 figures, 2 straggling"; or NULL */
    int guns;       /* those left */
    AdjValue ranks; /* of a formation in column: a list of its units, front first; otherwise ADJ_NONE */
    char *reorder;  /* with those: an order that, followed by the units joined with +, rearranges them */
    int rank;       /* of a unit in such a column: 1 for the front; otherwise 0 */
} AdjView;

AdjView *adj_view_new(const AdjContext *context, const AdjRecord *record);
void adj_view_free(AdjView *view);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AdjView, adj_view_free)

/* For rule systems. It copies the label. */
void adj_view_add_level(AdjView *view, const char *label, int least);
/* It takes the label. */
void adj_view_add_badge(AdjView *view, const char *status, AdjTone tone, char *label);
/* The label of the chart row that a field names, unless that is the chart's first: the ordinary case. */
void adj_view_add_row_badge(AdjView *view, const AdjContext *context, const AdjRecord *record, guint field,
                            AdjTone tone);
/* A badge with a copy of the label, if it applies. */
void adj_view_badge_if(AdjView *view, gboolean applies, const char *status, AdjTone tone, const char *label);
/* It takes the note's strings. */
void adj_view_add_note(AdjView *view, AdjNote note);
