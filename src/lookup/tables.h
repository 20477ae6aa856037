/* A book's tables in whole sentences, for Lookup and for paper. */
#pragma once

#include "charts/book/book.h"
#include "engine/context.h"

/* Whether it can come to be played: one of a step is not, if a table before it has no conditions. */
gboolean adj_table_is_played(const AdjBookTable *table);
/* Whether it is ours, with the steps, codes and naturals that we gave it. Its numbers may be his. */
gboolean adj_table_is_as_shipped(const AdjCharts *charts, const AdjBookTable *table);
/* Whether only tables that are never played read the chart. */
gboolean adj_chart_is_superseded(const AdjCharts *charts, const AdjChart *chart);

/* The caller frees each of these. "At the end of each turn: each brigade". */
char *adj_table_occasion(const AdjBookTable *table);
/* Its conditions, dice, reading and effects, as one paragraph, without its naturals and codes. */
char *adj_table_description(const AdjContext *context, const AdjBookTable *table);
/* "Instead of the table’s result: Take the state “Routed”". */
char *adj_natural_description(const AdjCharts *charts, const AdjBookTable *table,
                              const AdjBookNatural *natural);
/* As adj_effects_sentence(), but the enemy is called what the table's moment calls it. `table` may be NULL.
 */
char *adj_table_effects(const AdjCharts *charts, const AdjBookTable *table, const GArray *effects);
