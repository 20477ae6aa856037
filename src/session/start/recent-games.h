/* Where the user's games are kept, and which of them were played lately. */
#pragma once

#include "game/game.h"

/* The folder that a new game goes in unless another is chosen. The caller frees it. */
char *adj_games_folder(void);
/* A path in `folder`, made from a game's name, at which there is no file. The caller frees it. */
char *adj_games_unused_path(const char *folder, const char *name);
gboolean adj_games_make_folder(const char *folder, GError **error);
/* Saves a new game at such a path, making the folder if need be. The caller frees the path. */
char *adj_games_create(const char *folder, const AdjSetup *setup, GError **error);

typedef struct {
    char *path;
    char *name; /* the battle's, with any number that its file has to tell it from another game of it */
    char *file; /* the file's name, if that is not the battle's; or NULL */
    int turn;
    gboolean over;
    gboolean left_open; /* the program ended without closing it */
    GDateTime *played;
} AdjRecentGame;

/* AdjRecentGame, for those whose files are still there: any left open, and then the latest first. Free the
 * array. */
GPtrArray *adj_recent_games(void);
/* "Turn 3 · Played today at 2:30 PM". The caller frees it. */
char *adj_recent_game_describe(const AdjRecentGame *game);
/* FALSE when the list cannot be written, which does the game no harm. */
gboolean adj_recent_games_add(const AdjGame *game, gboolean open);
void adj_recent_games_remove(const char *path);
