/* Showing text in the user's language. What is stored is always English, so a file is the same everywhere. */
#pragma once

#include <glib.h>

/* Adopts the user's locale. $ADJUTANT_LOCALE_DIR names the catalogues of a build that is not installed. */
void adj_language_start(void);

/* A battle's name or like text: an example's is translated, and the umpire's own is left. Borrowed. */
const char *adj_language_example(const char *name);
/* The same for a briefing, which may be NULL. The caller frees it. */
char *adj_language_briefing(const char *briefing);
/* A word of the charts that has no label: `division-wrecked` reads "Division wrecked". Interned. */
const char *adj_language_word(const char *word);
