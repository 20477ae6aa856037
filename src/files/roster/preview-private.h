/* What the files that work out a preview share. */
#pragma once

#include "files/roster/preview.h"

/* Fills in the outline, the problems and the setup of a preview whose columns will do. */
void adj_roster_build(AdjRosterPreview *preview, GHashTable *meanings, AdjProgress *progress);
