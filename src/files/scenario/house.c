#include "files/scenario/house.h"

#include <glib/gi18n-lib.h>

#include "files/problems.h"
#include "model/limits.h"
#include "model/text.h"

gboolean adj_scenario_house_note(const xmlNode *node, GArray *house, GError **error)
{
    static const char *const known[] = {"id", "value", "rules", NULL};
    const char *id = adj_xml_attribute(node, "id");

    if (!adj_xml_check_attributes(node, known, error))
        return FALSE;
    if (id == NULL || adj_xml_attribute(node, "value") == NULL)
        return adj_xml_fail(node, error, _("<%s> needs an id and a value."), (const char *) node->name);
    if (house->len == ADJ_MAX_PATCHES)
        return adj_xml_fail(node, error, _("A rule system can have at most %d changes to its charts."),
                            ADJ_MAX_PATCHES);
    if (adj_patches_find(house, id) != NULL)
        return adj_xml_fail(node, error, _("The id “%s” is used twice."), id);

    g_autofree char *value = adj_text_clean(adj_xml_attribute(node, "value"));
    adj_patches_add(house, id, *value != '\0' ? value : "-");
    return TRUE;
}

/* The house rules, and one more to hide each of his values that they leave showing. With `everywhere` false,
 * only those in the charts that they change. */
static GArray *hiding_his_values(const AdjState *state, const GArray *house, gboolean everywhere)
{
    g_autoptr(GArray) usual = adj_state_layer(state, ADJ_LAYER_USUAL);
    g_autoptr(GHashTable) changed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    GArray *rules = g_array_copy(ADJ_BORROWED(house));

    for (guint i = 0; i < house->len; i++) {
        const char *id = g_array_index(house, AdjPatch, i).id;

        g_hash_table_add(changed, g_strndup(id, strcspn(id, ".")));
    }
    for (guint i = 0; i < usual->len; i++) {
        const char *id = g_array_index(usual, AdjPatch, i).id;
        g_autofree char *chart = g_strndup(id, strcspn(id, "."));

        if ((everywhere || g_hash_table_contains(changed, chart)) && adj_patches_find(house, id) == NULL)
            adj_patches_add(rules, id, ADJ_PATCH_OURS);
    }
    return rules;
}

gboolean adj_scenario_house_lay(AdjSetup *setup, const GArray *house, GError **error)
{
    if (adj_setup_house(setup, house, NULL))
        return TRUE;

    g_autoptr(GArray) in_those_charts = hiding_his_values(setup->state, house, FALSE);
    g_autoptr(GArray) in_all_charts = hiding_his_values(setup->state, house, TRUE);

    if (adj_setup_house(setup, in_those_charts, NULL))
        adj_sentences_add(setup->notices, "%s",
                          _("The scenario’s house rules do not fit your values, so in the charts that they "
                            "change this game does without yours."));
    else if (adj_setup_house(setup, in_all_charts, error))
        adj_sentences_add(setup->notices, "%s",
                          _("The scenario’s house rules do not fit your values, so this game does without "
                            "yours."));
    else
        return FALSE;
    return TRUE;
}

/* House rules may rest on his usual values, which whoever plays the scenario may lack. Then those go too,
 * unless they are a named book, which the scenario carries. */
GArray *adj_scenario_house_of(const AdjContext *game)
{
    g_autoptr(GArray) house = adj_state_layer(game->state, ADJ_LAYER_HOUSE);
    g_autoptr(AdjSetup) plain = adj_setup_new(game->system, game->base_charts);

    if (adj_record_has(adj_state_game(game->state), ADJ_GAME_BOOK) || adj_setup_house(plain, house, NULL))
        return g_steal_pointer(&house);

    GArray *all = adj_state_patches(game->state);
    for (guint i = 0; i < house->len; i++)
        adj_patches_put(all, g_array_index(house, AdjPatch, i).id, g_array_index(house, AdjPatch, i).value);
    return all;
}
