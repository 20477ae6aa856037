/* Exact odds, found by playing the rest of a procedure's own steps with every outcome of every roll. */
#pragma once

#include <gio/gio.h>

#include "engine/order/procedure.h"

/* The steps that are left, with all that they read. It does not refer to the state, so it may outlive its
 * ruling and be counted on any thread. */
typedef struct AdjPlan AdjPlan;

AdjPlan *adj_plan_ref(AdjPlan *plan);
void adj_plan_unref(AdjPlan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AdjPlan, adj_plan_unref)

typedef struct {
    AdjValue outcome; /* a number, a term or a side's key */
    int rank;
    double chance;
} AdjChance;

typedef struct {
    const AdjQuantity *quantity; /* losses, morale, winner … */
    GArray *chances;             /* AdjChance, by rank; none is zero, and they sum to one */
} AdjSpread;

typedef struct {
    GArray *spreads; /* AdjSpread */
} AdjOdds;

/* Fails when cancelled, or with ADJ_ERROR_LIMIT when there are too many cases to count. */
AdjOdds *adj_plan_count_odds(const AdjPlan *plan, GCancellable *cancellable, GError **error);
/* Whether its units each roll for themselves, as in a check of several. */
gboolean adj_plan_is_for_units(const AdjPlan *plan);
/* If so, these are the odds of whoever makes the roll in that place among those asked. If not, they are the
 * same as above. */
AdjOdds *adj_plan_count_odds_at(const AdjPlan *plan, guint place, GCancellable *cancellable, GError **error);
void adj_odds_free(AdjOdds *odds);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AdjOdds, adj_odds_free)

/* NULL when the odds say nothing of that quantity. */
const AdjSpread *adj_odds_spread(const AdjOdds *odds, const char *quantity);
