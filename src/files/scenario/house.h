/* A scenario's house rules, each a <house id value rules>. */
#pragma once

#include "charts/xml.h"
#include "engine/army/setup.h"

/* Adds one element's rule to a list of patches. */
gboolean adj_scenario_house_note(const xmlNode *node, GArray *house, GError **error);
/* Lays them over the umpire's values. Where the two do not fit together, his give way, with a notice. */
gboolean adj_scenario_house_lay(AdjSetup *setup, const GArray *house, GError **error);
/* The house rules that a game's scenario must have. The caller owns them. */
GArray *adj_scenario_house_of(const AdjContext *game);
