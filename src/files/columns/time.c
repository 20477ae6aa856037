#include "files/columns/time.h"

#include "model/clock.h"
#include "model/text.h"

#define MONTH "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\\.?"
#define DAY "\\d{1,2}(?:st|nd|rd|th)?"
#define YEAR "(?:[-,/ ]+(?:\\d{4}|\\d\\d)(?=[ ,t]+[\\da]))?"
#define DATE \
    "\\d{1,4}[-/.]\\d{1,2}[-/.]\\d{1,4}|\\d{1,2}/\\d{1,2}|" MONTH "[- ]" DAY YEAR "|" DAY "[- ]" MONTH YEAR

enum { DATED, FRACTION_OF_A_DAY, FIRST_REWRITE };

/* Applied in order to the folded text. */
static const struct {
    const char *pattern;
    const char *replacement;
} spellings[] = {
    [DATED] = {"^(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?(" DATE ")(?:,? (?:at )?|t)(.+)$", NULL},
    [FRACTION_OF_A_DAY] = {"^0[.,](\\d{3,}|\\d)$", NULL},
    {"^(?:0|start|at start|on table|on the table|deployed)$", "none"},
    {"^(?:at|about|approx\\.?|ca?\\.|~) ?", ""},
    {"^(?:game ?turn|gt|turn|t)\\.? ?(?:#|no\\.?)? ?(\\d+)$", "turn \\1"},
    {"^(\\d+)(?:st|nd|rd|th)(?: turn)?$", "turn \\1"},
    {"^(?:12(?:[:.]00)? ?)?(?:noon|midday)$", "noon"},
    {"^12(?:[:.]00)? ?midnight$", "midnight"},
    {" in the morning$", " am"},
    {" in the (?:afternoon|evening)$", " pm"},
    {"^(\\d{1,2}) ?o'? ?clock", "\\1:00"},
    {"^(\\d{1,2})(?: ?[:h] ?| )(\\d\\d)(?!\\d)", "\\1:\\2"},
    {"(:\\d\\d:\\d\\d)(?:[.,]\\d+)?z?", "\\1"},
    {" ?uhr$", "h"},
};

static const GRegex *pattern(guint index)
{
    static GRegex *compiled[G_N_ELEMENTS(spellings)];

    if (g_once_init_enter(&compiled[index]))
        g_once_init_leave(&compiled[index], g_regex_new(spellings[index].pattern, G_REGEX_DEFAULT,
                                                        G_REGEX_MATCH_DEFAULT, NULL));
    return compiled[index];
}

static char *without_date(const char *text, const char **date)
{
    g_autoptr(GMatchInfo) match = NULL;

    *date = NULL;
    if (!g_regex_match(pattern(DATED), text, G_REGEX_MATCH_DEFAULT, &match))
        return g_strdup(text);

    g_autofree char *day = g_match_info_fetch(match, 1);
    *date = adj_intern(day);
    return g_match_info_fetch(match, 2);
}

char *adj_roster_spell_arrival(const char *text, const char **date)
{
    g_autofree char *folded = adj_text_fold(text);
    g_autofree char *time = without_date(folded, date);

    /* A time in a cell that has lost its format. */
    if (g_regex_match(pattern(FRACTION_OF_A_DAY), time, G_REGEX_MATCH_DEFAULT, NULL))
        return adj_clock_to_text(
            (int) (g_ascii_strtod(g_strdelimit(time, ",", '.'), NULL) * ADJ_MINUTES_A_DAY + 0.5));

    for (guint i = FIRST_REWRITE; i < G_N_ELEMENTS(spellings); i++) {
        g_autofree char *before = time;

        time =
            g_regex_replace(pattern(i), before, -1, 0, spellings[i].replacement, G_REGEX_MATCH_DEFAULT, NULL);
    }

    int minutes = 0;
    g_autofree char *military = g_strconcat(time, "h", NULL);
    gboolean is_military = strlen(time) > 2 && time[strspn(time, G_CSET_DIGITS)] == '\0';
    if (adj_clock_parse(is_military ? military : time, &minutes))
        return adj_clock_to_text(minutes);
    return g_strdup(g_str_has_prefix(time, "turn ") || g_str_equal(time, "none") ? time : text);
}
