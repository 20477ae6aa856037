/* The armies that the rows of a roster make. */
#pragma once

#include "engine/setup.h"
#include "files/roster-columns.h"

/* Adds them to a setup that is not yet mustered, with its notices. The error gives every problem, one a
 * line. */
gboolean adj_roster_build(const AdjTable *table, const AdjColumns *columns, AdjSetup *setup, GError **error);
