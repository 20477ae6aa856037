/* The short forms that would serve just now, as the order line offers them. */
#pragma once

#include "session/order/pending.h"

typedef struct {
    const char *key; /* what to type instead of clicking */
    char *label;     /* "Reply: 104 at Archer" */
    char *line;      /* for adj_pending_start() */
} AdjRepeat;

/* AdjRepeat. It is empty unless the line is. The caller frees the array. */
GArray *adj_repeats_offered(AdjPending *pending);
/* The order that Enter would give, when the line is only short for it; otherwise NULL. The caller frees it.
 */
char *adj_repeats_meaning(AdjPending *pending);
