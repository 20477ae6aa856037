#include "files/charts/merge.h"

#include <glib/gi18n-lib.h>

#include "charts/build.h"
#include "charts/titles.h"
#include "files/charts/own-charts-private.h"
#include "model/error.h"
#include "model/limits.h"

typedef struct {
    const AdjSystem *system;
    const AdjCharts *charts;
    GPtrArray *differences;
} Comparison;

static void free_difference(gpointer data)
{
    AdjDifference *difference = data;
    g_free(difference->place);
    g_free(difference->from);
    g_free(difference->to);
    g_free(difference);
}

static void note(const Comparison *comparison, const char *place, const char *from, const char *to,
                 gboolean was_his)
{
    AdjDifference difference = {comparison->system, g_strdup(place), g_strdup(from), g_strdup(to), was_his};
    g_ptr_array_add(comparison->differences, g_memdup2(&difference, sizeof difference));
}

/* Variants of a value share its title, so the scale or switch tells them apart. */
static void add_needs(const AdjCharts *charts, const AdjHeading *heading, GString *place)
{
    g_auto(GStrv) needs = g_strsplit(heading && heading->needs ? heading->needs : "", " ", -1);
    for (guint i = 0; needs[i]; i++) {
        gboolean negated = *needs[i] == '!';
        const AdjSwitch *option = adj_charts_switch(charts, needs[i] + negated);
        const AdjHeading *scale = adj_chart_row(adj_charts_get(charts, "scales"), needs[i]);
        if (scale)
            g_string_append_printf(place, " (%s)", adj_translate(scale->label));
        else if (option && negated)
            g_string_append_printf(place, _(" (without “%s”)"), adj_translate(option->label));
    }
}

static void compare_cell(const Comparison *comparison, const AdjCell *was, const AdjHeading *row,
                         const AdjHeading *column)
{
    const AdjCell *cell = row && column ? &row->cells[column->index] : &(row ? row : column)->limit;
    gboolean is_same = was && was->id && adj_value_equal(was->value, cell->value);
    if (!cell->id || (is_same && was->source == cell->source))
        return;
    g_autofree char *title = adj_cell_title(row, column);
    g_autoptr(GString) place = g_string_new(title);
    add_needs(comparison->charts, row, place);
    add_needs(comparison->charts, column, place);
    g_autofree char *from = was && was->id ? adj_cell_to_text(was) : NULL;
    g_autofree char *value = adj_cell_to_text(cell);
    g_autofree char *to = is_same ? g_strdup_printf(_("%s, confirmed"), value) : g_strdup(value);
    note(comparison, place->str, from, to, was && was->source == ADJ_USER);
}

static void compare_text(const Comparison *comparison, const char *place, const char *what, const char *was,
                         const char *is)
{
    g_autofree char *where = was != is ? g_strdup_printf(_("%s, %s"), place, what) : NULL;
    if (where)
        note(comparison, where, was, is, FALSE);
}

static const char *owner_label(const AdjHeading *row)
{
    return row->owner == ADJ_OWNER_TARGET ? _("The target") : _("The unit that acts");
}

static void compare_heading(const Comparison *comparison, const AdjHeading *was, const AdjHeading *is)
{
    const GPtrArray *all = adj_chart_headings(is->chart, adj_heading_axis(is));
    gboolean was_there = was && !was->removed;
    /* A band's columns, and a row's variants, only repeat what is said of it. */
    if (is->is_range || adj_headings_named(all, is->name) != is || (!was_there && is->removed))
        return;
    g_autofree char *from = was_there ? adj_heading_title(was) : NULL;
    g_autofree char *to = is->removed ? NULL : adj_heading_title(is);
    if (!from || !to || was->label != is->label)
        note(comparison, adj_translate(is->chart->label), from, to, was_there && (was->model || was->former));
    if (!from || !to)
        return;
    g_autofree char *place = g_strdup_printf(_("%s: %s"), adj_translate(is->chart->label), to);
    compare_text(comparison, place, _("Other spellings"), was->also, is->also);
    compare_text(comparison, place, _("Conditions"), was->when, is->when);
    compare_text(comparison, place, _("Note"), was->help, is->help);
    compare_text(comparison, place, C_("whom a word describes", "About"), owner_label(was), owner_label(is));
}

/* `chart` is NULL for one that the other book lacks. */
static const AdjHeading *heading_in(const AdjChart *chart, AdjAxis axis, const char *id)
{
    return chart ? adj_headings_find(adj_chart_headings(chart, axis), id) : NULL;
}

static void compare_chart(const Comparison *comparison, const AdjChart *before, const AdjChart *after)
{
    for (guint c = 0; c < after->columns->len; c++) {
        const AdjHeading *column = g_ptr_array_index(after->columns, c);
        const AdjHeading *was = heading_in(before, ADJ_COLUMNS, column->id);
        compare_heading(comparison, was, column);
        if (was && !column->removed)
            compare_cell(comparison, &was->limit, NULL, column);
    }
    for (guint r = 0; r < after->rows->len; r++) {
        const AdjHeading *row = g_ptr_array_index(after->rows, r);
        const AdjHeading *was = heading_in(before, ADJ_ROWS, row->id);
        compare_heading(comparison, was, row);
        if (was && !row->removed)
            compare_cell(comparison, &was->limit, row, NULL);
        for (guint c = 0; !row->removed && c < after->columns->len; c++) {
            const AdjHeading *column = g_ptr_array_index(after->columns, c);
            const AdjHeading *old = was ? heading_in(before, ADJ_COLUMNS, column->id) : NULL;
            if (!column->removed)
                compare_cell(comparison, old ? &was->cells[old->index] : NULL, row, column);
        }
    }
}

static void lay(const GArray *theirs, GArray *own)
{
    for (guint i = 0; i < theirs->len; i++)
        adj_patches_put(own, g_array_index(theirs, AdjPatch, i).id, g_array_index(theirs, AdjPatch, i).value);
}

GPtrArray *adj_differences_new(void)
{
    return g_ptr_array_new_with_free_func(free_difference);
}

static void compare_books(const AdjOwnBook *was, const AdjOwnBook *is, GPtrArray *differences)
{
    g_autoptr(AdjCharts) before = adj_own_book_charts(was, NULL);
    g_autoptr(AdjCharts) after = adj_own_book_charts(is, NULL);
    for (guint i = 0; i < after->charts->len; i++) {
        const AdjChart *chart = after->charts->pdata[i];
        compare_chart(&(Comparison){is->system, after, differences}, adj_charts_get(before, chart->id),
                      chart);
    }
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

static AdjOwnBook *add_beside(AdjOwnCharts *own_charts, const AdjOwnBook *theirs, GPtrArray *differences,
                              GError **error)
{
    g_autoptr(AdjOwnBook) ours = adj_own_book_new(theirs->system, ADJ_FIRST_BOOK);
    g_autofree char *name = adj_own_charts_unused_name(own_charts, theirs->system, theirs->name);
    AdjOwnBook *added = adj_own_charts_add(own_charts, theirs, name, error);
    if (added)
        compare_books(ours, added, differences);
    return added;
}

static void trade(GArray **a, GArray **b)
{
    GArray *first = *a;
    *a = *b;
    *b = first;
}

AdjOwnBook *adj_own_charts_merge(AdjOwnCharts *own_charts, const AdjOwnBook *theirs, AdjMergeWay way,
                                 AdjOwnBook *counterpart, GPtrArray *differences, GError **error)
{
    if (way == ADJ_MERGE_BESIDE)
        return add_beside(own_charts, theirs, differences, error);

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
    compare_books(counterpart, merged, differences);
    trade(&counterpart->patches, &merged->patches);
    trade(&counterpart->pins, &merged->pins);
    return counterpart;
}
