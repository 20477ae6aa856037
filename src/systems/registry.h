/* The rule systems that this build plays. */
#pragma once

#include <gio/gio.h>

#include "engine/system.h"

/* NULL-terminated. */
const AdjSystem *const *adj_systems(void);
guint adj_systems_count(void);
/* The error lists those that there are. */
const AdjSystem *adj_systems_find(const char *id, GError **error);
/* The charts that ship for a system, which are read once and shared. The caller owns a reference. */
AdjCharts *adj_systems_charts(const AdjSystem *system);

/* The files of data/, which are built into the programs: ADJ_DATA_PATH "rules/ID.xml" and so on. */
#define ADJ_DATA_PATH "/org/adjutant/Adjutant/data/"
GResource *adj_shipped_data(void);
