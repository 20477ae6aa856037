/* Keying in a roll of dice that have too many totals to choose from. Percentile dice and d66 take two keys,
 * the tens and then the units, as the players call them; any other total is keyed in and entered. */
#pragma once

#include "session/order/pending.h"

typedef struct {
    int lowest_key;
    int highest_key;
    const char *cue;  /* what the next key gives: "Tens", "Units" or "Total" */
    char figures[16]; /* the total so far, with a dash for each digit to come */
    gboolean can_clear;
} AdjKeying;

AdjKeying adj_keying_describe(AdjPending *pending, AdjDice dice);
/* It first submits an order that is still being composed. */
void adj_keying_press(AdjPending *pending, AdjDice dice, int digit);
