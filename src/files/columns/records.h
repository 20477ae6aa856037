/* The column of an exported roster that holds what the rules keep beside the armies. A cell lists records,
 * each as its kind and then its fields: `order receiver="Union/IX Corps" delivery=3 trench number=1`.
 * Private to src/files. */
#pragma once

#include "engine/army/setup.h"

extern const AdjField adj_records_column;

/* "cwb.records", so that other rules take it for a column that they have no use for. It is interned. */
const char *adj_records_column_header(const AdjSystem *system);

/* From a unit to the GString of its row's cell, for those that have one. Free the table. */
GHashTable *adj_records_column_write(const AdjContext *context);
/* Makes the records of one cell. `names` leads from labels and paths to the setup's units and formations. A
 * record that is about someone who is not there is left out, and counted. */
gboolean adj_records_column_read(AdjSetup *setup, GHashTable *names, const char *cell, guint *n_left_out,
                                 GError **error);

/* What the roster calls a unit or formation: its label or its path. The caller frees it. */
char *adj_roster_name_of(const AdjState *state, const AdjRecord *record);
