#include "game/recipe.h"

#include <glib/gi18n-lib.h>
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
    const char *path = recipe->roster ? recipe->roster : recipe->scenario;
    g_autofree char *file = path ? g_filename_display_basename(path) : g_strdup(_("New battle"));
    char *extension = strrchr(file, '.');
    if (extension && extension != file)
        *extension = '\0';
    g_autofree char *name = adj_text_clean(recipe->name ? recipe->name : file);
    adj_state_set(setup->state, ADJ_GAME_KEY, ADJ_NAME, adj_text(name));
}

static gboolean load(const AdjRecipe *recipe, AdjSetup *setup, GError **error)
{
    if (recipe->roster)
        return adj_roster_load(recipe->roster, &recipe->roster_options, setup, error);
    if (recipe->scenario)
        return adj_scenario_load(recipe->scenario, setup, error);
    adj_setup_formation(setup, ADJ_NO_KEY, ADJ_SIDE, _("Union"));
    adj_setup_formation(setup, ADJ_NO_KEY, ADJ_SIDE, _("Confederate"));
    setup->may_be_empty = TRUE;
    return TRUE;
}

AdjSetup *adj_recipe_prepare(const AdjRecipe *recipe, GError **error)
{
    g_return_val_if_fail(!recipe->roster || !recipe->scenario, NULL);

    const AdjSystem *system = adj_systems_find(recipe->rules, error);
    if (!system)
        return NULL;
    g_autoptr(AdjSetup) setup = adj_book_setup(recipe->book, system);
    if (!load(recipe, setup, error) || !choose(recipe, setup, error))
        return NULL;
    give_name(recipe, setup);
    return adj_setup_muster(setup, error) ? g_steal_pointer(&setup) : NULL;
}
