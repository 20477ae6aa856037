#include "json/json.h"

#include <math.h>

#include "cli/output.h"
#include "model/clock.h"

char *adj_json_to_text(JsonObject *object)
{
    g_autoptr(JsonNode) root = json_node_new(JSON_NODE_OBJECT);

    json_node_take_object(root, object);
    return json_to_string(root, FALSE);
}

void adj_json_print(JsonObject *object)
{
    g_autofree char *text = adj_json_to_text(object);

    adj_print_line("%s", text);
}

JsonNode *adj_json_number(double number)
{
    if (number == trunc(number))
        return json_node_init_int(json_node_alloc(), (gint64) number);
    return json_node_init_double(json_node_alloc(), number);
}

/* A record's key means nothing outside the game's file. */
static char *name_record(const AdjState *state, AdjKey key)
{
    const AdjRecord *record = state != NULL ? adj_state_get(state, key) : NULL;

    if (record == NULL)
        return NULL;
    if (record->who & ADJ_WHO_UNIT)
        return g_strdup(adj_record_label(record));
    return record->who & ADJ_WHO_FORMATION ? adj_army_path(state, record) : g_strdup(record->kind->id);
}

/* NULL for a value that is not a string in JSON. */
static char *string_of(const AdjState *state, AdjValue value)
{
    switch (value.type) {
    case ADJ_VALUE_TIME:
        return adj_clock_to_text(value.number.num);
    case ADJ_VALUE_TEXT:
        return g_strdup(value.text);
    case ADJ_VALUE_WORD:
    case ADJ_VALUE_TERM:
        return g_strdup(adj_value_word(value));
    case ADJ_VALUE_KEY:
        return name_record(state, value.key);
    default:
        return NULL;
    }
}

static JsonNode *list_of(const AdjState *state, AdjValue list)
{
    g_autoptr(JsonArray) items = json_array_new();

    for (guint i = 0; i < adj_list_length(list); i++)
        json_array_add_element(items, adj_json_value(state, adj_list_item(list, i)));
    return json_node_init_array(json_node_alloc(), items);
}

JsonNode *adj_json_value(const AdjState *state, AdjValue value)
{
    if (value.type == ADJ_VALUE_NUMBER || value.type == ADJ_VALUE_DISTANCE)
        return adj_json_number(adj_fraction_to_double(value.number));
    if (value.type == ADJ_VALUE_FLAG)
        return json_node_init_boolean(json_node_alloc(), value.number.num != 0);
    if (value.type == ADJ_VALUE_LIST)
        return list_of(state, value);

    g_autofree char *text = string_of(state, value);
    return text != NULL ? json_node_init_string(json_node_alloc(), text) : json_node_new(JSON_NODE_NULL);
}

char *adj_json_key(const AdjState *state, AdjValue value)
{
    char *text = string_of(state, value);

    if (text != NULL)
        return text;
    return value.type == ADJ_VALUE_NONE ? g_strdup("none") : adj_value_encode(value);
}

JsonArray *adj_json_add_array(JsonObject *object, const char *name)
{
    JsonArray *array = json_array_new();

    json_object_set_array_member(object, name, array);
    return array;
}

JsonObject *adj_json_add_object(JsonObject *object, const char *name)
{
    JsonObject *member = json_object_new();

    json_object_set_object_member(object, name, member);
    return member;
}

JsonObject *adj_json_append_object(JsonArray *array)
{
    JsonObject *element = json_object_new();

    json_array_add_object_element(array, element);
    return element;
}

void adj_json_take_string(JsonObject *object, const char *name, char *text)
{
    json_object_set_string_member(object, name, text);
    g_free(text);
}
