/* Everything that is wrong with a file, gathered so that it can all be mended at one go. */
#pragma once

#include <glib.h>

/* Adds a sentence to an array that frees its strings. */
void adj_sentences_add(GPtrArray *sentences, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* TRUE when there are none. Otherwise sets an ADJ_ERROR_INPUT that gives them one a line. */
gboolean adj_problems_check(const GPtrArray *problems, GError **error);
/* The strings of an array, with `separator` between them. The caller frees it. */
char *adj_strings_join(const GPtrArray *strings, const char *separator);
