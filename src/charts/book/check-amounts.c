/* Whether each amount that a condition or a modifier names is one of the book's. */
#include <glib/gi18n-lib.h>

#include "charts/book/read.h"
#include "model/error.h"

static gboolean check_amounts_named(const AdjCharts *charts, const AdjHeading *row, GError **error)
{
    AdjOperand operand;
    for (guint i = 0; i < row->condition.n_terms; i++) {
        const char *name = row->condition.terms[i].amount;
        if (name && !adj_book_amount(charts, name))
            return adj_fail(error, _("The book has no amount or count called “%s”."), name);
    }
    if (!row->each)
        return TRUE;
    if (!adj_operand_parse(charts, row->each, &operand, error))
        return FALSE;
    return (operand.kind == ADJ_OPERAND_AMOUNT && !operand.negated) ||
           adj_fail(error, _("The book has no amount or count called “%s”."), row->each);
}

/* Such a count could be added to, but never read. */
static gboolean check_counts(const AdjCharts *charts, GError **error)
{
    const AdjChart *counts = adj_charts_get(charts, ADJ_COUNTS);
    for (const AdjHeading *row = NULL; (row = adj_chart_next_row(counts, row));) {
        if (adj_book_amount(charts, row->name) == row)
            continue;
        adj_fail(error, _("The id “%s” is used twice."), row->name);
        return adj_part_blame(row, NULL, error);
    }
    return TRUE;
}

gboolean adj_book_check_amounts(const AdjCharts *charts, GError **error)
{
    for (guint i = 0; i < charts->charts->len; i++) {
        const AdjChart *chart = g_ptr_array_index(charts->charts, i);
        for (const AdjHeading *row = NULL; (row = adj_chart_next_row(chart, row));)
            if (!check_amounts_named(charts, row, error))
                return adj_part_blame(row, NULL, error);
    }
    return check_counts(charts, error);
}
