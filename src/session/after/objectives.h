/* Objectives: their points, who may hold them, and the orders that change them. The caller frees each result.
 */
#pragma once

#include "engine/context.h"

/* "3 points" */
char *adj_points_display(int points);
/* Nobody, and then the sides. */
GStrv adj_objective_holders(const AdjState *state);
/* The place among those of the one who holds it. */
guint adj_objective_holder(const AdjState *state, const AdjRecord *objective);
char *adj_objective_award_order(const AdjState *state, const AdjRecord *objective, guint holder);

/* Each reads what was typed, less the spaces around it. */
char *adj_objective_read_name(const char *typed, GError **error);
gboolean adj_objective_read_points(const char *typed, int *points, GError **error);
/* Adds an objective when `objective` is NULL. Otherwise it revises only what is different, so that the log
 * says no more than happened, and is NULL when nothing is. */
char *adj_objective_order(const AdjState *state, const AdjRecord *objective, const char *name, int points);
char *adj_objective_strike_order(const AdjState *state, const AdjRecord *objective);
