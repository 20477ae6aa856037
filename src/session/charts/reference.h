/* The rules that Lookup and the chart editor are about: an open game's, or with no game one of the umpire's
 * books, at a scale. It emits "changed" whenever the charts in force are different ones,
 * after which nothing taken from the old ones may be used.
 *
 * Property: house, in a game only: whether amendments are house rules. Every place that corrects a value
 * shows this one choice. */
#pragma once

#include <glib-object.h>

#include "game/game.h"

#define ADJ_TYPE_REFERENCE (adj_reference_get_type())
G_DECLARE_FINAL_TYPE(AdjReference, adj_reference, ADJ, REFERENCE, GObject)

/* It borrows the game, which must stay open until g_object_run_dispose(). */
AdjReference *adj_reference_new_for_game(AdjGame *game);
AdjReference *adj_reference_new(const AdjSystem *system);

/* NULL when there is none. */
AdjGame *adj_reference_get_game(AdjReference *self);
/* Good until the next "changed". With no game its state has no units, and it has no history. */
const AdjContext *adj_reference_get_context(AdjReference *self);
/* With no game only. `scale` is NULL for the system's first. */
void adj_reference_choose(AdjReference *self, const AdjSystem *system, const char *scale);
/* The name of the book that amendments go to: the game's, or with no game the one that is open. An editor
 * that works through a reference needs to know no more of books than this. */
const char *adj_reference_get_book(AdjReference *self);
/* With no game only: reads that book of his afresh. With NULL, or a name that he lacks, it is his usual one.
 */
void adj_reference_open_book(AdjReference *self, const char *name);

/* Where amendments go. */
AdjLayer adj_reference_get_layer(AdjReference *self);

/* The charts as they would be, or an error that names the place. The caller owns them. */
AdjCharts *adj_reference_try(AdjReference *self, const GArray *patches, GError **error);
/* Changes the charts: as one entry of the game if there is one, and in his data folder unless `house` is set.
 */
gboolean adj_reference_amend(AdjReference *self, const GArray *patches, GError **error);
/* The same, whatever `house` is. */
gboolean adj_reference_amend_layer(AdjReference *self, AdjLayer layer, const GArray *patches, GError **error);
/* Takes back the last amendment. In a game that is its Undo, and holds only while that entry is the last. */
gboolean adj_reference_can_undo(AdjReference *self);
gboolean adj_reference_undo(AdjReference *self, GError **error);
