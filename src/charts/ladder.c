#include "charts/ladder.h"

#include <glib/gi18n-lib.h>

#include "charts/build.h"
#include "model/error.h"
#include "model/kinds.h"

static const AdjChart *ladder_of(const AdjCharts *charts)
{
    return adj_charts_get(charts, "states");
}

static gboolean is_ours(const AdjHeading *row)
{
    return row->model == NULL;
}

guint adj_rung_named(const AdjCharts *charts, const char *name)
{
    const AdjHeading *row = adj_chart_row(ladder_of(charts), name);
    return (row ? row : adj_chart_row(ladder_of(charts), ADJ_GOOD_ORDER))->index;
}

const AdjHeading *adj_rung_row(const AdjCharts *charts, guint rung)
{
    return g_ptr_array_index(ladder_of(charts)->rows, rung);
}

guint adj_rung_worsened(const AdjCharts *charts, guint rung, int rungs)
{
    const GPtrArray *rows = ladder_of(charts)->rows;
    int way = rungs > 0 ? 1 : -1;
    for (int at = (int) rung + way; rungs != 0 && at >= 0 && at < (int) rows->len; at += way) {
        if (((const AdjHeading *) rows->pdata[at])->in_force) {
            rung = (guint) at;
            rungs -= way;
        }
    }
    return rung;
}

/* Until he says otherwise, a state of his counts as the one that it was put beside. */
static const AdjHeading *counts_as(const AdjHeading *row)
{
    if (is_ours(row))
        return row;
    const AdjHeading *said = adj_chart_row(row->chart, adj_value_word(adj_row_cell(row, "counts-as")->value));
    if (said && is_ours(said))
        return said;
    while (!is_ours(row))
        row = adj_headings_named(row->chart->rows, row->model);
    return row;
}

static guint count_ours_before(const AdjChart *ladder, guint end)
{
    guint count = 0;
    for (guint i = 0; i < end; i++)
        count += is_ours(g_ptr_array_index(ladder->rows, i)) ? 1 : 0;
    return count;
}

guint adj_rung_morale(const AdjCharts *charts, guint rung)
{
    const AdjHeading *row = counts_as(adj_rung_row(charts, rung));
    return count_ours_before(row->chart, row->index);
}

gboolean adj_rung_is_broken(const AdjCharts *charts, guint rung)
{
    const AdjChart *ladder = ladder_of(charts);
    return adj_rung_morale(charts, rung) + 1 == count_ours_before(ladder, ladder->rows->len);
}

const AdjHeading *adj_morale_row(const AdjCharts *charts, guint morale)
{
    const GPtrArray *rows = ladder_of(charts)->rows;
    for (guint i = 0; i < rows->len; i++) {
        if (is_ours(rows->pdata[i]) && morale-- == 0)
            return rows->pdata[i];
    }
    g_return_val_if_reached(NULL);
}

gboolean adj_ladder_check(const AdjCharts *charts, GError **error)
{
    const AdjChart *ladder = ladder_of(charts);
    const AdjHeading *before = NULL;
    for (const AdjHeading *row = NULL; ladder && (row = adj_chart_next_row(ladder, row)); before = row) {
        const AdjHeading *said = adj_chart_row(ladder, adj_value_word(adj_row_cell(row, "counts-as")->value));
        if (said && is_ours(row) && said != row)
            return adj_fail(error, _("The state “%s” is one of Adjutant’s, so it counts only as itself."),
                            adj_translate(row->label));
        if (said && !is_ours(said))
            return adj_fail(error,
                            _("The state “%1$s” must count as one of Adjutant’s, which “%2$s” is not."),
                            adj_translate(row->label), adj_translate(said->label));
        if (before && counts_as(before)->index > counts_as(row)->index)
            return adj_fail(error,
                            _("The state “%1$s” comes before “%2$s”, so it cannot count as a worse one."),
                            adj_translate(before->label), adj_translate(row->label));
    }
    return TRUE;
}
