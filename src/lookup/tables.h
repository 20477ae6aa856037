/* A book's tables in whole sentences, for Lookup and for paper. */
#pragma once

#include "charts/book/book.h"
#include "engine/context.h"

/* Whether it can come to be played: one of a step is not, if a table before it has no conditions. */
gboolean adj_table_is_played(const AdjBookTable *table);
/* Whether it is ours, with the steps, codes and naturals that we gave it. Its numbers may be his. */
gboolean adj_table_is_as_shipped(const AdjCharts *charts, const AdjBookTable *table);
/* Whether it is the results of tables, and no table that is played reads them. */
gboolean adj_chart_is_superseded(const AdjCharts *charts, const AdjChart *chart);
/* FALSE for one that only touches ammunition, in a game that counts none. */
gboolean adj_natural_is_played(const AdjCharts *charts, const AdjBookNatural *natural);
/* Whether any table that is played reads the amount. */
gboolean adj_book_uses_amount(const AdjCharts *charts, const char *amount);
/* Translated; NULL if it has none, or if it tells how to read a table that is no longer as we shipped it. */
const char *adj_chart_help_in_force(const AdjCharts *charts, const AdjChart *chart);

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
/* In the terms of the first table that has it. */
char *adj_code_description(const AdjCharts *charts, const AdjCode *code);
/* A cell that holds a code or spells out effects, as a reader wants it; NULL for any other. */
char *adj_result_display(const AdjCharts *charts, const AdjHeading *row, const AdjHeading *column);
/* A heading's title and, of a modifier, what it is multiplied by. */
char *adj_modifier_title(const AdjCharts *charts, const AdjHeading *heading);
