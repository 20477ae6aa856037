/* The end of a battle: how it may end, how it did, and the armies that go on from it. */
#pragma once

#include "engine/army/setup.h"

typedef struct {
    char *title;  /* "Union Victory" */
    char *ending; /* "The Brickyard ended in turn 9." */
} AdjBattleOutcome;

/* No winner, and then a victory for each side. The caller frees them. */
GStrv adj_outcome_choices(const AdjState *state);
/* The order that ends the battle with the choice at that place. The caller frees it. */
char *adj_outcome_order(const AdjState *state, guint choice);

/* For a battle that is over. */
AdjBattleOutcome adj_battle_outcome(const AdjState *state);
void adj_battle_outcome_clear(AdjBattleOutcome *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(AdjBattleOutcome, adj_battle_outcome_clear)

/* What each side will have in the game that follows, and its notices. The caller frees it. */
char *adj_outcome_sequel_strengths(const AdjSetup *setup);
