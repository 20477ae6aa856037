#include "support/sitting.h"

#include <glib/gstdio.h>

#include "engine/order/who.h"
#include "game/recipe.h"

static void count(guint *counter)
{
    ++*counter;
}

void sitting_open_under(Sitting *sitting, gconstpointer rules)
{
    AdjRecipe recipe = {.rules = rules, .scenario = "brickyard"};

    if (g_str_equal(rules, "cwb"))
        recipe.scenario = "mcphersons-ridge";
    if (g_str_equal(rules, "portable"))
        recipe.scenario = "first-bull-run";

    sitting_open_from(sitting, &recipe);
}

void sitting_open_from(Sitting *sitting, const AdjRecipe *recipe)
{
    const guint64 seed = 1863;
    g_autoptr(GError) error = NULL;
    g_autoptr(AdjSetup) setup = adj_recipe_prepare(recipe, &error);

    g_assert_no_error(error);
    sitting->folder = g_dir_make_tmp("adjutant-XXXXXX", NULL);
    sitting->path = g_build_filename(sitting->folder, "game", NULL);
    sitting->game = adj_game_create(sitting->path, setup, &seed, &error);
    g_assert_no_error(error);
    sitting->pending = adj_pending_new(sitting->game);
    g_signal_connect_swapped(sitting->pending, "done", G_CALLBACK(count), &sitting->done);
}

void sitting_open(Sitting *sitting, gconstpointer unused)
{
    sitting_open_under(sitting, "adf");
}

void sitting_close(Sitting *sitting, gconstpointer unused)
{
    g_object_run_dispose(G_OBJECT(sitting->pending));
    g_object_unref(sitting->pending);
    g_remove(adj_game_path(sitting->game));
    adj_game_close(sitting->game);
    g_rmdir(sitting->folder);
    g_free(sitting->path);
    g_free(sitting->folder);
}

void sitting_type(Sitting *sitting, const char *keys)
{
    for (const char *key = keys; *key != '\0'; key++) {
        g_autofree char *text = g_strdup_printf("%s%c", adj_pending_get_typed(sitting->pending), *key);

        if (*key == '\n')
            adj_pending_submit(sitting->pending);
        else
            adj_pending_set_typed(sitting->pending, text);
    }
}

void sitting_do(Sitting *sitting, const char *line)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(AdjRuling) ruling = adj_game_do(sitting->game, line, &error);

    g_assert_no_error(error);
}

guint sitting_entries(const Sitting *sitting)
{
    return adj_history_cursor(adj_game_context(sitting->game)->history);
}

const AdjEntry *sitting_last(const Sitting *sitting)
{
    g_assert_cmpuint(sitting_entries(sitting), >, 0);
    return adj_history_entry(adj_game_context(sitting->game)->history, sitting_entries(sitting) - 1);
}

int sitting_last_roll(const Sitting *sitting, guint index)
{
    const GArray *rolls = sitting_last(sitting)->rolls;

    g_assert_cmpuint(index, <, rolls->len);
    return g_array_index(rolls, AdjRoll, index).value;
}

AdjKey sitting_key(const Sitting *sitting, const char *label)
{
    const AdjRecord *unit = adj_who_find(adj_game_context(sitting->game)->state, label, ADJ_WHO_UNIT, NULL);

    g_assert_nonnull(unit);
    return unit->key;
}
