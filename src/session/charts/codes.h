/* A book's codes as the chart editor meets them: those that are new in a paste, and what a cell of
 * results means. */
#pragma once

#include "charts/patch.h"
#include "session/charts/places.h"

/* All are interned. */
typedef struct {
    const char *code;
    const char *table;   /* the id of the first table that it is met in */
    const char *effects; /* as stored, with "-" for none; NULL until he has said */
} AdjNewCode;

/* The AdjNewCode that the patches put into tables of results and the book lacks, each once. Those that are
 * made of a number, known codes and a modifier, such as 2M+1, come last, with the effects that their parts
 * suggest. Free the array. */
GArray *adj_new_codes_find(const AdjCharts *charts, const GArray *patches);
/* The patches, with others that add those codes. One that is unexplained has no effects. The caller owns
 * them.
 */
GArray *adj_new_codes_add(const AdjCharts *charts, const GArray *codes, const GArray *patches,
                          GError **error);

/* "2M+1: Take 2 losses. Check morale at +1." NULL for a place that is no table's result. The caller frees it.
 */
char *adj_chart_place_meaning(const AdjCharts *charts, AdjEditorPlace place);
