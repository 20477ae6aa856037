/* The chain from fire points to stragglers, for a fire order or either side of a close combat. Each function
 * that takes a work is a whole step. */
#pragma once

#include "systems/cwb/combat/firepower.h"

/* The fire table's words, by CwbCheck. */
extern const char *const cwb_check_words[];

typedef struct {
    CwbFirers firers;
    const CwbStack *target;
    AdjMessage title;
    gboolean is_modified; /* the umpire's +N or -N shifts its column */

    /* Of a fire order: the range of the farthest firer. */
    const AdjHeading *ranges;
    const AdjHeading *band; /* NULL beyond its reach */
    gboolean is_range_assumed;

    /* cwb_volley_prepare() fills in the rest. */
    AdjSubject subject; /* what is true of all the firers, and whether any is low on ammunition */
    AdjValue *headings; /* of the fire table's columns */
    const AdjHeading *given_column;
    AdjValue given_result;
    gboolean may_run_low;
} CwbVolley;

/* FALSE, with the order rejected, when the umpire's column or result is none of the table's. */
gboolean cwb_volley_prepare(AdjRun *run, AdjPlan *plan, CwbVolley *volley);

/* `own` is the firers' condition, of which only the losses are read and only the ammunition is changed. */
void cwb_shoot(AdjWork *work, const CwbVolley *volley, CwbCondition *own, CwbCondition *target);
void cwb_take_casualties(AdjWork *work, const CwbStack *stack, CwbCondition *condition);
void cwb_risk_leader(AdjWork *work, const CwbStack *stack, CwbCondition *condition, guint leader);
void cwb_check_stragglers(AdjWork *work, const CwbStack *stack, CwbCondition *condition);

/* Notes who has fired, and what coming under fire costs the target. */
void cwb_remember_volley(AdjRun *run, const CwbVolley *volley);
