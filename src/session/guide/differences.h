/* How one book differs from another, in the umpire's words. */
#pragma once

#include "files/charts/own-book.h"

/* The texts are translated. */
typedef struct {
    char *place;      /* "Small arms: Rifled musket, Long" */
    char *change;     /* "8″ → 9″", "Added: Enfield" */
    gboolean was_his; /* it replaces something that he entered or confirmed */
} AdjDifference;

/* An array of AdjDifference, which owns them. */
GPtrArray *adj_differences_new(void);
/* Adds what would change if the first book became the second. Both are sound, and for the same rules. */
void adj_differences_find(const AdjOwnBook *was, const AdjOwnBook *is, GPtrArray *differences);
/* "It would make 3 changes. 1 value of your own would be replaced." The caller frees it. */
char *adj_differences_sum_up(const GPtrArray *differences);
