/* The orders on offer: a few prominent ones, and the rest to be searched. */
#pragma once

#include "session/chooser-row.h"
#include "session/order/pending.h"

/* Its strings last as long as the program. */
typedef struct {
    const char *verb;
    const char *label;
    const char *help;
    gboolean is_pending;
} AdjVerb;

/* AdjVerb. A switch can bring an order in or take it out. Free the array. */
GArray *adj_verbs_prominent(AdjPending *pending);
/* Whether there is a pending order, and it is none of those. */
gboolean adj_verbs_other_is_pending(AdjPending *pending);
/* The verbs that match, as AdjValue words; with no text, those of play that are not prominent. Free the
 * array. */
GArray *adj_verbs_search(const AdjContext *context, const char *text);
AdjChooserRow adj_verbs_describe(const AdjContext *context, const char *verb);
void adj_verbs_start(AdjPending *pending, const char *verb);
