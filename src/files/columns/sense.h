/* Tells the layout what the importer would make of a header, with the umpire's maps. */
#pragma once

#include "files/layout/block.h"

#define ADJ_WAYS_TO_FORM "line column skirmish skirmishing square limbered unlimbered mounted dismounted"

typedef struct AdjSenses AdjSenses;

/* `maps` is as in AdjImport. `meanings` is borrowed. */
AdjSenses *adj_senses_new(const AdjContext *context, const GPtrArray *maps, GHashTable *meanings);
void adj_senses_free(AdjSenses *senses);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AdjSenses, adj_senses_free)

/* An AdjSenseFunc, whose data is an AdjSenses. */
AdjHeaderSense adj_senses_of_header(const char *header, gpointer senses);
/* Whether a cell of a column headed Formation could be anything but the name of one. */
gboolean adj_senses_is_way_to_form(const char *cell, gpointer senses);
