/* Finding words in the manual. Case is ignored, and three letters or more may be just the start of a word. */
#pragma once

#include "manual/manual.h"

typedef struct AdjManualQuery AdjManualQuery;

/* A section that has every word, counting its page's title as a part of it. */
typedef struct {
    AdjBookmark best;    /* its passage with the most of them */
    const char *heading; /* the section's */
    guint score;
} AdjManualHit;

/* NULL if there is no word in `text`. */
AdjManualQuery *adj_manual_query_new(const char *text);
void adj_manual_query_free(AdjManualQuery *query);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AdjManualQuery, adj_manual_query_free)

/* Matches any of the words, for marking them. The query owns it. */
GRegex *adj_manual_query_pattern(const AdjManualQuery *query);

/* The AdjManualHits among those AdjPages, best first. The caller frees the array. */
GArray *adj_manual_search(const GPtrArray *pages, const AdjManualQuery *query);
