/* Writing a whole file that the user has named. */
#pragma once

#include <glib.h>

/* Replaces the file in one step, or leaves it as it was. It never replaces a game, or anything but a file.
 * The error names the file. */
gboolean adj_output_write(const char *path, const char *bytes, gsize length, GError **error);
/* Whether it would be allowed, for asking before long work. */
gboolean adj_output_check(const char *path, GError **error);
