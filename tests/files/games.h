/* Games of the Brickyard on disk, for the tests of the game file. The caller owns each result. */
#pragma once

#include "files/scratch.h"
#include "game/game.h"
#include "game/recipe.h"

static inline AdjSetup *brickyard_setup(void)
{
    g_autoptr(GError) error = NULL;
    AdjSetup *setup = adj_recipe_prepare(&(AdjRecipe){.rules = "adf", .scenario = "brickyard"}, &error);

    g_assert_no_error(error);
    return setup;
}

static inline AdjGame *new_brickyard(const char *path)
{
    static const guint64 seed = 1863;
    g_autoptr(AdjSetup) setup = brickyard_setup();
    g_autoptr(GError) error = NULL;
    AdjGame *game = adj_game_create(path, setup, &seed, &error);

    g_assert_no_error(error);
    return game;
}

static inline AdjGame *reopen(const char *path, AdjOpenMode mode)
{
    g_autoptr(GError) error = NULL;
    AdjGame *game = adj_game_open(path, mode, &error);

    g_assert_no_error(error);
    return game;
}

/* Orders, one a line. */
static inline void give(AdjGame *game, const char *orders)
{
    g_auto(GStrv) lines = g_strsplit(orders, "\n", -1);

    for (guint i = 0; lines[i] != NULL; i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(AdjRuling) ruling = *lines[i] != '\0' ? adj_game_do(game, lines[i], &error) : NULL;

        g_assert_no_error(error);
    }
}

/* The text of a game in which those orders have been given. */
static inline char *play_brickyard(const char *path, const char *orders)
{
    g_autoptr(AdjGame) game = new_brickyard(path);

    give(game, orders);
    return read_file(path);
}

static inline guint entries_written(const AdjGame *game)
{
    return adj_history_written(adj_game_context(game)->history);
}

/* With the first `old` replaced. */
static inline char *replaced(const char *text, const char *old, const char *new)
{
    GString *copy = g_string_new(text);

    g_assert_cmpuint(g_string_replace(copy, old, new, 1), ==, 1);
    return g_string_free(copy, FALSE);
}
