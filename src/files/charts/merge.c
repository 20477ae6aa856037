#include "files/charts/merge.h"

#include <glib/gi18n-lib.h>

#include "files/charts/own-charts-private.h"
#include "model/error.h"
#include "model/limits.h"

static void lay(const GArray *theirs, GArray *own)
{
    for (guint i = 0; i < theirs->len; i++)
        adj_patches_put(own, g_array_index(theirs, AdjPatch, i).id, g_array_index(theirs, AdjPatch, i).value);
}

GPtrArray *adj_own_charts_offered(const AdjOwnCharts *theirs)
{
    GPtrArray *books = g_ptr_array_new();
    for (guint i = 0; i < theirs->books->len; i++)
        if (!adj_own_charts_implies(theirs, theirs->books->pdata[i]))
            g_ptr_array_add(books, theirs->books->pdata[i]);
    return books;
}

AdjOwnBook *adj_own_charts_counterpart(const AdjOwnCharts *own_charts, const AdjOwnBook *theirs,
                                       const AdjOwnBook *open)
{
    AdjOwnBook *namesake = adj_own_charts_find(own_charts, theirs->system, theirs->name, NULL);
    if (namesake)
        return namesake;
    if (open && open->system == theirs->system)
        return ADJ_BORROWED(open);
    return adj_own_charts_usual(own_charts, theirs->system);
}

static void trade(GArray **a, GArray **b)
{
    GArray *first = *a;
    *a = *b;
    *b = first;
}

AdjOwnBook *adj_own_charts_merge(AdjOwnCharts *own_charts, const AdjOwnBook *theirs, AdjMergeWay way,
                                 AdjOwnBook *counterpart, GError **error)
{
    if (way == ADJ_MERGE_BESIDE) {
        g_autofree char *name = adj_own_charts_unused_name(own_charts, theirs->system, theirs->name);
        return adj_own_charts_add(own_charts, theirs, name, error);
    }

    g_autoptr(AdjOwnBook) merged = adj_own_book_copy(way == ADJ_MERGE_OVER ? counterpart : theirs);
    if (way == ADJ_MERGE_OVER) {
        lay(theirs->patches, merged->patches);
        lay(theirs->pins, merged->pins);
    }
    if (merged->patches->len > ADJ_MAX_PATCHES) {
        g_set_error(error, ADJ_ERROR, ADJ_ERROR_LIMIT,
                    _("A rule system can have at most %d changes to its charts."), ADJ_MAX_PATCHES);
        return NULL;
    }
    if (!adj_own_book_check(merged, error)) {
        g_prefix_error(error, "%s ", _("These charts do not fit together with your own."));
        return NULL;
    }
    trade(&counterpart->patches, &merged->patches);
    trade(&counterpart->pins, &merged->pins);
    return counterpart;
}
