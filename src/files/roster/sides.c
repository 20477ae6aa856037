#include "files/roster/sides.h"

#include <glib/gi18n-lib.h>

#include "engine/army/namesake.h"
#include "files/problems.h"
#include "files/roster/supply.h"
#include "model/text.h"

enum { MOST_SIDES_NAMED = 8 };

/* Their keys and values are interned. */
struct AdjSides {
    AdjSetup *setup;
    GHashTable *by_meaning;  /* from adj_side_meaning() to the side's name */
    GHashTable *by_spelling; /* from a folded spelling to the same */
};

static void learn(AdjSides *sides, const char *spelling, const char *name)
{
    g_autofree char *folded = adj_text_fold(spelling);

    g_hash_table_insert(sides->by_meaning, ADJ_BORROWED(adj_side_meaning(spelling)), ADJ_BORROWED(name));
    g_hash_table_insert(sides->by_spelling, ADJ_BORROWED(adj_intern(folded)), ADJ_BORROWED(name));
}

AdjSides *adj_sides_new(AdjSetup *setup)
{
    const AdjState *game = setup->reinforces;
    AdjSides *sides = g_new(AdjSides, 1);

    *sides = (AdjSides){setup, g_hash_table_new(NULL, NULL), g_hash_table_new(g_str_hash, g_str_equal)};
    for (const AdjRecord *side = NULL; game != NULL && (side = adj_state_next(game, side, ADJ_WHO_SIDE));)
        learn(sides, adj_record_name(side), adj_intern(adj_record_name(side)));
    return sides;
}

void adj_sides_free(AdjSides *sides)
{
    g_hash_table_unref(sides->by_meaning);
    g_hash_table_unref(sides->by_spelling);
    g_free(sides);
}

const char *adj_sides_name(AdjSides *sides, const char *spelling)
{
    g_autofree char *folded = adj_text_fold(spelling);
    const char *name = g_hash_table_lookup(sides->by_spelling, folded);

    if (name != NULL)
        return name;
    name = g_hash_table_lookup(sides->by_meaning, adj_side_meaning(spelling));
    if (name != NULL)
        adj_sentences_add(sides->setup->notices, _("The side “%s” is taken to be “%s”."), spelling, name);
    else
        name = adj_intern(spelling);
    learn(sides, spelling, name);
    return name;
}

void adj_sides_notice_extra(AdjSetup *setup)
{
    const AdjState *game = setup->reinforces;
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);

    for (const AdjRecord *side = NULL; game != NULL && (side = adj_state_next(game, side, ADJ_WHO_SIDE));)
        adj_sentences_add(names, "“%s”", adj_record_name(side));

    guint n_known = names->len;
    for (const AdjRecord *side = NULL; (side = adj_state_next(setup->state, side, ADJ_WHO_SIDE));) {
        if (adj_roster_joins(setup, side) == NULL)
            adj_sentences_add(names, "“%s”", adj_record_name(side));
    }
    if (names->len <= MAX(n_known, 2))
        return;
    if (names->len > MOST_SIDES_NAMED) {
        g_ptr_array_set_size(names, MOST_SIDES_NAMED);
        adj_sentences_add(names, "…");
    }

    g_autofree char *list = adj_strings_join(names, ", ");
    adj_sentences_add(setup->notices, _("There are more than two sides, so check their spelling: %s."), list);
}
