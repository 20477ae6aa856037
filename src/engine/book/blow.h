/* What the effects of a table come to for one party. A system lays it on its own condition. It is plain ints
 * with no padding, so that it can be part of a plan's progress, and all zeros is nothing. */
#pragma once

#include "charts/charts.h"

typedef struct AdjBlow {
    int hits;           /* `lose` */
    int stands;         /* `lose stand`: so many times, the rest of the stand that is taking the losses */
    int saves;          /* of the hits that it is about to take */
    int recovered;      /* strength that comes back */
    int drops;          /* states; negative when it regains them */
    int least_rung;     /* `state`: at least as bad as this row of `states`, by its index */
    int checks;         /* whether it must check */
    int check_modifier; /* the sum of the checks' modifiers; more is worse */
    int ammunition;     /* steps down; ADJ_ALL_AMMUNITION for out */
    int stragglers;
    int fate; /* AdjFate, of its leader */
    int wins;
    int is_void; /* the order does not take effect */
    int margin;  /* when both rolled: how far apart the totals were */
} AdjBlow;

enum { ADJ_ALL_AMMUNITION = 100 };

gboolean adj_blow_is_nothing(const AdjBlow *blow);
/* As if both had been struck together. */
void adj_blow_add(AdjBlow *sum, const AdjBlow *blow);
/* The row of `states`, by its index, in which it leaves a unit that was in `rung`. */
guint adj_blow_rung(const AdjBlow *blow, const AdjCharts *charts, guint rung);
