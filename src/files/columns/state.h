/* The columns that carry a game's present state in an exported roster: references to other rows, a unit's
 * bookkeeping (unit.owed_checks) and its formations' fields (brigade.ammo). They are read once every unit is
 * made. */
#pragma once

#include "engine/army/setup.h"
#include "files/columns/columns.h"

/* The header of a field of a unit or formation. It is interned. */
const char *adj_state_column_header(const AdjRecord *record, guint field);
/* Of ADJ_TARGET_STATE or ADJ_TARGET_NONE. */
AdjTarget adj_state_column_target(const AdjSystem *system, const char *header);

typedef void (*AdjCellFault)(guint row, const AdjBinding *binding, const char *reason, gpointer data);

/* `units` has the key of the unit made from each of the table's rows, or ADJ_NO_KEY. */
void adj_state_columns_read(const AdjTable *table, const AdjColumns *columns, const AdjKey *units,
                            AdjSetup *setup, AdjCellFault fault, gpointer data);
