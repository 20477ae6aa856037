/* What the user's locale decides, and what it must not. */
#pragma once

#include <glib.h>

/* Until this is called, the locale is C's. */
void adj_locale_adopt(void);

/* Borrowed. */
const char *adj_locale_decimal_mark(void);
/* With its digits grouped, as in 12,500. The caller frees it. */
char *adj_locale_group_digits(gint64 count);
/* US Letter rather than A4. */
gboolean adj_locale_uses_letter_paper(void);

/* As g_date_set_parse() in English, whatever the locale. */
void adj_locale_parse_english_date(GDate *date, const char *text);
