#include "engine/order/lexer.h"

#include <string.h>

#include "model/fraction.h"
#include "model/text.h"

static const char *const quotes[][2] = {{"\"", "\""}, {"“", "”"}, {"„", "“"}, {"'", "'"}};

/* The pair of quotes that opens here, or NULL. An apostrophe opens one only if another closes it. */
static const char *const *quote_at(const char *text)
{
    for (size_t i = 0; i < G_N_ELEMENTS(quotes); i++)
        if (g_str_has_prefix(text, quotes[i][0]) && (*text != '\'' || strchr(text + 1, '\'')))
            return quotes[i];
    return NULL;
}

/* Past the closing quote, or at the end of a line on which it is still being typed. */
static const char *quote_end(const char *text, const char *const *quote)
{
    size_t length = strlen(quote[1]);
    for (const char *at = text + strlen(quote[0]); (at = strstr(at, quote[1])); at += 2 * length)
        if (!g_str_has_prefix(at + length, quote[1]))
            return at + length;
    return text + strlen(text);
}

/* The next place in a token, stepping over a whole quotation or distance. */
static const char *step(const char *token, const char *at)
{
    const char *const *quote = at == token || strchr("+=.", at[-1]) ? quote_at(at) : NULL;
    if (quote)
        return quote_end(at, quote);
    const char *after = at;
    AdjFraction inches;
    if (at > token && strchr("@=", at[-1]) && adj_distance_scan(&after, &inches) && strchr(" +", *after))
        return after;
    return at + 1;
}

const char *adj_lex_token_end(const char *text)
{
    const char *at = text;
    while (*at && *at != ' ')
        at = step(text, at);
    return at;
}

const char *adj_lex_verb_end(const char *text)
{
    return g_ascii_isalpha(text[0]) && g_ascii_isdigit(text[1]) ? text + 1 : adj_lex_token_end(text);
}

const char *adj_lex_find(const char *token, const char *marks)
{
    for (const char *at = token; *at && *at != ' '; at = step(token, at))
        if (strchr(marks, *at))
            return at;
    return NULL;
}

char *adj_lex_unquote(const char *start, const char *end)
{
    g_autofree char *whole = g_strndup(start, (gsize) (end - start));
    const char *const *quote = quote_at(whole);
    if (!quote || *quote_end(whole, quote))
        return g_steal_pointer(&whole);

    GString *inside = g_string_new(NULL);
    size_t length = strlen(quote[1]);
    for (const char *at = whole + strlen(quote[0]); *at;) {
        if (!g_str_has_prefix(at, quote[1])) {
            g_string_append_c(inside, *at++);
            continue;
        }
        at += length;
        if (g_str_has_prefix(at, quote[1])) {
            g_string_append(inside, quote[1]);
            at += length;
        }
    }
    return g_string_free(inside, FALSE);
}

char *adj_lex_quote(const char *text)
{
    g_autofree char *lower = g_ascii_strdown(text, -1);
    if (*text && !strpbrk(text, " +@=:\"") && !strchr("'-?", *text) && !quote_at(text) &&
        !adj_text_lists("at from roll rolls anyway _", lower))
        return g_strdup(text);
    g_autoptr(GString) inside = g_string_new(text);
    g_string_replace(inside, "\"", "\"\"", 0);
    return g_strdup_printf("\"%s\"", inside->str);
}
