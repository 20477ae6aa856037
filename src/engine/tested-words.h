/* Whether the words that a book's conditions test are ones that anything can have. The charts cannot tell by
 * themselves, since a rule system's fields give words too. */
#pragma once

#include "charts/charts.h"

typedef struct AdjSystem AdjSystem;

/* Checks the tables and their own modifiers. Other modifiers are stored in users' files with any word, so
 * they are refused only for testing a mark that `before` had and `charts` lack. `base` is the charts as they
 * are shipped. The error names the place. */
gboolean adj_check_tested_words(const AdjSystem *system, const AdjCharts *base, const AdjCharts *before,
                                const AdjCharts *charts, GError **error);
