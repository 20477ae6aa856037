/* A made-up battle of any size, for the benchmarks. The same arguments always give the same game. */
#pragma once

#include "game/game.h"

/* Writes the roster in the folder and returns its path. */
char *battle_write_roster(const char *folder, guint n_units);
AdjGame *battle_new(const char *path, const char *rules, const char *roster);
/* The path of a fresh copy of a game with that many entries: volleys, moves, charges, what is due, and turns.
 * The original is fought when it is first wanted, and is kept in the folder. */
char *battle_copy(const char *folder, const char *rules, guint n_units, guint n_entries);

/* A regiment that is on the table, of the first side or the second, taken at random. */
const AdjRecord *battle_regiment(const AdjContext *context, guint side, GRand *rand);
/* A volley that the rules allow as the game stands. The caller frees it. */
char *battle_volley(const AdjGame *game, GRand *rand);
