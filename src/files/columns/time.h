/* A time of arrival as people and spreadsheets write it. */
#pragma once

#include <glib.h>

/* The turn or the time of day alone, as an order would give it; "none" for a unit that starts on the table;
 * or the text unchanged. `date` is set to any date that came with it, interned, or to NULL. The caller frees
 * the result. */
char *adj_roster_spell_arrival(const char *text, const char **date);
