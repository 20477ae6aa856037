/* One row of a list that is searched and chosen from. */
#pragma once

#include <glib.h>

/* Whoever is given one frees its title and detail. */
typedef struct {
    char *title;
    char *detail; /* or NULL */
    gboolean chosen;
    const char *label; /* the number on a unit's stand, which is borrowed; or NULL */
} AdjChooserRow;
