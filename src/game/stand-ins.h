/* The stand-ins that the umpire has still to check against his book, and how much his games rest on each.
 * Nothing is stored: the counts come from the games' entries in force, so an undo is never counted. */
#pragma once

#include <gio/gio.h>

#include "charts/book/book.h"
#include "engine/context.h"

/* How many entries gave each order, and read each chart and each value that is not a published one, in those
 * of the game files that are of that system. A file that cannot be read counts for nothing. It may run on any
 * thread; NULL once cancelled. The caller owns it. */
GHashTable *adj_stand_ins_count_uses(const char *const *paths, const AdjSystem *system,
                                     GCancellable *cancellable);

/* A step of ours; or a value that his games have used; or the values that are left of one chart. A table of
 * results is always taken whole, as he will paste it. */
typedef struct {
    const AdjBookTable *step; /* or NULL, and then: */
    const AdjChart *chart;
    const AdjCell *cell; /* the first of the values */
    guint n_values;
    guint uses;
} AdjStandIn;

/* Of the steps and values in force. What a table of his has put out of use counts as settled. */
typedef struct {
    GArray
        *left; /* AdjStandIn: the most used first; among equals steps, weapons, then modifiers and results */
    guint n_left;
    guint n_settled; /* of those that come with the program */
    guint64 uses_left;
    guint64 uses_settled;
} AdjStandIns;

AdjStandIns adj_stand_ins_find(const AdjCharts *charts, const AdjCharts *shipped, GHashTable *uses);
void adj_stand_ins_clear(AdjStandIns *stand_ins);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(AdjStandIns, adj_stand_ins_clear)
