/* A number of men or units, for people to read. */
#pragma once

#include <glib.h>

/* With its thousands grouped as the locale has them. The caller frees it. */
char *adj_count_display(gint64 count);
