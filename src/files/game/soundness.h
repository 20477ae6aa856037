/* Whether books that came from a file are ones that the rules can safely work on: every value suits its
 * field, every reference leads to a record, and every chain of command ends at a side. */
#pragma once

#include "engine/context.h"

gboolean adj_state_check(const AdjState *state, const AdjCharts *charts, GError **error);
/* Of a value that a field of one of the state's records is to take. */
gboolean adj_value_check(const AdjContext *context, const AdjField *field, AdjValue value, GError **error);
/* Tries an array of AdjChange on a sound state, which it leaves as it was. */
gboolean adj_changes_check(AdjState *state, const AdjCharts *charts, const GArray *changes, GError **error);
