/* Reading a roster, scenario or chart file whole. */
#pragma once

#include <glib.h>

/* Refuses more than ADJ_MAX_INPUT_BYTES. The error names the file. */
GBytes *adj_input_read(const char *path, GError **error);
