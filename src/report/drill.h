/* The steps of a procedure as they stand under the book in force: the handbook's own words where a step is
 * still ours, and the tables' where it is not. */
#pragma once

#include "engine/system.h"

typedef struct {
    GPtrArray *steps;  /* their texts */
    GPtrArray *charts; /* AdjChart: those of the tables that were put in words */
    GPtrArray *codes;  /* AdjCode: those that stand in these */
} AdjDrillText;

/* With no drill, it is the tables that belong to none. */
AdjDrillText *adj_drill_text_new(const AdjContext *context, const AdjDrill *drill);
void adj_drill_text_free(AdjDrillText *text);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AdjDrillText, adj_drill_text_free)
