/* Quotation marks that are part of a cell's text. LibreOffice copies cells with theirs as they stand, and a
 * ditto mark typed by hand has no second mark to close it. */
#pragma once

#include <glib.h>

/* The text with each such cell properly quoted, and on the same lines. The caller frees it. */
char *adj_quotes_mend(const char *text, char separator);
