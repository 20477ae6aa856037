/* One file, or one pasted block, of those that are brought in together. */
#pragma once

#include <glib.h>

enum { ADJ_MAX_SOURCES = 32 };

typedef struct {
    const char *path; /* interned, as is the next; NULL for what was pasted */
    const char *name; /* the file's name for people, without its folder; NULL likewise */
    GBytes *bytes;
} AdjRosterSource;
