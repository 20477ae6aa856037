#include "app/playing.h"

#include <glib/gstdio.h>

#include "engine/order/who.h"
#include "game/recipe.h"

typedef struct {
    const Playing *playing;
    guint n_entries;
} Awaited;

const char *playing_program(void)
{
    return g_getenv("ADJUTANT");
}

void playing_prepare(Playing *playing, gconstpointer recipe)
{
    static const AdjRecipe brickyard = {.rules = "adf", .scenario = "brickyard"};
    const guint64 seed = 1863;
    g_autoptr(GError) error = NULL;
    g_autoptr(AdjSetup) setup = adj_recipe_prepare(recipe ? recipe : &brickyard, &error);
    g_assert_no_error(error);

    /* on-display throws the home folder away. */
    playing->folder = g_mkdtemp(g_build_filename(g_get_home_dir(), "game-XXXXXX", NULL));
    playing->path = g_build_filename(playing->folder, "brickyard.adjutant", NULL);

    g_autoptr(AdjGame) game = adj_game_create(playing->path, setup, &seed, &error);
    g_assert_no_error(error);
}

void playing_start(Playing *playing, gconstpointer recipe)
{
    playing_prepare(playing, recipe);
    playing->driver = driver_start(playing_program(), playing->path);
    driver_wait_for_focus(playing->driver, "Order line");
}

void playing_finish(Playing *playing, gconstpointer unused)
{
    g_autofree char *recent = g_build_filename(g_get_user_state_dir(), "adjutant", "recent.ini", NULL);

    if (playing->driver)
        driver_quit(playing->driver);
    /* The next test's Start is that of a first run. */
    g_remove(recent);
    g_free(playing->path);
    g_free(playing->folder);
}

AdjGame *playing_read(const Playing *playing)
{
    g_autoptr(GError) error = NULL;
    AdjGame *game = adj_game_open(playing->path, ADJ_OPEN_READ, &error);

    g_assert_no_error(error);
    return game;
}

static gboolean has_entries(gconstpointer data)
{
    const Awaited *awaited = data;
    g_autoptr(AdjGame) game = adj_game_open(awaited->playing->path, ADJ_OPEN_READ, NULL);

    return game && adj_history_cursor(adj_game_context(game)->history) == awaited->n_entries;
}

void playing_wait_for_entries(const Playing *playing, guint n_entries)
{
    g_autofree char *what = g_strdup_printf("%u entries in the file", n_entries);
    driver_wait_until(playing->driver, has_entries, &(Awaited){playing, n_entries}, what);
}

const AdjEntry *playing_last_entry(const AdjGame *game)
{
    const AdjHistory *history = adj_game_context(game)->history;

    g_assert_cmpuint(adj_history_cursor(history), >, 0);
    return adj_history_entry(history, adj_history_cursor(history) - 1);
}

const AdjRecord *playing_unit(const AdjGame *game, const char *label)
{
    const AdjRecord *unit = adj_who_find(adj_game_context(game)->state, label, ADJ_WHO_UNIT, NULL);

    g_assert_nonnull(unit);
    return unit;
}
