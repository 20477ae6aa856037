/* What the parts of the search share. `terms` are AdjSearchTerm. */
#pragma once

#include "lookup/lookup.h"
#include "lookup/terms.h"

/* Lists the weapons, and takes out of `terms` the number that is the distance. */
void adj_find_weapons(AdjLookup *lookup, const AdjContext *context, GPtrArray *terms);
void adj_find_paces(AdjLookup *lookup, const AdjContext *context, const GPtrArray *terms);
/* The code that is the very text typed, in any case. TRUE if there is one. */
gboolean adj_find_code(AdjLookup *lookup, const AdjContext *context, const char *text);
void adj_find_topics(AdjLookup *lookup, const AdjContext *context, const GPtrArray *terms);

/* What fire from the weapon is worth in that band, under the book in force. */
AdjBandEffect adj_band_effect(const AdjContext *context, const AdjHeading *weapon, const AdjHeading *band);

void adj_lookup_weapon_free(gpointer data);
void adj_lookup_pace_free(gpointer data);
void adj_lookup_topic_free(gpointer data);
void adj_lookup_group_clear(gpointer data);

/* The terms found in a heading's label and other spellings. */
AdjFound adj_find_in_heading(const GPtrArray *terms, const AdjHeading *heading);
/* Where an array of AdjCell comes from, each source once; NULL for none. The caller frees it. */
char *adj_cells_sources(const GPtrArray *cells);
