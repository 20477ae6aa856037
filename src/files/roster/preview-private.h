/* What the files that work out a preview share. */
#pragma once

#include "files/roster/preview.h"

/* Retypes cells of the preview's table, and gives each mend of its import the row that it is about. A mend
 * that has no row is dropped, with a notice or a problem. */
void adj_roster_make_mends(AdjRosterPreview *preview);
/* As AdjLayoutRequest wants it. `import` is an AdjImport. */
gboolean adj_roster_skips_line(const AdjTableRow *line, const AdjLinePlace *place, gconstpointer import);
/* Fills in the outline, the problems and the setup of a preview whose columns will do. */
void adj_roster_build(AdjRosterPreview *preview, GHashTable *meanings, AdjProgress *progress);
