/* What the dice must show for a natural roll, as it is stored. */
#include <glib/gi18n-lib.h>
#include <string.h>

#include "charts/book/book.h"
#include "model/error.h"

enum { LARGEST_TOTAL = 9999 };

static gboolean read_total(const char *text, gsize length, int *out)
{
    g_autofree char *digits = g_strndup(text, length);
    guint64 number = 0;
    if (!g_ascii_string_to_unsigned(digits, 10, 1, LARGEST_TOTAL, &number, NULL))
        return FALSE;
    *out = (int) number;
    return TRUE;
}

static gboolean read_totals(const char *text, AdjShows *out)
{
    gsize length = strspn(text, G_CSET_DIGITS);
    const char *rest = text + length;
    if (!read_total(text, length, &out->low))
        return FALSE;
    out->high = out->low;
    if (g_str_equal(rest, "+"))
        out->high = G_MAXINT;
    else if (g_str_equal(rest, "-"))
        out->low = 0;
    else if (*rest)
        return *rest == '-' && read_total(rest + 1, strlen(rest + 1), &out->high) && out->high >= out->low;
    return TRUE;
}

static gboolean read_shows(const AdjCharts *charts, const char *text, AdjShows *out)
{
    const char *argument = strchr(text, ' ') ? strchr(text, ' ') + 1 : "";
    if (g_str_equal(text, "doubles")) {
        out->kind = ADJ_SHOWS_DOUBLES;
        return TRUE;
    }
    if (g_str_equal(text, "alike")) {
        out->kind = ADJ_SHOWS_ALIKE;
        return TRUE;
    }
    if (g_str_has_prefix(text, "all ")) {
        out->kind = ADJ_SHOWS_ALL;
        return read_total(argument, strlen(argument), &out->low) && out->low <= ADJ_MAX_SIDES;
    }
    if (g_str_has_prefix(text, "top ")) {
        out->kind = ADJ_SHOWS_TOP;
        out->chart = adj_charts_get(charts, argument);
        return out->chart && out->chart->is_banded[ADJ_ROWS] && adj_chart_column(out->chart, "value");
    }
    return read_totals(text, out);
}

gboolean adj_shows_parse(const AdjCharts *charts, const char *text, AdjShows *out, GError **error)
{
    *out = (AdjShows){.kind = ADJ_SHOWS_TOTAL};
    if (read_shows(charts, text ? text : "-", out))
        return TRUE;
    return adj_fail(error,
                    _("“%s” is not something that dice show. Write 2, 3-5, 17+, doubles, alike or all 6."),
                    text ? text : "-");
}

char *adj_shows_to_text(const AdjShows *shows)
{
    switch (shows->kind) {
    case ADJ_SHOWS_DOUBLES:
        return g_strdup("doubles");
    case ADJ_SHOWS_ALIKE:
        return g_strdup("alike");
    case ADJ_SHOWS_ALL:
        return g_strdup_printf("all %d", shows->low);
    case ADJ_SHOWS_TOP:
        return g_strconcat("top ", shows->chart->id, NULL);
    default:
        break;
    }
    if (shows->low == shows->high)
        return g_strdup_printf("%d", shows->low);
    if (shows->high == G_MAXINT)
        return g_strdup_printf("%d+", shows->low);
    if (shows->low == 0)
        return g_strdup_printf("%d-", shows->high);
    return g_strdup_printf("%d-%d", shows->low, shows->high);
}
