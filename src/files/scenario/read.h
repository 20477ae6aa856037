/* The elements of a scenario file. Private to src/files. Each error starts with the element's line. */
#pragma once

#include "charts/xml.h"
#include "engine/army/setup.h"

enum { ADJ_SCENARIO_FORMAT = 3 };

/* Whether a <state> or an <exact> may hold that field of the record. */
gboolean adj_scenario_is_state(const AdjRecord *record, guint field);
gboolean adj_scenario_read(const xmlNode *root, AdjSetup *setup, GError **error);
/* The ids in an element's `rules`; empty for one that serves every system. The caller frees it. */
GStrv adj_scenario_rules(const xmlNode *node);
