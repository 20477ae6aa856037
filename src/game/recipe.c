#include "game/recipe.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "engine/order/fields.h"
#include "files/roster/preview.h"
#include "files/scenario/scenario.h"
#include "model/text.h"
#include "systems/registry.h"

static gboolean throw_switches(AdjSetup *setup, const char *const *ids, gboolean on, GError **error)
{
    for (; ids && *ids; ids++)
        if (!adj_setup_switch(setup, *ids, on, error))
            return FALSE;
    return TRUE;
}

static gboolean set_clock(AdjSetup *setup, const char *start, GError **error)
{
    AdjValue time;
    if (!adj_field_parse(&setup->context, &adj_game_fields[ADJ_GAME_TIME], start, &time, error))
        return FALSE;
    adj_state_set(setup->state, ADJ_GAME_KEY, ADJ_GAME_TIME, time);
    return TRUE;
}

static gboolean choose(const AdjRecipe *recipe, AdjSetup *setup, GError **error)
{
    return (!recipe->scale || adj_setup_scale(setup, recipe->scale, error)) &&
           (!recipe->start || set_clock(setup, recipe->start, error)) &&
           throw_switches(setup, recipe->on, TRUE, error) && throw_switches(setup, recipe->off, FALSE, error);
}

static void give_name(const AdjRecipe *recipe, AdjSetup *setup)
{
    if (!recipe->name && adj_record_has(adj_state_game(setup->state), ADJ_NAME))
        return;
    const char *path = recipe->roster ? recipe->roster : recipe->scenario;
    g_autofree char *file =
        path ? g_filename_display_basename(path) : g_strdup(NC_("scenario", "New battle"));
    char *extension = strrchr(file, '.');
    if (extension && extension != file)
        *extension = '\0';
    g_autofree char *name = adj_text_clean(recipe->name ? recipe->name : file);
    adj_state_set(setup->state, ADJ_GAME_KEY, ADJ_NAME, adj_text(name));
}

static AdjSetup *load(const AdjRecipe *recipe, const AdjSystem *system, GError **error)
{
    if (recipe->scenario)
        return adj_scenario_load(recipe->scenario, system, recipe->own_charts, recipe->book, error);
    AdjSetup *setup = adj_own_charts_setup(recipe->own_charts, system, recipe->book, error);
    if (!setup)
        return NULL;
    adj_setup_formation(setup, ADJ_NO_KEY, ADJ_SIDE, "Union");
    adj_setup_formation(setup, ADJ_NO_KEY, ADJ_SIDE, "Confederate");
    setup->may_be_empty = TRUE;
    return setup;
}

AdjSetup *adj_recipe_blank(const AdjRecipe *recipe, GError **error)
{
    const AdjSystem *system = adj_systems_find(recipe->rules, error);
    if (!system)
        return NULL;
    g_autoptr(AdjSetup) setup = adj_own_charts_setup(recipe->own_charts, system, recipe->book, error);
    if (!setup || !choose(recipe, setup, error))
        return NULL;
    give_name(recipe, setup);
    adj_state_tell_of_corrections(setup->state, setup->notices);
    return g_steal_pointer(&setup);
}

AdjSetup *adj_recipe_blank_like(const AdjContext *game)
{
    static const guint shared[] = {ADJ_GAME_SCALE, ADJ_GAME_SWITCHES, ADJ_GAME_TURN, ADJ_GAME_TIME};
    AdjSetup *setup = adj_setup_new(game->system, game->base_charts);
    g_autoptr(GArray) patches = adj_state_patches(game->state);
    g_autoptr(GError) error = NULL;

    for (guint i = 0; i < G_N_ELEMENTS(shared); i++)
        adj_state_set(setup->state, ADJ_GAME_KEY, shared[i],
                      adj_record_get(adj_state_game(game->state), shared[i]));
    /* They made the game's own charts. */
    if (!adj_setup_patches(setup, patches, &error))
        g_error("%s", error->message);

    /* The roster is read on another thread, while the game may go on. */
    setup->reinforces = adj_state_new(&game->system->game);
    for (const AdjRecord *record = NULL;
         (record = adj_state_next(game->state, record, ADJ_WHO_FORMATION | ADJ_WHO_UNIT));)
        adj_state_put(setup->reinforces, record);
    return setup;
}

static AdjImport *open_rosters(const AdjRecipe *recipe, GError **error)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new_null_terminated(1, NULL, TRUE);

    g_ptr_array_add(paths, ADJ_BORROWED(recipe->roster));
    for (const char *const *more = recipe->more_rosters; more && *more; more++)
        g_ptr_array_add(paths, ADJ_BORROWED(*more));
    return adj_import_open_all((const char *const *) paths->pdata, &recipe->roster_options, error);
}

static AdjSetup *import_roster(const AdjRecipe *recipe, GError **error)
{
    g_autoptr(AdjImport) import = open_rosters(recipe, error);
    AdjSetup *blank = import ? adj_recipe_blank(recipe, error) : NULL;
    if (!blank)
        return NULL;

    g_autoptr(AdjRosterPreview) preview = adj_roster_preview(import, blank, NULL);
    if (adj_roster_preview_check(preview, error))
        return g_steal_pointer(&preview->setup);
    g_autofree char *name = g_filename_display_name(recipe->roster);
    if (import->sources->len > 1)
        g_prefix_error_literal(error, _("The rosters cannot be used.\n"));
    else
        g_prefix_error(error, _("The roster “%s” cannot be used.\n"), name);
    return NULL;
}

AdjSetup *adj_recipe_prepare(const AdjRecipe *recipe, GError **error)
{
    g_return_val_if_fail(!recipe->roster || !recipe->scenario, NULL);

    if (recipe->roster)
        return import_roster(recipe, error);

    const AdjSystem *system = adj_systems_find(recipe->rules, error);
    if (!system)
        return NULL;
    g_autoptr(AdjSetup) setup = load(recipe, system, error);
    if (!setup || !choose(recipe, setup, error))
        return NULL;
    give_name(recipe, setup);
    adj_state_tell_of_corrections(setup->state, setup->notices);
    return adj_setup_muster(setup, error) ? g_steal_pointer(&setup) : NULL;
}
