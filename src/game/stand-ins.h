/* The stand-ins that the umpire has still to check against his book, and how much his games rest on each.
 * Nothing is stored: the counts come from the games' entries in force, so an undo is never counted. */
#pragma once

#include <gio/gio.h>

#include "engine/context.h"

/* How many entries rested on each stand-in, in those of the game files that are of that system. A file that
 * cannot be read counts for nothing. It may run on any thread; NULL once cancelled. The caller owns it. */
GHashTable *adj_stand_ins_count_uses(const char *const *paths, const AdjSystem *system,
                                     GCancellable *cancellable);

typedef struct {
    const AdjCell *cell;
    guint uses;
} AdjStandIn;

/* AdjStandIn, for those in force: the most used first; among equals weapons, then modifiers and results. */
GArray *adj_stand_ins_left(const AdjCharts *charts, GHashTable *uses);
/* How many of the stand-ins of `shipped` he has confirmed or corrected, of those in force in `charts`. */
guint adj_stand_ins_settled(const AdjCharts *charts, const AdjCharts *shipped);
