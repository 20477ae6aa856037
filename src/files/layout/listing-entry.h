/* One unit, leader or heading of an army list, and its place among the rest. */
#pragma once

#include "files/layout/listing-line.h"
#include "files/layout/listing-markup.h"

typedef enum {
    ADJ_ENTRY_UNDECIDED,
    ADJ_ENTRY_UNIT, /* or a leader or train */
    ADJ_ENTRY_HEADING,
    ADJ_ENTRY_TOTAL,
    ADJ_ENTRY_REMARK,
} AdjListingRole;

/* A reading that the list does not spell out. The umpire is told of it, or asked. */
typedef enum {
    ADJ_GUESS_NONE,
    ADJ_GUESS_SIDE,      /* a bare name is a side */
    ADJ_GUESS_UNIT,      /* a "brigade" is a regiment */
    ADJ_GUESS_COMMANDER, /* a bare name commands the formation above it */
    ADJ_DOUBT_NAME,      /* a bare name is a commander, or a unit that lacks its size */
    ADJ_DOUBT_ARTILLERY, /* it is of the formation above it, or of the next one up */
} AdjListingGuess;

typedef struct AdjListingEntry AdjListingEntry;
struct AdjListingEntry {
    AdjListed *listed;
    guint row; /* of the sheet */
    AdjDepth depth;
    gboolean follows_gap;
    guint64 size; /* the number that a total would add up, or 0 */
    AdjListingRole role;
    gboolean is_in_columns; /* its details stand under headers */
    int name_column;        /* if so; -1 if it has no name */
    int level; /* of a heading: an AdjLevel, or ADJ_NO_LEVEL while in doubt or if it makes no formation */

    /* The rest is set by adj_listing_chain(). */
    AdjListingEntry *parent; /* the heading above it, or NULL */
    guint n_units;           /* under a heading, however far */
    guint n_leaders;
    guint64 sum;        /* of the units' sizes */
    gboolean disagrees; /* its size is a total, and not that of the units */

    AdjListingGuess guess;
    const AdjListingEntry *nearest; /* with a doubt, the heading that it may belong to */

    gboolean shares_out_artillery; /* a formation directly under this one has some */
    AdjListingEntry *first_child;
    AdjListingEntry *first_heading;
    int highest_below;
};

typedef struct {
    gboolean needs_sizes;          /* the rules do not take a unit without one */
    gboolean has_side;             /* a column or the sheet's name gives it */
    gboolean names_are_commanders; /* this and the next settle the doubts */
    gboolean artillery_is_higher;
} AdjListingFacts;
