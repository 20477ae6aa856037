/* The order line's tokens and quotes. A quote opens only where a name can start, so 4.5" and Hays' need no
 * care; inside quotes, "" is one quote. */
#pragma once

#include <glib.h>

/* The end of the token that starts at `text`. A distance after @ or = may hold spaces: 101@4 1/2. */
const char *adj_lex_token_end(const char *text);
/* The same for a verb. One of a single letter needs no space before a label: f103. */
const char *adj_lex_verb_end(const char *text);
/* The first of `marks` that stands outside quotes in the token, or NULL. */
const char *adj_lex_find(const char *token, const char *marks);
/* The text between two places, without its quotes. The caller frees it. */
char *adj_lex_unquote(const char *start, const char *end);
/* `text` in quotes, if it would not otherwise be read as one name. The caller frees it. */
char *adj_lex_quote(const char *text);
