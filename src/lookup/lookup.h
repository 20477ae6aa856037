/* What the charts in force have to say to a few typed words: "carbine 5.5", "flank", "cav move".
 *
 * It is plain data for a view to lay out. Its texts are translated and belong to it; its headings and cells
 * belong to the charts, which it keeps alive. */
#pragma once

#include "charts/marks.h"
#include "engine/system.h"

typedef struct {
    const AdjHeading *row; /* of the chart of bands */
    const AdjCell *cell;   /* its limit */
    AdjFraction limit;     /* on the table */
    AdjBandEffect effect;
} AdjLookupBand;

typedef struct {
    const AdjHeading *row;
    GArray *bands;              /* AdjLookupBand, nearest first; never empty */
    const AdjLookupBand *there; /* the one that holds the distance; NULL beyond range, or with none */
    gboolean matches;
    AdjSource source;
    char *sources;
} AdjLookupWeapon;

/* How far one kind of troops goes. */
typedef struct {
    const AdjHeading *row;
    const AdjCell *cell;
    GArray *moves; /* AdjLookupMove, one for each ground */
} AdjLookupRate;

typedef struct {
    AdjFraction length;
    AdjSource source; /* a stand-in if it rests on any */
} AdjLookupMove;

/* One kind of move. */
typedef struct {
    char *title;
    GPtrArray *grounds; /* their labels, open ground first */
    GPtrArray *rates;   /* AdjLookupRate */
    GPtrArray *cells;   /* every AdjCell that it rests on */
    char *sources;
} AdjLookupPace;

/* A modifier, another row of a chart, a phase or an optional rule. */
typedef struct {
    char *title;
    char *value;    /* "+2≈", "On"; or NULL */
    AdjValue plain; /* the same, for a script */
    char *detail;   /* when it applies, what it says, or its several values; or NULL */
    AdjSource source;
    char *sources;     /* or NULL, for what has no values */
    GPtrArray *cells;  /* AdjCell */
    const char *place; /* the id of its value or chart; NULL for an optional rule */
} AdjLookupNote;

/* The notes from one chart, or the optional rules. */
typedef struct {
    char *title;
    const char *help; /* or NULL */
    GPtrArray *notes; /* AdjLookupNote; never empty */
} AdjLookupTopic;

/* The modifiers of fire, of morale or of close action. */
typedef struct {
    const char *title;
    GPtrArray *topics; /* AdjLookupTopic; never empty */
} AdjLookupGroup;

typedef struct {
    AdjCharts *charts;
    AdjMeasure measure;
    char *summary;
    char *refusal;     /* why the distance typed is left out; or NULL */
    AdjValue distance; /* to be marked on the ruler; or ADJ_NONE */
    /* The distance is also a gun's name, as 3″ is, so the answer does not rest on it. */
    gboolean distance_is_a_name;

    const AdjLookupWeapon *best; /* the weapon that was meant, or NULL */
    GPtrArray *weapons;          /* AdjLookupWeapon: none, or all of them with the matches first */
    GPtrArray *paces;            /* AdjLookupPace */
    gboolean paces_are_aside;    /* movement was not asked for by name, so the topics come first */
    GPtrArray *topics;           /* AdjLookupTopic */
    GArray *groups;              /* AdjLookupGroup; empty unless nothing was typed */
} AdjLookup;

/* With no words it gives the weapons, the modifiers, movement and the sequence of play. A bare number is in
 * the measure shown, unless the rules are played on a grid. */
AdjLookup *adj_lookup(const AdjContext *context, const char *text);
void adj_lookup_free(AdjLookup *lookup);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AdjLookup, adj_lookup_free)

gboolean adj_lookup_is_empty(const AdjLookup *lookup);
/* Whether it answers what one weapon does at one distance. */
gboolean adj_lookup_is_a_shot(const AdjLookup *lookup);

/* The caller frees each of these. "Long · 2 dice≈" or "Out of range", for a lookup with a distance. */
char *adj_lookup_reading(const AdjLookupWeapon *weapon);
/* The text, marked if it is a stand-in. */
char *adj_marked(const char *text, AdjSource source);
/* Of an array of AdjCell: a stand-in if any is, and otherwise the user's if any is. */
AdjSource adj_cells_source(const GPtrArray *cells);
