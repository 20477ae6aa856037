#include "files/charts/paste-bands.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "charts/reshape.h"
#include "model/error.h"
#include "model/text.h"

typedef struct {
    const char *text;
    guint place; /* among the headings */
    gboolean has_low;
    gboolean has_high;
    gboolean leaves_out_low; /* "over 2" */
    AdjFraction low;
    AdjFraction high;
} Band;

static gboolean take(const char **at, const char *const *words)
{
    *at += strspn(*at, " ");
    for (; *words; words++)
        if (g_str_has_prefix(*at, *words)) {
            *at += strlen(*words);
            *at += strspn(*at, " ");
            return TRUE;
        }
    return FALSE;
}

#define TAKE(at, ...) take(at, (const char *const[]){__VA_ARGS__, NULL})

static gboolean scan(const char **at, AdjFraction *number)
{
    /* Percentile dice show a hundred as 00. */
    gboolean is_hundred = g_str_has_prefix(*at, "00");
    gboolean found = adj_fraction_scan(at, number);
    if (found && is_hundred && number->num == 0)
        *number = ADJ_WHOLE(100);
    TAKE(at, "%");
    return found;
}

/* A band includes its limit, so "under 1" ends a hundredth short of it. */
static gboolean read_band(const char *text, Band *band)
{
    g_autofree char *lower = g_utf8_strdown(text, -1);
    const char *at = lower;
    AdjFraction number;
    gboolean is_at_most = TAKE(&at, "≤", "<=", "up to");
    gboolean is_under = !is_at_most && TAKE(&at, "<", "under", "less than");
    gboolean is_at_least = TAKE(&at, "≥", ">=");
    gboolean is_over = !is_at_least && TAKE(&at, ">", "over", "more than");
    if (!scan(&at, &number))
        return FALSE;
    is_at_most = is_at_most || TAKE(&at, "or less", "or fewer", "or lower", "or under", "and under");
    if (g_str_equal(at, "-") || g_str_equal(at, "–"))
        is_at_most = TAKE(&at, "-", "–");
    is_at_least = is_at_least || TAKE(&at, "+", "or more", "or higher", "or over", "and over", "and up");
    *band = (Band){text,
                   0,
                   !is_at_most && !is_under,
                   !is_at_least && !is_over,
                   is_over,
                   number,
                   is_under ? adj_fraction_subtract(number, adj_fraction(1, 100)) : number};
    if (band->has_low && !is_at_least && TAKE(&at, "-", "–", "—", "to", "..")) {
        band->has_high = TRUE;
        if (!scan(&at, &band->high) || adj_fraction_compare(band->low, band->high) > 0)
            return FALSE;
    }
    return *at == '\0';
}

gboolean adj_reads_as_band(const char *text)
{
    Band band;
    return read_band(text, &band);
}

static int by_limit(gconstpointer a, gconstpointer b)
{
    const Band *first = a;
    const Band *second = b;
    if (!first->has_high || !second->has_high)
        return second->has_high - first->has_high;
    return adj_fraction_compare(first->high, second->high);
}

static gboolean check_neighbours(const AdjChart *chart, const Band *before, const Band *band, GError **error)
{
    if (before->has_high && !band->has_low)
        return TRUE;
    AdjFraction step = adj_fraction_subtract(band->low, before->high);
    gboolean may_touch = band->leaves_out_low || band->low.den != 1;
    if (!before->has_high || step.num < 0 || (step.num == 0 && !may_touch))
        return adj_fail(error, _("%s: “%s” and “%s” overlap."), adj_translate(chart->label), before->text,
                        band->text);
    if (adj_fraction_compare(step, ADJ_WHOLE(band->leaves_out_low ? 0 : 1)) > 0)
        return adj_fail(error, _("%s: there is a gap between “%s” and “%s”."), adj_translate(chart->label),
                        before->text, band->text);
    return TRUE;
}

/* Headings that are all the titles of bands that the chart has leave its shape alone. */
static GPtrArray *match_titles(const GPtrArray *own, const GPtrArray *headings)
{
    g_autoptr(GPtrArray) ids = g_ptr_array_new();
    for (guint i = 0; i < headings->len; i++) {
        g_autoptr(GString) text = g_string_new(headings->pdata[i]);
        g_string_replace(text, "–", "-", 0);
        for (guint o = 0; o < own->len && ids->len == i; o++) {
            g_autofree char *title = adj_heading_title(own->pdata[o]);
            g_autoptr(GString) plain = g_string_new(title);
            g_string_replace(plain, "–", "-", 0);
            const char *id = ((const AdjHeading *) own->pdata[o])->id;
            if (g_ascii_strcasecmp(plain->str, text->str) == 0 && !g_ptr_array_find(ids, id, NULL))
                g_ptr_array_add(ids, ADJ_BORROWED(id));
        }
        if (ids->len == i)
            return NULL;
    }
    return g_steal_pointer(&ids);
}

static GArray *read_bands(const AdjChart *chart, const GPtrArray *headings, GError **error)
{
    g_autoptr(GArray) bands = g_array_new(FALSE, FALSE, sizeof(Band));
    for (guint i = 0; i < headings->len; i++) {
        Band band;
        if (!read_band(headings->pdata[i], &band)) {
            adj_fail(error,
                     _("%s: “%s” is not a band such as 3-4 or 9+. If the spreadsheet has made a date of it, "
                       "format that cell as text."),
                     adj_translate(chart->label), (const char *) headings->pdata[i]);
            return NULL;
        }
        band.place = i;
        g_array_append_val(bands, band);
    }
    g_array_sort(bands, by_limit);
    for (guint i = 1; i < bands->len; i++)
        if (!check_neighbours(chart, &g_array_index(bands, Band, i - 1), &g_array_index(bands, Band, i),
                              error))
            return NULL;
    return g_steal_pointer(&bands);
}

/* The chart's bands are used again from the lowest up, and its last stays the open one. */
static const char *place_band(const GPtrArray *own, const GArray *bands, guint i, GArray *patches)
{
    const AdjHeading *last = g_ptr_array_index(own, own->len - 1);
    if (i == bands->len - 1)
        return last->id;
    const AdjHeading *reused = i < own->len - 1 ? g_ptr_array_index(own, i) : NULL;
    const char *id = reused ? reused->id : adj_reshape_copy(NULL, last, TRUE, NULL, patches);
    g_autofree char *limit = adj_fraction_to_text(g_array_index(bands, Band, i).high);
    adj_reshape_put(last->chart, adj_heading_axis(last), id, "to", limit, patches);
    return id;
}

GPtrArray *adj_paste_bands(const AdjChart *chart, AdjAxis axis, const GPtrArray *headings, GArray *patches,
                           GError **error)
{
    g_autoptr(GPtrArray) own = adj_chart_in_force(chart, axis);
    GPtrArray *ids = match_titles(own, headings);
    if (ids)
        return ids;
    g_autoptr(GArray) bands = read_bands(chart, headings, error);
    if (!bands)
        return NULL;
    if (bands->len < 2) {
        adj_fail(error, _("%s has no band “%s”. To change its bands, paste the whole table."),
                 adj_translate(chart->label), (const char *) headings->pdata[0]);
        return NULL;
    }

    ids = g_ptr_array_new();
    g_ptr_array_set_size(ids, (gint) bands->len);
    for (guint i = 0; i < bands->len; i++)
        ids->pdata[g_array_index(bands, Band, i).place] = ADJ_BORROWED(place_band(own, bands, i, patches));
    for (guint i = bands->len - 1; i < own->len - 1; i++)
        adj_reshape_remove(own->pdata[i], NULL, patches);
    return ids;
}
