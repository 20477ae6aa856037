#include "model/clock.h"

#include <glib/gi18n-lib.h>
#include <stdlib.h>

#include "model/text.h"

static int group_number(const GMatchInfo *match, const char *name)
{
    g_autofree char *digits = g_match_info_fetch_named(match, name);
    return digits && *digits ? (int) g_ascii_strtoll(digits, NULL, 10) : -1;
}

static const GRegex *time_pattern(void)
{
    static GRegex *pattern;
    if (g_once_init_enter(&pattern))
        g_once_init_leave(
            &pattern,
            g_regex_new("^(?<hour>[0-9]{1,2}?)(?:(?<mark>[:.h])?(?<minute>[0-5][0-9])"
                        "(?::[0-5][0-9])?)? ?(?:(?<half>[ap])\\.? ?m?\\.?|(?<hours>h|hrs?\\.?|hours))?$",
                        G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL));
    return pattern;
}

static gboolean has_group(const GMatchInfo *match, const char *name)
{
    g_autofree char *text = g_match_info_fetch_named(match, name);
    return text && *text;
}

gboolean adj_clock_parse(const char *text, int *minutes)
{
    g_autofree char *folded = adj_text_fold(text);
    if (g_str_equal(folded, "noon") || g_str_equal(folded, "midnight")) {
        *minutes = *folded == 'n' ? 12 * 60 : 0;
        return TRUE;
    }
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(time_pattern(), folded, G_REGEX_MATCH_DEFAULT, &match))
        return FALSE;

    int hour = group_number(match, "hour");
    if (has_group(match, "half")) {
        g_autofree char *half = g_match_info_fetch_named(match, "half");
        if (hour < 1 || hour > 12)
            return FALSE;
        hour = hour % 12 + (*half == 'p' ? 12 : 0);
    } else if (hour > 23 || !(has_group(match, "mark") || has_group(match, "hours"))) {
        return FALSE;
    }
    *minutes = hour * 60 + MAX(group_number(match, "minute"), 0);
    return TRUE;
}

char *adj_clock_to_text(int minutes)
{
    return g_strdup_printf("%02d:%02d", minutes / 60 % 24, minutes % 60);
}

char *adj_clock_display(int minutes)
{
    g_autoptr(GDateTime) time = g_date_time_new_utc(2000, 1, 1, minutes / 60 % 24, minutes % 60, 0);
    /* Translators: formats for g_date_time_format(), before and after noon. Use %H:%M for a 24-hour clock. */
    return g_date_time_format(time, minutes % ADJ_MINUTES_A_DAY < 12 * 60 ? _("%-I:%M AM") : _("%-I:%M PM"));
}
