#include "game/recipe.h"

#include <string.h>

#include "files/scenario.h"
#include "model/text.h"
#include "systems/registry.h"

static gboolean throw_switches(AdjSetup *setup, const char *const *ids, gboolean on, GError **error)
{
    for (; ids && *ids; ids++)
        if (!adj_setup_switch(setup, *ids, on, error))
            return FALSE;
    return TRUE;
}

static gboolean choose(const AdjRecipe *recipe, AdjSetup *setup, GError **error)
{
    return (!recipe->scale || adj_setup_scale(setup, recipe->scale, error)) &&
           throw_switches(setup, recipe->on, TRUE, error) && throw_switches(setup, recipe->off, FALSE, error);
}

static void give_name(const AdjRecipe *recipe, AdjSetup *setup)
{
    if (!recipe->name && adj_record_has(adj_state_game(setup->state), ADJ_NAME))
        return;
    g_autofree char *file = g_filename_display_basename(recipe->roster ? recipe->roster : recipe->scenario);
    char *extension = strrchr(file, '.');
    if (extension && extension != file)
        *extension = '\0';
    g_autofree char *name = adj_text_clean(recipe->name ? recipe->name : file);
    adj_state_set(setup->state, ADJ_GAME_KEY, ADJ_NAME, adj_text(name));
}

AdjSetup *adj_recipe_prepare(const AdjRecipe *recipe, GError **error)
{
    g_return_val_if_fail((recipe->roster == NULL) != (recipe->scenario == NULL), NULL);

    const AdjSystem *system = adj_systems_find(recipe->rules, error);
    if (!system)
        return NULL;
    g_autoptr(AdjSetup) setup = adj_book_setup(recipe->book, system);
    gboolean loaded = recipe->roster ? adj_roster_load(recipe->roster, &recipe->roster_options, setup, error)
                                     : adj_scenario_load(recipe->scenario, setup, error);
    if (!loaded || !choose(recipe, setup, error))
        return NULL;
    give_name(recipe, setup);
    return adj_setup_muster(setup, error) ? g_steal_pointer(&setup) : NULL;
}
