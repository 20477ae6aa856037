/* What is said of a roster's columns, formations and problems while it is imported. The caller frees what is
 * not const. */
#pragma once

#include "files/roster/preview.h"

/* Its header, or its number if it has none. */
char *adj_preview_column_title(const AdjRosterPreview *preview, guint column);
/* Its first few different cells. */
char *adj_preview_sample(const AdjRosterPreview *preview, guint column);
const char *adj_preview_target_label(const AdjRosterPreview *preview, AdjTarget target);
/* What the column holds. `binding` is NULL for one that is not used. */
char *adj_preview_use(const AdjRosterPreview *preview, const AdjBinding *binding, guint column);
/* "Brigade · 4 units · 1,800 men" */
char *adj_preview_branch(const AdjBranch *formation);
/* "3rd Ohio (Alder) · Infantry · 400 men" */
char *adj_preview_row(const AdjBranch *row);

/* Whether its remedy is to name the side of every unit. */
gboolean adj_problem_wants_a_name(const AdjProblem *problem);
/* "Line 4 · 7th Louisiana · Men"; NULL for a problem of the whole roster. */
char *adj_preview_problem_place(const AdjRosterPreview *preview, const AdjProblem *problem);
char *adj_preview_problem_reason(const AdjProblem *problem);
