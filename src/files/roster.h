/* A roster: a table as a spreadsheet saves it, one row for each unit, leader or train. docs/rosters.md gives
 * its columns. */
#pragma once

#include "engine/setup.h"

typedef struct {
    const char *encoding;    /* NULL for UTF-8 */
    const char *const *maps; /* "FIELD=COLUMN[+COLUMN]", NULL-terminated; or NULL */
} AdjRosterOptions;

/* Adds the roster's armies to a setup that is not yet mustered. The error gives every problem, one a line,
 * each with its line, column and value; the setup is then fit only to be freed. */
gboolean adj_roster_load(const char *path, const AdjRosterOptions *options, AdjSetup *setup, GError **error);
