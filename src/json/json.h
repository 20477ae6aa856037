/* The objects that --json prints. Apart from sentences and labels, they are the same in every locale. */
#pragma once

#include <json-glib/json-glib.h>

#include "engine/army/setup.h"
#include "engine/resolve/ruling.h"

/* Prints the object on one line, and frees it. */
void adj_json_print(JsonObject *object);
/* The same text, which the caller frees. */
char *adj_json_to_text(JsonObject *object);

/* A whole number is an integer. */
JsonNode *adj_json_number(double number);
/* `state` may be NULL for a value that names no record. */
JsonNode *adj_json_value(const AdjState *state, AdjValue value);
/* The value as a member's name. The caller frees it. */
char *adj_json_key(const AdjState *state, AdjValue value);
/* Each adds an empty member to the object, which owns it. */
JsonArray *adj_json_add_array(JsonObject *object, const char *name);
JsonObject *adj_json_add_object(JsonObject *object, const char *name);
JsonObject *adj_json_append_object(JsonArray *array);
/* Takes the text, which may be NULL. */
void adj_json_take_string(JsonObject *object, const char *name, char *text);

JsonObject *adj_json_setup(const AdjSetup *setup, const char *path);
JsonObject *adj_json_state(const AdjContext *context);
JsonObject *adj_json_due(const AdjContext *context);
JsonObject *adj_json_charts(const AdjCharts *charts);

JsonObject *adj_json_entry(const AdjContext *context, const AdjEntry *entry);
JsonObject *adj_json_ruling(const AdjContext *context, const AdjRuling *ruling);
/* `odds` may be NULL. */
JsonObject *adj_json_preview(const AdjContext *context, const AdjRuling *ruling, const AdjOdds *odds);
/* Prints as it goes, since a long game's log would not fit in memory as one tree. */
void adj_json_print_log(const AdjContext *context);
