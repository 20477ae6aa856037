#include "charts/prose.h"

#include <glib/gi18n-lib.h>

#include "charts/charts.h"

/* Whole, so that the end of "1.5" or "11:30" is not taken for a number of its own. */
#define NUMBER "(?<![\\w.,:/])(?:\\d+ \\d/\\d+|\\d+/\\d+|\\d+(?:[.,]\\d+)?[¼½¾]?|[¼½¾])"
#define QUOTATION "(?<!\\d)\"[^\"]*\"|“[^”]*”"
#define MARK "[″\"”]"

/* The groups of the pattern for a length. A quotation matches with none of them, so that its closing mark is
 * passed over. */
enum { WHOLE_MATCH, DIGITS, UNIT_MARK };

static GRegex *length_pattern(void)
{
    g_autofree char *translated = g_regex_escape_string(_("inches"), -1);
    /* "3 inch rifles" is no distance, but "1 inch" is. */
    g_autofree char *pattern = g_strconcat(QUOTATION "|(" NUMBER ")(?:(" MARK ")| ?(?:inches|", translated,
                                           "|(?<=\\b1 |[¼½¾] |/\\d )inch)(?![\\w-]))", NULL);

    return g_regex_new(pattern, G_REGEX_CASELESS, 0, NULL);
}

static gboolean reword_length(const GMatchInfo *match, GString *text, gpointer data)
{
    const gboolean *keeps_inches = data;
    g_autofree char *written = g_match_info_fetch(match, WHOLE_MATCH);
    g_autofree char *digits = g_match_info_fetch(match, DIGITS);
    g_autofree char *mark = g_match_info_fetch(match, UNIT_MARK);
    AdjFraction inches;

    if (digits == NULL || !adj_distance_parse(digits, &inches)) {
        g_string_append(text, written);
        return FALSE;
    }

    g_autofree char *metric = adj_length_in_words(inches, ADJ_CENTIMETRES);
    if (*keeps_inches || (mark != NULL && *mark != '\0'))
        g_string_append_printf(text, "%s [%s]", written, metric);
    else
        g_string_append(text, metric);
    return FALSE;
}

/* As the 10 is in "5 inches apart, or 10 with 25 mm figures". */
static gboolean has_bare_number(const GRegex *length, const char *sentence)
{
    g_autofree char *rest = g_regex_replace_literal(length, sentence, -1, 0, "", 0, NULL);

    return g_regex_match_simple(NUMBER "(?![\\w%]|[.,:/]\\d|-\\pL| ?[cm]m\\b)", rest, 0, 0);
}

char *adj_prose_in_measure(const char *text)
{
    if (text == NULL || adj_measure_preferred() != ADJ_CENTIMETRES)
        return g_strdup(text);

    g_autoptr(GRegex) length = length_pattern();
    /* The spaces between sentences are among the pieces. */
    g_auto(GStrv) pieces = g_regex_split_simple("((?<=[.!?])\\s+|\\n)", text, 0, 0);
    GString *shown = g_string_new(NULL);

    for (char **piece = pieces; *piece != NULL; piece++) {
        if (!g_regex_match(length, *piece, 0, NULL)) {
            g_string_append(shown, *piece);
            continue;
        }

        gboolean keeps_inches = has_bare_number(length, *piece);
        g_autofree char *reworded =
            g_regex_replace_eval(length, *piece, -1, 0, 0, reword_length, &keeps_inches, NULL);
        g_string_append(shown, reworded);
    }
    return g_string_free(shown, FALSE);
}

char *adj_help_display(const char *help)
{
    return adj_prose_in_measure(adj_translate(help));
}
