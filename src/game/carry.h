/* Carrying the records of one game into a new one. */
#pragma once

#include "files/charts/own-charts.h"

/* Copies of a state's records, each at the index of its key, with NULL where a key has none. Free the array.
 */
GPtrArray *adj_carry_copies(const AdjState *state);
/* Frees whatever was at that key, and takes the record, which may be NULL. */
void adj_carry_put(GPtrArray *copies, AdjKey key, AdjRecord *record);

/* A mustered setup with those records under new keys; a reference to one that is missing is cleared. Its
 * book is the one chosen, or else the umpire's present version of the old game's, with any row that the
 * records need and that only `old` has. If he has no such book it is the old game's own copy. The house rules
 * are those of `old`. */
AdjSetup *adj_carry_over(const GPtrArray *copies, const AdjContext *old, const AdjOwnCharts *own_charts,
                         const char *name_or_path, GError **error);
