/* The chain of command that the headings of an army list make. A heading's level comes from its words, or
 * else from what stands above and below it. */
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

    AdjListingEntry *first_child;
    AdjListingEntry *first_heading;
    int highest_below;
};

typedef struct {
    gboolean needs_sizes; /* the rules do not take a unit without one */
    gboolean has_side;    /* a column or the sheet's name gives it */
} AdjListingFacts;

/* Gives each undecided entry its role, and each its place. `entries` must not grow afterwards. */
void adj_listing_chain(GArray *entries, AdjListingFacts facts);
/* Its own detail, or the grade, weapon, arm or arrival that a heading gives to all below it; NULL for none.
 */
const char *adj_listing_entry_detail(const AdjListingEntry *entry, AdjDetail detail);
