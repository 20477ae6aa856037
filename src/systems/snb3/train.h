/* Optional rule 18, ammunition trains. train.c says whom each may serve and whether it is in supply,
 * train-orders.c has the line, the hour's roll and refilling, and capture.c has capture and recrewing. */
#pragma once

#include "systems/snb3/snb3.h"

#define SNB_TRAIN_SLOT                                             \
    {                                                              \
        "train", N_("Train"), ADJ_TYPE_WHO, .takes = ADJ_WHO_TRAIN \
    }

/* Why the train cannot refill that unit or formation, or ADJ_NO_MESSAGE. */
AdjMessage snb_train_refusal(const AdjContext *context, const AdjRecord *train, const AdjRecord *customer);
/* The train on the table that belongs to that very formation, or NULL. */
const AdjRecord *snb_train_of(const AdjState *state, const AdjRecord *formation);
/* The nearest train in the chain of command that can serve, or else any other that can, or NULL. */
const AdjRecord *snb_best_train(const AdjContext *context, const AdjRecord *customer);
/* Only a division's train has a line that can be cut. */
gboolean snb_has_a_line(const AdjState *state, const AdjRecord *train);
/* Whether the train of its corps is destroyed, captured or without a crew, so that its line leads nowhere. */
gboolean snb_has_lost_its_source(const AdjContext *context, const AdjRecord *train);
gboolean snb_is_cut_off(const AdjContext *context, const AdjRecord *train);
/* Whether a train is the only way to refill: the rule is on, and its chain of command has ever had one. */
gboolean snb_needs_train(const AdjContext *context, const AdjRecord *customer);
/* That its crew is dead or driven off; or ADJ_NO_MESSAGE. */
AdjMessage snb_why_unmanned(const AdjCharts *charts, const AdjRecord *train);
/* The enemy who has overrun it, and has still to say what he will do with it; or NULL. */
const AdjRecord *snb_would_be_captor(const AdjContext *context, const AdjRecord *train);
/* The enemy who holds it, or NULL. */
const AdjRecord *snb_captor_of(const AdjState *state, const AdjRecord *train);

/* The brigades and batteries of the train's division that were engaged in this hour. Free only the array. */
GPtrArray *snb_engaged(const AdjState *state, const AdjRecord *train);
/* Whether it has a roll to make for this hour, should the hour end now. */
gboolean snb_rolls_this_hour(const AdjContext *context, const AdjRecord *train);

/* A unit that moves, falls back or is destroyed no longer holds what it captured. */
void snb_let_go_of_trains(AdjRun *run, AdjKey unit);
/* Counts a whole impulse for each train that is held. */
void snb_hold_trains(AdjRun *run);

/* Whether a battery, or the brigade that holds regiments' ammunition, has less than it could. */
gboolean snb_is_short(const AdjContext *context, const AdjRecord *holder);
/* The units on the table that stand idle while it refills. Free only the array. */
GPtrArray *snb_refillers(const AdjState *state, const AdjRecord *holder);
/* One of those that has moved or fought in this phase, or NULL. */
const AdjRecord *snb_too_busy_to_refill(const AdjContext *context, const AdjRecord *holder);
/* Rules 16 to 18: refilling takes a whole grand tactical phase. */
gboolean snb_may_refill_now(const AdjContext *context, const AdjRecord *holder);
