/* A procedure that rolls is a list of steps over two plain structs: a setup, which they only read, and a
 * small progress, which they change. The odds are counted by running those same steps, and merging the
 * progresses that are equal byte for byte. So neither struct may point into the state, and a progress must
 * have no padding. */
#pragma once

#include "engine/resolve/odds.h"
#include "engine/resolve/roll-table.h"

/* `index` tells apart the steps that do the same thing for different units. */
typedef void (*AdjStep)(AdjWork *work, gconstpointer setup, gpointer progress, guint index);
/* Zeroes what no later step, and no report, will read. It runs only while counting, where it is what
 * lets a chain of rolls merge into few cases. */
typedef void (*AdjForget)(gconstpointer setup, gpointer progress, guint index);

enum { ADJ_MAX_OUTCOMES = 8 };

/* Something that the odds are to be about. */
typedef struct {
    const AdjQuantity *quantity;
    AdjValue value;
    int rank; /* orders the values */
} AdjOutcome;

/* Fills in the outcomes of a progress, always the same quantities in the same order, and gives their number.
 */
typedef guint (*AdjReport)(gconstpointer setup, gconstpointer progress, AdjOutcome *outcomes);
/* The same for one of several units, by the index of its steps. */
typedef guint (*AdjUnitReport)(gconstpointer setup, gconstpointer progress, guint index,
                               AdjOutcome *outcomes);

/* The plan belongs to the run. With no report there are no odds. */
AdjPlan *adj_plan_new(AdjRun *run, AdjReport report);
/* For units that each roll for themselves, so that any one of them has odds of its own. */
AdjPlan *adj_plan_new_for_units(AdjRun *run, AdjUnitReport report);
/* Zeroed memory that lasts as long as the plan, for the setup and the progress. */
gpointer adj_plan_alloc(AdjPlan *plan, gsize size);

/* `forget` may be NULL. */
void adj_plan_step(AdjPlan *plan, AdjStep step, guint index, AdjForget forget);
/* A step that cannot touch the reported outcomes, and so is left out of the count. */
void adj_plan_side_step(AdjPlan *plan, AdjStep step, guint index);

/* A step that each unit takes for itself: only that of the unit reported on is counted. */
void adj_plan_unit_step(AdjPlan *plan, AdjStep step, guint index);

/* The rolls of the steps that are added from here on are asked for together, until the next call of either of
 * these two. So none of those rolls may have a bearing on another: on whether it is made, on its dice, or on
 * what its totals mean. */
void adj_plan_together(AdjPlan *plan);
/* From here on each roll waits for those before it, as in a new plan. */
void adj_plan_in_turn(AdjPlan *plan);

/* Runs the steps. TRUE when they all had their rolls, and the progress is the result. */
gboolean adj_plan_play(AdjPlan *plan, AdjRun *run, gconstpointer setup, gpointer progress, gsize size);
