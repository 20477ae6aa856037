/* What one turn did, worked out from the entries that stand, so that it is right after an undo or a mend, and
 * in a game of any format. An order that is given again belongs to the turn in which it was first given. */
#pragma once

#include "engine/army/tally.h"

/* Each is the tally's. A correction can make one negative. */
typedef struct {
    int figures;
    int guns;
    int units; /* only where the rules give units no strength */
    gint64 men;
} AdjLosses;

typedef enum {
    ADJ_EVENT_BROKE, /* it reached the worst morale state */
    ADJ_EVENT_RALLIED,
    ADJ_EVENT_REMOVED,
    ADJ_EVENT_KILLED,
    ADJ_EVENT_WOUNDED,
    ADJ_N_EVENTS
} AdjEvent;

typedef struct AdjReview AdjReview;

/* The turn that there is most to tell of: the present one once it is under way, and until then the one
 * before.
 */
int adj_review_latest_turn(const AdjContext *context);

/* Of a turn from 1 to the present one. It lasts until the game changes. */
AdjReview *adj_review_new(const AdjContext *context, int turn);
void adj_review_free(AdjReview *review);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AdjReview, adj_review_free)

/* The books as the turn left them. From the latest turn on, they are the game's own. */
const AdjContext *adj_review_books(const AdjReview *review);
/* What a regiment or battery lost in the turn, and has lost since. */
AdjLosses adj_review_lost(const AdjReview *review, AdjKey unit);
AdjLosses adj_review_lost_since(const AdjReview *review, AdjKey unit);
gboolean adj_review_befell(const AdjReview *review, AdjKey unit, AdjEvent event);

AdjLosses adj_losses_of(const AdjContext *context, const AdjTally *tally);
void adj_losses_add(AdjLosses *sum, AdjLosses more);
AdjLosses adj_losses_less(AdjLosses losses, AdjLosses less);
gboolean adj_losses_are_none(AdjLosses losses);
