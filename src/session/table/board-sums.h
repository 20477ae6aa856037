/* What each formation's units add up to. A sum is kept until one of its units changes, so that an order costs
 * no more in a great army than in a small one. */
#pragma once

#include "engine/army/view.h"

typedef enum { ADJ_AMMUNITION_ENOUGH, ADJ_AMMUNITION_LOW, ADJ_AMMUNITION_OUT } AdjAmmunition;

/* What a badge says of ammunition, so that a sign can stand for it. */
AdjAmmunition adj_badge_ammunition(const AdjBadge *badge);

typedef struct {
    /* These three are of the troops that have come. */
    AdjStand strength;
    AdjKey worst; /* the first in the worst morale state, other than good order; or ADJ_NO_KEY */
    guint n_present;

    guint n_troops;
    const char *player; /* NULL unless all its troops have the same one */
} AdjSum;

/* How many units and formations under a formation are short of ammunition. */
typedef struct {
    guint n_low;
    guint n_out;
} AdjShortage;

typedef struct AdjBoardSums AdjBoardSums;

/* It borrows the context. */
AdjBoardSums *adj_board_sums_new(const AdjContext *context);
void adj_board_sums_free(AdjBoardSums *self);

/* Of a formation, or of one unit. */
AdjSum adj_board_sums_get(AdjBoardSums *self, const AdjRecord *record);
AdjShortage adj_board_sums_shortage(AdjBoardSums *self, const AdjRecord *formation);

/* After an array of AdjChange has been applied that left the charts and the chain of command as they were. */
void adj_board_sums_follow(AdjBoardSums *self, const GArray *changes);
/* After any other. */
void adj_board_sums_forget(AdjBoardSums *self);
