/* A row that was copied twice, or a roster that is brought in twice. Two regiments can share a name, so
 * nothing is left out. */
#include <glib/gi18n-lib.h>

#include "engine/army/namesake.h"
#include "files/problems.h"
#include "files/roster/supply.h"
#include "model/text.h"

enum { MOST_NAMED = 8, LONGEST_NAME = 100 };

const AdjRecord *adj_roster_joins(const AdjSetup *setup, const AdjRecord *formation)
{
    const AdjRecord *chain[ADJ_BRIGADE + 1];
    const AdjRecord *joined = NULL;
    guint depth = 0;

    if (setup->reinforces == NULL)
        return NULL;
    for (const AdjRecord *above = formation; above != NULL; above = adj_army_parent(setup->state, above))
        chain[depth++] = above;
    while (depth > 0) {
        joined = adj_namesake(setup->reinforces, chain[--depth], joined != NULL ? joined->key : ADJ_NO_KEY);
        if (joined == NULL)
            break;
    }
    return joined;
}

/* The same for two units of one name and arm in one formation. The caller frees it. */
static char *identity(const AdjRecord *unit, AdjKey formation)
{
    return g_strdup_printf("%u %u %s", formation, (guint) unit->who, unit->folded_name);
}

static void add_name(GPtrArray *names, const AdjState *state, const AdjRecord *unit)
{
    g_autofree char *name = adj_text_abridge(adj_record_name(unit), LONGEST_NAME);
    g_autofree char *formation =
        adj_text_abridge(adj_record_name(adj_army_parent(state, unit)), LONGEST_NAME);

    adj_sentences_add(names, "%s (%s)", name, formation);
}

static char *first_few(GPtrArray *names)
{
    if (names->len > MOST_NAMED) {
        g_ptr_array_set_size(names, MOST_NAMED);
        adj_sentences_add(names, "…");
    }
    return adj_strings_join(names, ", ");
}

static void notice_listed_twice(AdjSetup *setup)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);

    for (const AdjRecord *unit = NULL; (unit = adj_state_next(setup->state, unit, ADJ_WHO_UNIT));) {
        if (!g_hash_table_add(seen, identity(unit, adj_record_key(unit, ADJ_PARENT))))
            add_name(names, setup->state, unit);
    }

    guint count = names->len;
    g_autofree char *list = first_few(names);
    if (count > 0)
        adj_sentences_add(setup->notices,
                          ngettext("%u row repeats an earlier one, so this unit is there twice: %s.",
                                   "%u rows repeat earlier ones, so these units are there twice: %s.", count),
                          count, list);
}

static void notice_in_the_game(AdjSetup *setup)
{
    g_autoptr(GHashTable) playing = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);

    for (const AdjRecord *unit = NULL; (unit = adj_state_next(setup->reinforces, unit, ADJ_WHO_UNIT));)
        g_hash_table_add(playing, identity(unit, adj_record_key(unit, ADJ_PARENT)));
    for (const AdjRecord *unit = NULL; (unit = adj_state_next(setup->state, unit, ADJ_WHO_UNIT));) {
        const AdjRecord *joined = adj_roster_joins(setup, adj_army_parent(setup->state, unit));
        g_autofree char *as_joined = identity(unit, joined != NULL ? joined->key : ADJ_NO_KEY);

        if (g_hash_table_contains(playing, as_joined))
            add_name(names, setup->state, unit);
    }

    guint count = names->len;
    g_autofree char *list = first_few(names);
    if (count > 0)
        adj_sentences_add(setup->notices,
                          ngettext("%u row repeats a unit that is in the game already: %s.",
                                   "%u rows repeat units that are in the game already: %s.", count),
                          count, list);
}

void adj_roster_notice_repeats(AdjRosterPreview *preview)
{
    notice_listed_twice(preview->setup);
    if (preview->setup->reinforces != NULL)
        notice_in_the_game(preview->setup);
}
