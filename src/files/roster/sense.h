/* Tells the layout what the importer would make of a header, with the umpire's maps. */
#pragma once

#include "files/layout/block.h"

typedef struct AdjSenses AdjSenses;

/* `maps` is as in AdjImport. */
AdjSenses *adj_senses_new(const AdjContext *context, const GPtrArray *maps);
void adj_senses_free(AdjSenses *senses);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AdjSenses, adj_senses_free)

/* An AdjSenseFunc, whose data is an AdjSenses. */
AdjHeaderSense adj_senses_of_header(const char *header, gpointer senses);
