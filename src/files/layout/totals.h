/* Rows that add up others. They are left out, and checked against the rows above them. */
#pragma once

#include "files/layout/tidy.h"

/* The sums so far of one sheet. Free it with g_free(). */
typedef struct AdjTotals AdjTotals;

AdjTotals *adj_totals_new(void);
void adj_totals_begin_table(AdjTotals *totals);
/* Whether a row calls itself a total. */
gboolean adj_row_says_total(const AdjBlock *block, guint row);
/* It must see each row in turn. It accounts for a total and returns TRUE, or else adds the row to the sums.
 */
gboolean adj_totals_take(AdjTotals *totals, AdjTidy *tidy, const AdjBlock *block, guint row);
