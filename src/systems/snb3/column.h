/* Optional rule 10, brigade columns: regiments in line, one behind another. column.c forms and leaves them,
 * and column-fight.c has their part in a close action. Fire into their depth is in volley.c. */
#pragma once

#include "systems/snb3/snb3.h"

/* The regiments of a brigade's column, formed or forming, front first; ADJ_NONE when it has none. */
AdjValue snb_ranks(const AdjContext *context, const AdjRecord *brigade);
/* The ranks of the formed column that a unit is in, or ADJ_NONE. */
AdjValue snb_column_of(const AdjContext *context, const AdjRecord *unit);
/* 1 for the front of a list of ranks; 0 for a unit that is not in it. */
int snb_rank_in(AdjValue ranks, AdjKey unit);
gboolean snb_is_forming(const AdjContext *context, const AdjRecord *unit);
/* The objection to anything else that a regiment does while its column forms. */
AdjMessage snb_busy_forming(const AdjRun *run, const AdjRecord *unit);
/* For the end of an impulse. */
void snb_finish_columns(AdjRun *run);

/* Whether a unit that was named is dealt with for itself, though it stands in a column. */
typedef gboolean (*SnbIsApart)(const AdjRun *run, const AdjRecord *unit);

/* Regroups a slot's party so that each formed column in it is its first `depth` regiments, in order and with
 * their ranks. If any regiment of a column is apart, those of it that were named stay as they are. `is_apart`
 * may be NULL. */
const AdjParty *snb_in_columns(AdjRun *run, guint slot, guint depth, SnbIsApart is_apart);
/* A regiment that breaks, is thrown back or is removed leaves its column. Those behind one that broke test at
 * a penalty for the rest of the day. */
void snb_leave_column(AdjRun *run, AdjKey unit, gboolean has_broken);
