/* What to take out of the box for a unit or a formation. It needs no display. */
#pragma once

#include "engine/context.h"

typedef struct {
    gint64 men; /* of a formation, as the tally counts them */
    int guns;
    int figures;    /* of regiments; or their points, where the rules count no figures */
    int gun_points; /* of batteries that have a loss track */
    int stands;     /* of regiments, batteries and trains */
} AdjNeeds;

/* Remembers each record's totals; empty it with g_hash_table_remove_all() when the game changes. */
GHashTable *adj_needs_cache_new(void);
/* At full strength. */
AdjNeeds adj_needs_of(const AdjContext *context, const AdjRecord *record, GHashTable *cache);
/* "12 figures, 3 stands" or "40, and 2 gun points"; "" for nothing. The caller frees it. */
char *adj_needs_display(const AdjContext *context, AdjNeeds needs);
