/* The attribute `key` of a scenario's elements. It puts the records in order where the chain of command
 * alone would not, and lets an <exact> value name one. Private to src/files. */
#pragma once

#include "charts/xml.h"
#include "engine/army/setup.h"

typedef struct AdjScenarioKeys AdjScenarioKeys;

/* `first` is the key that the setup will give to the scenario's first record. */
AdjScenarioKeys *adj_scenario_keys_new(AdjKey first);
void adj_scenario_keys_free(AdjScenarioKeys *keys);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AdjScenarioKeys, adj_scenario_keys_free)

/* Call it for each element that makes a record or names one again, in the order of the file. */
gboolean adj_scenario_keys_note(AdjScenarioKeys *keys, const xmlNode *node, AdjKey record, GError **error);
/* Turns the file's keys in a value into the setup's. FALSE when no element has one of them. */
gboolean adj_scenario_keys_resolve(const AdjScenarioKeys *keys, AdjValue *value);
/* Call once, last. */
void adj_scenario_keys_reorder(AdjScenarioKeys *keys, AdjSetup *setup);
