/* A lookup's findings as one list of lines, from which its text and its JSON are both made. */
#pragma once

#include "lookup/lookup.h"

typedef struct {
    AdjLineKind kind; /* a heading, which has only a label and a source, or a fact */
    const char *label;
    AdjValue value;
    const char *shown; /* the value, for people; this and the other strings may be NULL */
    const char *detail;
    AdjSource source;
    const char *sources;
    const char *cell; /* its id */
} AdjLookupLine;

typedef struct {
    GArray *lines;        /* AdjLookupLine */
    GPtrArray *stand_ins; /* the ids of those that the lines rest on, each once */
    GStringChunk *texts;  /* those made for the lines */
} AdjLookupListing;

/* The lookup must outlive it. */
AdjLookupListing *adj_lookup_listing(const AdjLookup *lookup);
void adj_lookup_listing_free(AdjLookupListing *listing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AdjLookupListing, adj_lookup_listing_free)
