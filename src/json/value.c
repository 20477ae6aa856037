#include "json/value.h"

#include <math.h>

#include "model/army.h"
#include "model/clock.h"

json_t *adj_json_text(const char *text)
{
    if (text == NULL)
        return json_null();

    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return json_string_nocheck(valid);
}

json_t *adj_json_take_text(char *text)
{
    g_autofree char *taken = text;

    return adj_json_text(taken);
}

json_t *adj_json_texts(const GPtrArray *texts)
{
    json_t *array = json_array();

    for (guint i = 0; i < texts->len; i++)
        json_array_append_new(array, adj_json_text(texts->pdata[i]));
    return array;
}

json_t *adj_json_number(double number)
{
    if (number == trunc(number))
        return json_integer((json_int_t) number);
    return json_real(number);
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

static json_t *list_of(const AdjState *state, AdjValue list)
{
    json_t *items = json_array();

    for (guint i = 0; i < adj_list_length(list); i++)
        json_array_append_new(items, adj_json_value(state, adj_list_item(list, i)));
    return items;
}

json_t *adj_json_value(const AdjState *state, AdjValue value)
{
    if (value.type == ADJ_VALUE_NUMBER || value.type == ADJ_VALUE_DISTANCE)
        return adj_json_number(adj_fraction_to_double(value.number));
    if (value.type == ADJ_VALUE_FLAG)
        return json_boolean(value.number.num != 0);
    if (value.type == ADJ_VALUE_LIST)
        return list_of(state, value);
    return adj_json_take_text(string_of(state, value));
}

char *adj_json_key(const AdjState *state, AdjValue value)
{
    char *text = string_of(state, value);

    if (text != NULL)
        return text;
    return value.type == ADJ_VALUE_NONE ? g_strdup("none") : adj_value_encode(value);
}

json_t *adj_json_add_array(json_t *object, const char *name)
{
    json_t *array = json_array();

    json_object_set_new(object, name, array);
    return array;
}

json_t *adj_json_add_object(json_t *object, const char *name)
{
    json_t *member = json_object();

    json_object_set_new(object, name, member);
    return member;
}

json_t *adj_json_append_object(json_t *array)
{
    json_t *element = json_object();

    json_array_append_new(array, element);
    return element;
}
