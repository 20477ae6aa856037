/* Writing a whole file that the user has named. */
#pragma once

#include <glib.h>

typedef enum {
    ADJ_OUTPUT_PDF,
    ADJ_OUTPUT_ROSTER,
    ADJ_OUTPUT_SCENARIO,
    ADJ_OUTPUT_CHARTS,
    ADJ_OUTPUT_PRIVATE, /* a file that Adjutant names and keeps for itself, which may have been spoilt */
} AdjOutputKind;

/* Replaces the file in one step, keeping its mode and any link to it, or leaves it as it was. It replaces
 * only an empty file or one of the same kind. The error names the file. */
gboolean adj_output_write(const char *path, AdjOutputKind kind, const char *bytes, gsize length,
                          GError **error);
/* Whether it would be allowed, for asking before long work. */
gboolean adj_output_check(const char *path, AdjOutputKind kind, GError **error);
