/* The breakthrough that the winner of a charge may earn. It lasts for the phase. */
#pragma once

#include "engine/kit/due.h"
#include "engine/resolve/run.h"

/* The distance that a charge earns, which the umpire may overrule. */
extern const AdjQuantity adj_breakthrough;

#define ADJ_BREAKTHROUGH_WORD                                        \
    {                                                                \
        "breakthrough", N_("Breakthrough"), .owner = ADJ_OWNER_ACTOR \
    }

/* After any charge, for each attacker: it takes the place of one earned before. A distance of 0 is none. */
void adj_run_earn_breakthrough(AdjRun *run, AdjKey unit, AdjFraction distance);
/* Whether the unit's move or charge is one: it has earned it, or the order says so. */
gboolean adj_run_breaks_through(const AdjRun *run, const AdjRecord *unit);
/* How far it may still go. */
AdjFraction adj_breakthrough_left(const AdjRecord *unit);
/* The objection to a breakthrough that was not earned, or that goes farther than what is left and `extra`, or
 * than the umpire's `allowance`. There is none to a unit that is not breaking through. */
AdjMessage adj_cannot_break_through(const AdjRun *run, const AdjRecord *unit, AdjValue distance,
                                    AdjFraction extra);
/* It has moved that far, which may be ADJ_NONE, of its breakthrough. Does nothing to a unit that has none. */
void adj_run_spend_breakthrough(AdjRun *run, const AdjRecord *unit, AdjValue distance);

/* Whether a unit on the table has one that it has not begun. */
gboolean adj_may_break_through(const AdjContext *context, const AdjRecord *unit);
/* Offers a move or a charge. A system adds to that test whatever else keeps its units from moving. */
void adj_due_add_breakthroughs(AdjDue *due, AdjOwes may_break_through);
