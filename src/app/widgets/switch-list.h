/* A rule system's switches, each with its help.
 *
 * Signals:
 *   switched (const char *id, gboolean on)   the user has flipped one */
#pragma once

#include <adwaita.h>

#include "charts/charts.h"

#define ADJ_TYPE_SWITCH_LIST (adj_switch_list_get_type())
G_DECLARE_FINAL_TYPE(AdjSwitchList, adj_switch_list, ADJ, SWITCH_LIST, AdwBin)

/* Sets each switch as the charts have it. It does not keep them. */
void adj_switch_list_show(AdjSwitchList *self, const AdjCharts *charts);
