/* Brigade columns: regiments in line, one behind another. */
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

/* Where a slot's party has regiments of a formed column, makes it the first `depth` of that column in order,
 * followed by any other units that were named for themselves. *n_ranks is how many of the column it has. */
const AdjParty *snb_as_column(AdjRun *run, guint slot, const AdjParty *party, guint depth, guint *n_ranks);
/* A broken or removed regiment leaves its column. Those behind one that broke test at a penalty. */
void snb_leave_column(AdjRun *run, AdjKey unit, gboolean has_broken);
