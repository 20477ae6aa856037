/* The options of `new` that name rosters and say how to read them. */
#pragma once

#include "files/roster/roster.h"

typedef struct {
    GStrv files;
    GStrv sheets;
    char *encoding;
    GStrv maps;
    GStrv means;
    GStrv only;
    GStrv skips;
    char *answers[ADJ_N_TOPICS];
} AdjRosterFlags;

/* Has the parser fill in `flags`. */
void adj_roster_flags_add(AdjRosterFlags *flags, GOptionContext *parser);
void adj_roster_flags_clear(AdjRosterFlags *flags);

/* The name of an option that was given and says how to read a roster; NULL if there is none. */
const char *adj_roster_flags_first(const AdjRosterFlags *flags);
/* Checks the values. `options` borrows from `flags`. */
gboolean adj_roster_flags_read(const AdjRosterFlags *flags, AdjRosterOptions *options, GError **error);

/* An option's value is taken as it stands, so it must be checked. NULL passes. */
gboolean adj_is_utf8(const char *text);
gboolean adj_are_utf8(GStrv texts);
