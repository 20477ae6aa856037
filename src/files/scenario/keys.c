#include "files/scenario/keys.h"

#include <glib/gi18n-lib.h>

#include "model/limits.h"

typedef struct {
    AdjKey record;
    AdjKey follows; /* the last key that the file had given by its element */
} Element;

struct AdjScenarioKeys {
    AdjKey first;
    AdjKey last_given;
    GArray *elements; /* Element, one for each record */
    GArray *records;  /* AdjKey: the setup's for each of the file's, or ADJ_NO_KEY */
};

static AdjKey record_of(const AdjScenarioKeys *keys, AdjKey given)
{
    return given < keys->records->len ? g_array_index(keys->records, AdjKey, given) : ADJ_NO_KEY;
}

static void give(AdjScenarioKeys *keys, AdjKey given, AdjKey record)
{
    g_array_set_size(keys->records, MAX(keys->records->len, given + 1));
    g_array_index(keys->records, AdjKey, given) = record;
    keys->last_given = given;
}

AdjScenarioKeys *adj_scenario_keys_new(AdjKey first)
{
    AdjScenarioKeys *keys = g_new0(AdjScenarioKeys, 1);

    keys->first = first;
    keys->elements = g_array_new(FALSE, FALSE, sizeof(Element));
    keys->records = g_array_new(FALSE, TRUE, sizeof(AdjKey));
    give(keys, ADJ_GAME_KEY, ADJ_GAME_KEY);
    return keys;
}

void adj_scenario_keys_free(AdjScenarioKeys *keys)
{
    g_array_unref(keys->elements);
    g_array_unref(keys->records);
    g_free(keys);
}

static gboolean read_key(AdjScenarioKeys *keys, const xmlNode *node, AdjKey record, GError **error)
{
    const char *text = adj_xml_attribute(node, "key");
    guint64 given = 0;

    if (text == NULL)
        return TRUE;
    if (!g_ascii_string_to_unsigned(text, 10, ADJ_GAME_KEY + 1, ADJ_MAX_RECORDS, &given, NULL))
        return adj_xml_fail(node, error, _("The key “%s” is not a whole number from %d to %d."), text,
                            ADJ_GAME_KEY + 1, ADJ_MAX_RECORDS);
    if (record_of(keys, (AdjKey) given) != ADJ_NO_KEY)
        return adj_xml_fail(node, error, _("Another element has the key “%s” already."), text);
    give(keys, (AdjKey) given, record);
    return TRUE;
}

gboolean adj_scenario_keys_note(AdjScenarioKeys *keys, const xmlNode *node, AdjKey record, GError **error)
{
    if (!read_key(keys, node, record, error))
        return FALSE;

    Element element = {record, keys->last_given};
    gboolean is_new = record == keys->first + keys->elements->len;
    if (is_new)
        g_array_append_val(keys->elements, element);
    return TRUE;
}

gboolean adj_scenario_keys_resolve(const AdjScenarioKeys *keys, AdjValue *value)
{
    for (guint i = 0; i < adj_list_length(*value); i++) {
        AdjValue item = adj_list_item(*value, i);

        if (item.type == ADJ_VALUE_KEY && record_of(keys, item.key) == ADJ_NO_KEY)
            return FALSE;
    }
    *value = adj_value_with_keys(*value, &g_array_index(keys->records, AdjKey, 0));
    return TRUE;
}

static int by_key_followed(gconstpointer a, gconstpointer b)
{
    return (int) ((const Element *) a)->follows - (int) ((const Element *) b)->follows;
}

void adj_scenario_keys_reorder(AdjScenarioKeys *keys, AdjSetup *setup)
{
    g_autofree AdjKey *order = g_new(AdjKey, keys->elements->len);

    /* The sort is stable, so an element with no key stays straight after the one before it. */
    g_array_sort(keys->elements, by_key_followed);
    for (guint i = 0; i < keys->elements->len; i++)
        order[i] = g_array_index(keys->elements, Element, i).record;
    adj_setup_reorder(setup, keys->first, order);
}
