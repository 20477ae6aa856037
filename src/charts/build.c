#include "charts/build.h"

#include <string.h>

#include "charts/book/read.h"
#include "model/text.h"

static void free_heading(gpointer data)
{
    AdjHeading *heading = data;
    g_free(heading->cells);
    g_free(heading);
}

static void free_chart(gpointer data)
{
    AdjChart *chart = data;
    g_ptr_array_unref(chart->rows);
    g_ptr_array_unref(chart->columns);
    g_clear_pointer(&chart->spellings, g_hash_table_unref);
    g_free(chart);
}

static void clear_charts(gpointer data)
{
    AdjCharts *charts = data;
    g_clear_pointer(&charts->book, adj_book_free);
    g_array_unref(charts->switches);
    g_ptr_array_unref(charts->charts);
    g_hash_table_unref(charts->by_id);
    g_hash_table_unref(charts->tags);
}

AdjCharts *adj_charts_new(const char *id, const char *name, const char *credit, AdjMeasure measure)
{
    AdjCharts *charts = g_atomic_rc_box_new0(AdjCharts);
    charts->id = adj_intern(id);
    charts->name = adj_intern(name);
    charts->credit = adj_intern(credit);
    charts->measure = measure;
    charts->stretch = ADJ_WHOLE(1);
    charts->switches = g_array_new(FALSE, FALSE, sizeof(AdjSwitch));
    charts->charts = g_ptr_array_new_with_free_func(free_chart);
    charts->by_id = g_hash_table_new(g_str_hash, g_str_equal);
    charts->tags = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    return charts;
}

AdjCharts *adj_charts_ref(AdjCharts *charts)
{
    return g_atomic_rc_box_acquire(charts);
}

void adj_charts_unref(AdjCharts *charts)
{
    g_atomic_rc_box_release_full(charts, clear_charts);
}

AdjChart *adj_charts_add_chart(AdjCharts *charts, const AdjChart *model)
{
    AdjChart *chart = g_memdup2(model, sizeof *model);
    chart->rows = g_ptr_array_new_with_free_func(free_heading);
    chart->columns = g_ptr_array_new_with_free_func(free_heading);
    chart->measure = charts->measure;
    chart->spellings = NULL;
    g_ptr_array_add(charts->charts, chart);
    g_hash_table_insert(charts->by_id, ADJ_BORROWED(chart->id), chart);
    return chart;
}

static AdjHeading *add_heading(AdjChart *chart, GPtrArray *headings, const AdjHeading *model)
{
    AdjHeading *heading = g_memdup2(model, sizeof *model);
    heading->chart = chart;
    heading->index = headings->len;
    heading->term = adj_term(chart->id, heading->name);
    heading->cells = NULL;
    g_ptr_array_add(headings, heading);
    return heading;
}

AdjHeading *adj_chart_add_row(AdjChart *chart, const AdjHeading *model)
{
    AdjHeading *row = add_heading(chart, chart->rows, model);
    row->cells = g_new0(AdjCell, chart->columns->len + 1);
    return row;
}

AdjHeading *adj_chart_add_column(AdjChart *chart, const AdjHeading *model)
{
    AdjHeading *column = add_heading(chart, chart->columns, model);
    for (guint i = 0; i < chart->rows->len; i++) {
        AdjHeading *row = g_ptr_array_index(chart->rows, i);
        row->cells = g_renew(AdjCell, row->cells, chart->columns->len);
        row->cells[column->index] = (AdjCell){0};
    }
    return column;
}

static void fill_blank(AdjHeading *row, const AdjHeading *column)
{
    static const char *const blanks[] = {"-", "0", "no"};
    for (gsize i = 0; i < G_N_ELEMENTS(blanks) && !row->cells[column->index].id; i++)
        if (adj_cell_accepts(row, column, blanks[i]))
            adj_cell_fill(row, column, blanks[i], ADJ_USER, NULL, NULL);
}

AdjHeading *adj_chart_add_blank(AdjChart *chart, AdjAxis axis, const AdjHeading *model)
{
    if (axis == ADJ_ROWS) {
        AdjHeading *row = adj_chart_add_row(chart, model);
        for (guint c = 0; c < chart->columns->len; c++)
            fill_blank(row, g_ptr_array_index(chart->columns, c));
        return row;
    }
    AdjHeading *column = adj_chart_add_column(chart, model);
    for (guint r = 0; r < chart->rows->len; r++)
        fill_blank(g_ptr_array_index(chart->rows, r), column);
    return column;
}

AdjCharts *adj_charts_copy(const AdjCharts *charts)
{
    AdjCharts *copy = adj_charts_new(charts->id, charts->name, charts->credit, charts->measure);
    g_array_append_vals(copy->switches, charts->switches->data, charts->switches->len);
    for (guint i = 0; i < charts->charts->len; i++) {
        const AdjChart *model = g_ptr_array_index(charts->charts, i);
        AdjChart *chart = adj_charts_add_chart(copy, model);
        for (guint c = 0; c < model->columns->len; c++)
            adj_chart_add_column(chart, g_ptr_array_index(model->columns, c));
        for (guint r = 0; r < model->rows->len; r++) {
            const AdjHeading *row = g_ptr_array_index(model->rows, r);
            memcpy(adj_chart_add_row(chart, row)->cells, row->cells, model->columns->len * sizeof(AdjCell));
        }
    }
    return copy;
}

char *adj_cell_id(const AdjHeading *row, const AdjHeading *column)
{
    return g_strjoin(".", (row ? row : column)->chart->id, row ? row->id : "to", column ? column->id : "to",
                     NULL);
}

/* A copied value is nobody's book's, whatever the original was. */
static AdjCell copy_cell(AdjCell cell, const AdjHeading *row, const AdjHeading *column)
{
    g_autofree char *id = adj_cell_id(row, column);
    return (AdjCell){cell.id ? adj_intern(id) : NULL, cell.value, ADJ_STAND_IN, NULL, cell.dice};
}

static void move_last(GPtrArray *headings, guint place)
{
    g_ptr_array_insert(headings, (gint) place, g_ptr_array_steal_index(headings, headings->len - 1));
    for (guint i = 0; i < headings->len; i++)
        ((AdjHeading *) headings->pdata[i])->index = i;
}

static AdjHeading *copy_row(AdjChart *chart, const AdjHeading *model, const AdjHeading *plain, guint place)
{
    AdjHeading *row = adj_chart_add_row(chart, plain);
    row->limit = copy_cell(model->limit, row, NULL);
    for (guint c = 0; c < chart->columns->len; c++)
        row->cells[c] = copy_cell(model->cells[c], row, g_ptr_array_index(chart->columns, c));
    move_last(chart->rows, place);
    return row;
}

static AdjHeading *copy_column(AdjChart *chart, const AdjHeading *model, const AdjHeading *plain, guint place)
{
    AdjHeading *column = adj_chart_add_column(chart, plain);
    column->limit = copy_cell(model->limit, NULL, column);
    for (guint r = 0; r < chart->rows->len; r++) {
        AdjHeading *row = g_ptr_array_index(chart->rows, r);
        AdjCell copy = copy_cell(row->cells[model->index], row, column);
        memmove(&row->cells[place + 1], &row->cells[place], (column->index - place) * sizeof(AdjCell));
        row->cells[place] = copy;
    }
    move_last(chart->columns, place);
    return column;
}

AdjHeading *adj_heading_copy(AdjHeading *model, const char *id, const char *name, gboolean before)
{
    AdjHeading plain = {.id = adj_intern(id),
                        .name = adj_intern(name),
                        .label = adj_intern(id),
                        .model = model->name,
                        .rule = model->rule,
                        .owner = model->owner,
                        .when = model->when,
                        .means = model->means};
    return (adj_heading_axis(model) == ADJ_ROWS ? copy_row : copy_column)(
        ADJ_BORROWED(model->chart), model, &plain, model->index + (before ? 0 : 1));
}

AdjHeading *adj_headings_named(const GPtrArray *headings, const char *name)
{
    for (guint i = 0; i < headings->len; i++) {
        AdjHeading *heading = g_ptr_array_index(headings, i);
        if (g_str_equal(heading->name, name))
            return heading;
    }
    return NULL;
}

AdjHeading *adj_headings_find(const GPtrArray *headings, const char *id)
{
    for (guint i = 0; i < headings->len; i++) {
        AdjHeading *heading = g_ptr_array_index(headings, i);
        if (g_str_equal(heading->id, id))
            return heading;
    }
    return NULL;
}

gboolean adj_is_chart_id(const char *text)
{
    return text && *text && !g_str_equal(text, "to") && strlen(text) <= 64 &&
           text[strspn(text, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-")] == '\0';
}
