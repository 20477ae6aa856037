#include "charts/titles.h"

#include <glib/gi18n-lib.h>

static const AdjHeading *band_before(const AdjHeading *band)
{
    const GPtrArray *bands = adj_chart_headings(band->chart, adj_heading_axis(band));
    for (guint i = band->index; i > 0; i--) {
        const AdjHeading *before = g_ptr_array_index(bands, i - 1);
        if (before->in_force && before->limit.id)
            return before;
    }
    return NULL;
}

static gboolean counts_in_whole_numbers(const AdjHeading *band)
{
    const GPtrArray *bands = adj_chart_headings(band->chart, adj_heading_axis(band));
    for (guint i = 0; i < bands->len; i++) {
        const AdjHeading *other = g_ptr_array_index(bands, i);
        if (other->in_force && other->limit.id && adj_cell_number(&other->limit).den != 1)
            return FALSE;
    }
    return !band->chart->is_fractional;
}

char *adj_band_title(const AdjHeading *band)
{
    const AdjHeading *before = band_before(band);
    g_autofree char *high = band->limit.id ? adj_fraction_display(adj_cell_number(&band->limit)) : NULL;
    if (!before)
        return high ? g_strdup_printf(_("Up to %s"), high) : g_strdup(_("Any"));

    gboolean is_whole = counts_in_whole_numbers(band);
    AdjFraction start = adj_fraction_add(adj_cell_number(&before->limit), ADJ_WHOLE(is_whole ? 1 : 0));
    g_autofree char *low = adj_fraction_display(start);
    if (!is_whole)
        return high ? g_strdup_printf(_("Over %s to %s"), low, high) : g_strdup_printf(_("Over %s"), low);
    if (!high)
        return g_strdup_printf(_("%s or more"), low);
    if (g_str_equal(low, high))
        return g_steal_pointer(&high);
    return g_strdup_printf(start.num < 0 ? _("%s to %s") : _("%s–%s"), low, high);
}

char *adj_heading_title(const AdjHeading *heading)
{
    gboolean is_bare_band =
        heading->chart->is_banded[adj_heading_axis(heading)] && heading->label == heading->id;
    if (is_bare_band)
        return adj_band_title(heading);
    /* A phase's label leaves room for the name of the side that plays it. */
    GString *title = g_string_new(adj_translate(heading->label));
    if (adj_heading_axis(heading) == ADJ_ROWS)
        g_string_replace(
            title, "{side}",
            adj_cell_is(adj_row_cell(heading, "side"), "second") ? _("Second side") : _("First side"), 1);
    return g_string_free(title, FALSE);
}

char *adj_cell_title(const AdjHeading *row, const AdjHeading *column)
{
    const AdjChart *chart = (row ? row : column)->chart;
    g_autofree char *first = adj_heading_title(row ? row : column);
    if (row && column && g_str_equal(column->name, "value"))
        return g_strdup_printf(_("%s: %s"), adj_translate(chart->label), first);
    g_autofree char *second = row && column ? adj_heading_title(column) : g_strdup(_("Upper limit"));
    /* Translators: a chart, then a row and a column of it. */
    return g_strdup_printf(_("%s: %s, %s"), adj_translate(chart->label), first, second);
}

char *adj_axis_title(const AdjChart *chart, AdjAxis axis)
{
    if (!chart->axes[axis])
        return NULL;
    /* Translators: what the rows of a chart stand for, or its columns. */
    return g_strdup_printf(axis == ADJ_ROWS ? _("%s ↓") : _("%s →"), adj_translate(chart->axes[axis]));
}
