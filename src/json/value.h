/* The parts that the objects are made of. The caller owns whatever is returned, unless it is said otherwise.
 */
#pragma once

#include <jansson.h>

#include "model/state.h"

/* NULL gives null. Unlike json_string() it cannot fail: a byte that is not UTF-8 becomes U+FFFD. */
json_t *adj_json_text(const char *text);
/* The same, and it frees the text. */
json_t *adj_json_take_text(char *text);
/* An array of the strings. */
json_t *adj_json_texts(const GPtrArray *texts);
/* A whole number is an integer. */
json_t *adj_json_number(double number);
/* `state` may be NULL for a value that names no record. */
json_t *adj_json_value(const AdjState *state, AdjValue value);
/* The value as a member's name. */
char *adj_json_key(const AdjState *state, AdjValue value);

/* Each adds an empty member to the object, which owns it. */
json_t *adj_json_add_array(json_t *object, const char *name);
json_t *adj_json_add_object(json_t *object, const char *name);
json_t *adj_json_append_object(json_t *array);
