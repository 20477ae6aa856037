/* One cell of a roster as a value, allowing for the ways in which spreadsheets and people write them. */
#pragma once

#include "engine/context.h"

/* The error names the value and what would do, but not the place. */
gboolean adj_roster_cell_parse(const AdjContext *context, const AdjField *field, const char *text,
                               AdjValue *out, GError **error);
