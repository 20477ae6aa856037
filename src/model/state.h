/* Everything on the books at one moment, and the changes that lead from one moment to the next. */
#pragma once

#include "model/key-index.h"
#include "model/kinds.h"

typedef enum { ADJ_CHANGE_SET, ADJ_CHANGE_CREATE, ADJ_CHANGE_REMOVE } AdjChangeType;

/* A record is created empty and filled by the changes that follow, and is emptied before it is removed.
 * So every change has an exact inverse. */
typedef struct {
    AdjChangeType type;
    AdjKey key;
    const AdjKind *kind;
    guint field; /* this and the two values serve ADJ_CHANGE_SET alone */
    AdjValue from;
    AdjValue to;
} AdjChange;

AdjChange adj_change_inverse(const AdjChange *change);

typedef struct AdjState AdjState;

/* A state that holds only the game's own record. */
AdjState *adj_state_new(const AdjKind *game_kind);
void adj_state_free(AdjState *state);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AdjState, adj_state_free)

/* Records belong to the state. Hold keys, not pointers, across a change. */
const AdjRecord *adj_state_game(const AdjState *state);
/* NULL for a key that has no record now. */
const AdjRecord *adj_state_get(const AdjState *state, AdjKey key);
/* The name that a key's record has, or had last; NULL if it never had one. */
const char *adj_state_last_name(const AdjState *state, AdjKey key);
/* The key that the next new record takes. */
AdjKey adj_state_next_key(const AdjState *state);
/* The first record after `previous` (NULL to start) that `who` allows, in order of creation. */
const AdjRecord *adj_state_next(const AdjState *state, const AdjRecord *previous, AdjWho who);
/* The same, of those that have a value in `field`; it does not read the others. Good order counts as no value
 * of a unit's morale. `who` must be of one kind: units, say, or formations. */
const AdjRecord *adj_state_next_with(const AdjState *state, const AdjRecord *previous, AdjWho who,
                                     guint field);
/* How many that `who` allows are under a formation, at any depth. */
guint adj_state_count_under(const AdjState *state, AdjKey formation, AdjWho who);
/* The records that `who` allows whose `field` holds `key`, in order of creation. Free the array. */
GPtrArray *adj_state_referrers(const AdjState *state, AdjKey key, AdjWho who, guint field);
/* Whether any record of that kind holds `key` in `field`. */
gboolean adj_state_has_referrer(const AdjState *state, AdjKey key, const AdjKind *kind, guint field);
/* Adds the records that `who` allows whose whole name or label, folded, is `folded`, in no order. One that
 * has it as both is added twice. */
void adj_state_add_called(const AdjState *state, const char *folded, AdjWho who, GPtrArray *found);
/* The unit that has a label, in any case; or NULL. */
const AdjRecord *adj_state_labelled(const AdjState *state, const char *label);
/* The first record after `previous` that `who` allows, and whose name and label may have all the `letters`
 * from adj_text_letters() between them. It spares a search from reading the rest. */
const AdjRecord *adj_state_next_spelled(const AdjState *state, const AdjRecord *previous, AdjWho who,
                                        guint64 letters);

/* For building a starting state. In play, only adj_state_apply() changes it. */
const AdjRecord *adj_state_create(AdjState *state, const AdjKind *kind);
/* Copies in a record of another state, under the same key, which must be free or the game's. */
void adj_state_put(AdjState *state, const AdjRecord *record);
void adj_state_set(AdjState *state, AdjKey key, guint field, AdjValue value);

/* Applies all of an array of AdjChange, or none: one that does not fit the state is an error. */
gboolean adj_state_apply(AdjState *state, const GArray *changes, GError **error);
/* Takes back the changes that were applied last. */
void adj_state_revert(AdjState *state, const GArray *changes);
gboolean adj_state_equal(const AdjState *a, const AdjState *b);
