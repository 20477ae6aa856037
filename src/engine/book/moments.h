/* The `after` moments of a book. They are found from what an order has done, so no rule system has code for
 * them. A table with no dice acts at once, and any other becomes a roll that is owed.
 *
 * What a table does may bring on further moments. That always comes to an end: each check and each owed roll
 * keeps its chain, the list of the tables that led to it, and no table is set off by anything of its own
 * chain. Within one order, too, a table is played only once for each unit or formation. */
#pragma once

#include "engine/resolve/run.h"

/* The engine calls it when a procedure has come to its result, with its notes written. */
void adj_run_after_moments(AdjRun *run);
/* Counts a table among those that led to whatever the order does. */
void adj_run_extend_chain(AdjRun *run, AdjValue tables);
