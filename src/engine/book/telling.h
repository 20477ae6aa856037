/* How an effect is put in words where it is not saved: in a prompt, in Lookup and on paper. */
#pragma once

#include "charts/book/book.h"

#define ADJ_BETWEEN_CLAUSES " · "

/* As adj_effect_sentence(), but the enemy is called what the moment calls it, since under fire it is the
 * firers. `moment` may be NULL. The caller frees it. */
char *adj_effect_clause(const AdjCharts *charts, const AdjMoment *moment, const AdjEffect *effect,
                        const AdjFraction *n);
