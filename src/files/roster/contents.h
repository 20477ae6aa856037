/* Columns that are known by what they hold, where their headers mislead or do not say enough. */
#pragma once

#include "files/roster/preview.h"

/* Rebinds those of the preview's columns that the umpire has not mapped, with a notice or a question for
 * each. */
void adj_roster_read_contents(AdjRosterPreview *preview, GHashTable *meanings);
