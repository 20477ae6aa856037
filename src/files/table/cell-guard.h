/* A spreadsheet takes =1+1 for a formula, 007 for 7 and 1-2 for a date. An apostrophe in front keeps such a
 * cell as text, and is no part of it. */
#pragma once

#include <glib.h>

/* Text that already has apostrophes before such a cell needs one more, so that dropping one is exact. */
gboolean adj_cell_needs_guard(const char *text);
/* The cell without its guard, if it has one. It points into the cell. */
const char *adj_cell_unguarded(const char *cell);
