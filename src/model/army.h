/* The chain of command. Each array holds records that belong to the state; free only the array. */
#pragma once

#include "model/state.h"

GPtrArray *adj_army_sides(const AdjState *state);
/* The units and formations directly under a formation. */
GPtrArray *adj_army_children(const AdjState *state, const AdjRecord *formation);
/* Everything that `who` allows at any depth under a formation, in order of creation. */
GPtrArray *adj_army_members(const AdjState *state, const AdjRecord *formation, AdjWho who);

/* NULL for a side. */
const AdjRecord *adj_army_parent(const AdjState *state, const AdjRecord *record);
/* The record itself or the nearest one above it that `who` allows, or NULL. */
const AdjRecord *adj_army_above(const AdjState *state, const AdjRecord *record, AdjWho who);
const AdjRecord *adj_army_side(const AdjState *state, const AdjRecord *record);
gboolean adj_army_is_under(const AdjState *state, const AdjRecord *record, const AdjRecord *formation);
/* "Confederate/Ewell/Early/Hays". The caller frees it. */
char *adj_army_path(const AdjState *state, const AdjRecord *record);

/* The figures that it has lost for good. */
int adj_unit_losses(const AdjRecord *unit);
gboolean adj_unit_is_to_come(const AdjState *state, const AdjRecord *unit);
/* Arrived, and not removed. */
gboolean adj_unit_is_present(const AdjState *state, const AdjRecord *unit);
/* The best-rated leader attached to a unit, or NULL. */
const AdjRecord *adj_unit_attached_leader(const AdjState *state, const AdjRecord *unit);
/* The nearest leader present in a unit's chain of command, or NULL. */
const AdjRecord *adj_unit_commander(const AdjState *state, const AdjRecord *unit);
/* The best of its own leaders who are on the table, or NULL. */
const AdjRecord *adj_formation_leader(const AdjState *state, const AdjRecord *formation);
/* Whether he is on the table and of its side. One who is with the enemy, as a prisoner is, leads nobody. */
gboolean adj_leader_can_lead(const AdjState *state, const AdjRecord *leader, const AdjRecord *led);
