/* Text as lines rather than as a spreadsheet's cells: a plain list, or Markdown with its tables. */
#pragma once

#include "files/table/table.h"

/* Whether it has a row such as |---|---|. */
gboolean adj_markdown_has_table(const char *text);
/* A row for each line, whose commas and quotation marks stand as they are. A line is cut into cells at its
 * tabs, or in a Markdown table at its bars. Reads no further than `max_rows`. */
AdjTable *adj_markdown_parse(const char *text, guint max_rows);
