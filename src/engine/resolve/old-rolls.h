/* The dice of an entry whose order is being given again. Each goes to the question that it answered, and to
 * no other, however the order has been changed. */
#pragma once

#include "engine/order/order.h"
#include "engine/resolve/throw.h"

typedef struct AdjOldRolls AdjOldRolls;

/* For an order that has `again`. What has to be said of the dice goes among the warnings of `made`. */
AdjOldRolls *adj_old_rolls_new(const AdjContext *context, const AdjOrder *order, AdjEntry *made);
void adj_old_rolls_free(AdjOldRolls *old);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AdjOldRolls, adj_old_rolls_free)

/* Gives the roll that answered this question, which is then used up. FALSE if none did, or it was of other
 * dice, or the book now needs faces that it lacks. */
gboolean adj_old_rolls_take(AdjOldRolls *old, const AdjThrow *throw, AdjRoll *out);
/* Once the new entry is whole: warns of the rolls left over, and of a result that has changed. */
void adj_old_rolls_account(const AdjOldRolls *old);
