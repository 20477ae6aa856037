/* Values typed into the chart editor that are not in force yet. A weapon's ranges, or the limits of a chart's
 * bands, pass through overlaps while they are typed one by one, so they wait here until they are sound
 * together. Drafts are known by their cells' ids. */
#pragma once

#include "session/charts/reference.h"

typedef struct {
    char *text;   /* as typed */
    char *reason; /* why it is not in force; NULL until it has been tried */
} AdjDraft;

/* A table from interned id to AdjDraft, which owns them. */
GHashTable *adj_drafts_new(void);
void adj_drafts_put(GHashTable *drafts, const char *id, const char *text);
/* Drops those with that id, or within that `chart` or `chart.row`, and says how many there were. */
guint adj_drafts_drop(GHashTable *drafts, const char *id);
/* The id of one of a chart's drafts, or NULL. */
const char *adj_drafts_any(GHashTable *drafts, const char *chart);
/* Puts all that are sound in force as one amendment, and gives each of the rest its reason. */
void adj_drafts_settle(GHashTable *drafts, AdjReference *reference);
