/* Changing a book. As in reshape.h, each function only appends the patches that would do the work; whether
 * the book is then sound is found when they are applied. Each id that is given back is interned.
 *
 * A table of his has two charts of its own, `ID` and `ID-modifiers`, which reshape.h shapes as it does any
 * other: adj_reshape_add_band(), adj_reshape_add_modifier(). */
#pragma once

#include "charts/book/book.h"
#include "charts/patch.h"

/* A blank row of `tables`, `codes`, `naturals`, `counts` or `marks`. A code's label is the code itself. NULL
 * when the label will not do. */
const char *adj_reshape_add_part(const AdjCharts *charts, const char *chart_id, const char *label,
                                 GArray *patches, GError **error);
/* One of a part's cells, or its "label" or "when", as stored. The part may be one that is being added. NULL
 * is a dash. */
void adj_reshape_set_part(const char *chart_id, const char *id, const char *key, const char *text,
                          GArray *patches);
/* One of his goes with all that is its own, such as a table's charts and naturals. One of ours is marked as
 * removed. */
void adj_reshape_remove_part(const AdjCharts *charts, const AdjHeading *row, GArray *patches);

/* A table of one d6, read by its total, in which nothing happens yet. `moment` may be NULL. */
const char *adj_reshape_add_table(const AdjCharts *charts, const char *label, const AdjMoment *moment,
                                  GArray *patches, GError **error);
/* `by` is as stored: "roll", "stands", "enemy.cover", "all" or "-". When a table of his is then read by
 * another kind of thing, its results start afresh along that axis. */
void adj_reshape_read_by(const AdjCharts *charts, const AdjBookTable *table, AdjAxis axis, const char *by,
                         GArray *patches);
/* A column of noughts that applies as well as the others, such as one for prisoners. It is for a table that
 * is read across by nothing, or by all. `means` are effects, as stored. */
const char *adj_reshape_add_result_column(const AdjCharts *charts, const AdjBookTable *table,
                                          const char *label, const char *means, GArray *patches,
                                          GError **error);

/* Adds the code, or gives the one that is there its new effects. */
gboolean adj_reshape_put_code(const AdjCharts *charts, const char *code, const char *effects, GArray *patches,
                              GError **error);
/* In every cell that holds it, too. */
gboolean adj_reshape_rename_code(const AdjCharts *charts, const AdjCode *code, const char *text,
                                 GArray *patches, GError **error);
/* `shows` and `effects` are as stored. */
const char *adj_reshape_add_natural(const AdjCharts *charts, const char *table_id, const char *shows,
                                    const char *effects, gboolean instead, GArray *patches, GError **error);
