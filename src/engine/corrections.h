/* A game's changes to the charts, in two layers. The usual values are the umpire's own, which new games have
 * too. The house rules lie over them, for this game alone. One record holds both for an id. */
#pragma once

#include "charts/patch.h"
#include "model/state.h"

typedef enum { ADJ_LAYER_USUAL, ADJ_LAYER_HOUSE } AdjLayer;

/* As a value of the order `house`, it drops the house rules of a chart value, a row or a chart. */
#define ADJ_PATCH_USUAL "usual"

/* The name of the book that the umpire has before he names any. A game that names no book has this one. */
#define ADJ_FIRST_BOOK "My book"

/* The name of the book whose patches are the usual values. Never NULL. */
const char *adj_state_book(const AdjState *state);
void adj_state_set_book(AdjState *state, const char *name);
/* A book's name as it is shown. */
const char *adj_book_title(const char *name);

/* The patches in force. The caller owns them. */
GArray *adj_state_patches(const AdjState *state);
/* Those of one layer. A house rule of ADJ_PATCH_OURS hides the usual value. The caller owns them. */
GArray *adj_state_layer(const AdjState *state, AdjLayer layer);
/* Whether there is a house rule for that chart value, or within that row or chart. */
gboolean adj_state_has_house_rule(const AdjState *state, const char *scope);
/* The record of each id, by the interned id. Free only the table. */
GHashTable *adj_state_corrections(const AdjState *state);
/* The value that a record puts in force, or NULL. */
const char *adj_correction_in_force(const AdjRecord *correction);

/* Tells a new game what it has that is not Adjutant's, by adding translated sentences to be freed. */
void adj_state_tell_of_corrections(const AdjState *state, GPtrArray *notices);
