/* An example battle in the real window, with the game file read from outside to see what was saved. */
#pragma once

#include "app/driver.h"
#include "game/game.h"

typedef struct {
    char *folder;
    char *path;
    Driver *driver;
} Playing;

/* The program in the build folder. */
const char *playing_program(void);

/* Fixture functions. The first two make a seeded game from an AdjRecipe, or of the Brickyard when that is
 * NULL; the second also opens the window on it. */
void playing_prepare(Playing *playing, gconstpointer recipe);
void playing_start(Playing *playing, gconstpointer recipe);
void playing_finish(Playing *playing, gconstpointer unused);

/* The game as its file now has it. The caller closes it. */
AdjGame *playing_read(const Playing *playing);
/* Until that many entries are in force in the file. */
void playing_wait_for_entries(const Playing *playing, guint n_entries);
/* The last of them. */
const AdjEntry *playing_last_entry(const AdjGame *game);
const AdjRecord *playing_unit(const AdjGame *game, const char *label);
