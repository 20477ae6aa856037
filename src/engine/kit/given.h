/* Results that the umpire gives for a volley or a fight, in place of its dice. When results are read from
 * the book, these ask him for what is missing, and the work is then ahead. */
#pragma once

#include "engine/resolve/plan.h"
#include "engine/resolve/run.h"

/* The units that a result is for. */
typedef struct {
    guint count;
    AdjKey keys[];
} AdjKeys;

/* An empty list with room for so many, in the plan's memory. */
AdjKeys *adj_keys_new(AdjPlan *plan, guint room);
void adj_keys_add(AdjKeys *units, AdjKey unit);
/* Every member of the party, in the plan's memory. */
const AdjKeys *adj_keys_of(AdjPlan *plan, const AdjParty *party);

gboolean adj_work_is_given_for_all(AdjWork *work, const AdjQuantity *quantity, const AdjKeys *units);
/* Whether he has given a volley's hits, or the losses of all its targets. From the book, it asks. */
gboolean adj_work_losses_are_given(AdjWork *work, const AdjKeys *targets);
/* The hits to share among the targets: his, or those rolled. One target's losses say all there is to say, so
 * its hits are shown only if they are his. */
int adj_work_hits(AdjWork *work, const AdjKeys *targets, int rolled);
/* Whether a unit must check morale: as he says, or else as the rule does. */
gboolean adj_work_must_check(AdjWork *work, AdjKey unit, gboolean by_the_rule);
/* From the book, asks who won a fight, and then for each unit's losses and state. */
void adj_work_asks_fight(AdjWork *work, const AdjKeys *defenders, const AdjKeys *attackers);
