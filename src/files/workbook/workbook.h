/* The sheets of an XLSX or ODS workbook, each cell as the text that a person would read in it. */
#pragma once

#include "files/table/table.h"

/* Whether the bytes start as a workbook does. An old XLS counts, so that reading it gives advice. */
gboolean adj_is_workbook(GBytes *bytes);

/* Every sheet of cells, in order, as an AdjTable; empty and hidden ones too. The caller unrefs the array.
 *
 * A formula gives its stored value, and an error its text (#REF!). A time is "10:30", a date "1863-07-01",
 * and both together "1863-07-01 10:30". A merged cell's value stands in its first column, in each of its rows
 * that holds something else. */
GPtrArray *adj_workbook_read(GBytes *bytes, GError **error);
