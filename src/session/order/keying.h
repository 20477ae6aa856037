/* Giving rolls by mouse. Percentile dice and d66 take two keys of a keypad, the tens and then the units, as
 * the players call them; any other large total is keyed in and entered, and so are faces. Where several rolls
 * are asked, each is added to the typed answer, and the last gives them all. */
#pragma once

#include "session/order/pending.h"

typedef struct {
    int lowest_key;
    int highest_key;
    const char *cue;  /* what the next key gives: "Tens", "Units" or "Total" */
    char figures[16]; /* the total so far, with a dash for each digit to come */
    gboolean can_clear;
} AdjKeying;

/* Which of the rolls that are asked the next key or click is for. The order must be waiting. */
guint adj_keying_place(AdjPending *pending);
AdjKeying adj_keying_describe(AdjPending *pending, AdjDice dice);

/* Each of these first submits an order that is still being composed. */
void adj_keying_press(AdjPending *pending, AdjDice dice, int digit);
/* Ends one die's face, so that the next key begins another's. */
void adj_keying_next_die(AdjPending *pending);
/* A whole total, `?`, or a result from the book. */
void adj_keying_choose(AdjPending *pending, const char *answer);
