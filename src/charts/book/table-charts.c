/* The charts of results and modifiers that come with each table of the umpire's. */
#include <glib/gi18n-lib.h>

#include "charts/book/read.h"
#include "charts/book/sentences.h"
#include "charts/build.h"
#include "model/error.h"
#include "model/text.h"

enum { LARGEST_RESULT = 999 };

static const char *const axis_keys[] = {[ADJ_ROWS] = "down", [ADJ_COLUMNS] = "across"};

/* Nothing is in force yet, so a column is found by its id. */
static const char *stored_text(const AdjHeading *table, const char *key)
{
    const AdjHeading *column = adj_headings_find(table->chart->columns, key);
    return column ? adj_cell_text(&table->cells[column->index]) : NULL;
}

static void add_heading(AdjChart *chart, AdjAxis axis, const char *id, const char *label)
{
    AdjHeading model = {.id = adj_intern(id), .name = adj_intern(id), .label = adj_intern(label)};
    if (axis == ADJ_COLUMNS) {
        gboolean of_modifiers = chart->role == ADJ_CHART_MODIFIERS;
        model.rule = (AdjCellRule){.declared = TRUE,
                                   .type = of_modifiers ? ADJ_CELL_INTEGER : ADJ_CELL_NUMBER,
                                   .min = -LARGEST_RESULT,
                                   .max = LARGEST_RESULT,
                                   .choices = of_modifiers ? NULL : adj_intern("-")};
    }
    adj_chart_add_blank(chart, axis, &model);
}

static gboolean add_words(AdjChart *chart, AdjAxis axis, const AdjChart *words, GError **error)
{
    if (axis == ADJ_COLUMNS && words->rows->len > ADJ_MAX_COLUMNS)
        return adj_fail(error, _("A chart can have at most %d columns."), ADJ_MAX_COLUMNS);
    for (guint i = 0; i < words->rows->len; i++) {
        const AdjHeading *word = g_ptr_array_index(words->rows, i);
        if (!adj_headings_find(adj_chart_headings(chart, axis), word->name))
            add_heading(chart, axis, word->name, word->label);
    }
    return TRUE;
}

static gboolean add_axis(const AdjCharts *charts, AdjChart *chart, const AdjHeading *table, AdjAxis axis,
                         GError **error)
{
    AdjReadBy by;
    adj_read_by_classify(charts, stored_text(table, axis_keys[axis]), &by);
    if (by.kind == ADJ_BY_WORDS)
        return add_words(chart, axis, by.words, error);
    chart->is_banded[axis] = by.kind == ADJ_BY_ROLL || by.kind == ADJ_BY_AMOUNT;
    if (chart->is_banded[axis])
        add_heading(chart, axis, "rest", "rest");
    else if (axis == ADJ_ROWS)
        add_heading(chart, axis, "always", N_("Always"));
    else
        add_heading(chart, axis, "value", N_("Result"));
    return TRUE;
}

static AdjChart *add_chart(AdjCharts *charts, AdjHeading *table, const char *key, const AdjChart *model,
                           GError **error)
{
    const AdjHeading *column = adj_headings_find(table->chart->columns, key);
    if (!column || !adj_is_chart_id(model->id) || adj_charts_get(charts, model->id)) {
        adj_fail(error, _("%s: “%s” cannot be the id of something new."), adj_translate(table->chart->label),
                 table->id);
        return NULL;
    }
    if (!adj_cell_fill(table, column, model->id, ADJ_USER, NULL, error))
        return NULL;
    return adj_charts_add_chart(charts, model);
}

static gboolean make_charts(AdjCharts *charts, AdjHeading *table, GError **error)
{
    AdjChart model = {.id = table->id, .label = table->label, .table = table->id, .takes_codes = TRUE};
    AdjChart *results = add_chart(charts, table, "results", &model, error);
    if (!results || !add_axis(charts, results, table, ADJ_COLUMNS, error) ||
        !add_axis(charts, results, table, ADJ_ROWS, error))
        return FALSE;
    results->role = results->is_banded[ADJ_ROWS] ? ADJ_CHART_TABLE : ADJ_CHART_FIXED;

    g_autofree char *id = g_strconcat(table->id, "-modifiers", NULL);
    model = (AdjChart){
        .id = adj_intern(id), .label = table->label, .table = table->id, .role = ADJ_CHART_MODIFIERS};
    AdjChart *modifiers = add_chart(charts, table, "modifiers", &model, error);
    if (modifiers)
        add_heading(modifiers, ADJ_COLUMNS, "value", N_("Modifier"));
    return modifiers != NULL;
}

gboolean adj_tables_make_charts(AdjCharts *charts, GError **error)
{
    const AdjChart *tables = adj_charts_get(charts, ADJ_TABLES);
    guint made = 0;
    for (guint i = 0; tables && i < tables->rows->len; i++) {
        AdjHeading *table = g_ptr_array_index(tables->rows, i);
        if (!table->model)
            continue;
        if (++made > ADJ_MAX_TABLES) {
            g_set_error(error, ADJ_ERROR, ADJ_ERROR_LIMIT, _("%1$s: a book can have at most %2$u."),
                        adj_translate(tables->label), (guint) ADJ_MAX_TABLES);
            return FALSE;
        }
        if (!make_charts(charts, table, error))
            return FALSE;
    }
    return TRUE;
}

static AdjCell *cell_across(const AdjHeading *heading, guint other)
{
    if (adj_heading_axis(heading) == ADJ_ROWS)
        return &heading->cells[other];
    return &((AdjHeading *) g_ptr_array_index(heading->chart->rows, other))->cells[heading->index];
}

/* A new grade has the results of the one that it copied, until he gives it others. */
static void take_after(const AdjHeading *heading, const AdjHeading *model, GHashTable *patched)
{
    const AdjChart *chart = heading->chart;
    guint length = (adj_heading_axis(heading) == ADJ_ROWS ? chart->columns : chart->rows)->len;
    for (guint i = 0; i < length; i++)
        if (!g_hash_table_contains(patched, cell_across(heading, i)->id))
            cell_across(heading, i)->value = cell_across(model, i)->value;
}

static void follow_words(const AdjChart *chart, AdjAxis axis, const AdjChart *words, GHashTable *patched)
{
    const GPtrArray *headings = adj_chart_headings(chart, axis);
    for (guint i = 0; i < words->rows->len; i++) {
        const AdjHeading *word = g_ptr_array_index(words->rows, i);
        AdjHeading *heading = adj_headings_find(headings, word->name);
        heading->label = word->label;
        heading->removed = word->removed;
        const AdjHeading *model = word->model ? adj_headings_find(headings, word->model) : NULL;
        if (model)
            take_after(heading, model, patched);
    }
}

static void settle_results(const AdjCharts *charts, AdjChart *chart, const AdjHeading *table,
                           GHashTable *patched)
{
    chart->label = table->label;
    for (AdjAxis axis = ADJ_ROWS; axis <= ADJ_COLUMNS; axis++) {
        AdjReadBy by;
        adj_read_by_classify(charts, stored_text(table, axis_keys[axis]), &by);
        if (by.kind == ADJ_BY_WORDS)
            follow_words(chart, axis, by.words, patched);
    }
}

void adj_tables_settle_charts(AdjCharts *charts, const GArray *patches)
{
    g_autoptr(GHashTable) patched = NULL;
    for (guint i = 0; i < charts->charts->len; i++) {
        AdjChart *chart = g_ptr_array_index(charts->charts, i);
        if (!chart->table)
            continue;
        const AdjHeading *table = adj_headings_find(adj_charts_get(charts, ADJ_TABLES)->rows, chart->table);
        if (chart->role == ADJ_CHART_MODIFIERS) {
            g_autofree char *label = g_strdup_printf(_("%s: modifiers"), table->label);
            chart->label = adj_intern(label);
            continue;
        }
        if (!patched) {
            patched = g_hash_table_new(NULL, NULL);
            for (guint p = 0; p < patches->len; p++)
                g_hash_table_add(patched, ADJ_BORROWED(g_array_index(patches, AdjPatch, p).id));
        }
        settle_results(charts, chart, table, patched);
    }
}

void adj_table_name_axes(const AdjCharts *charts, const AdjBookTable *table)
{
    AdjChart *results = ADJ_BORROWED(table->results);
    for (AdjAxis axis = ADJ_ROWS; axis <= ADJ_COLUMNS; axis++) {
        const AdjReadBy *by = &table->read_by[axis];
        if (by->kind == ADJ_BY_NOTHING || by->kind == ADJ_BY_ALL)
            continue;
        g_autofree char *title = adj_read_by_title(charts, by);
        results->axes[axis] = adj_intern(title);
    }
}
