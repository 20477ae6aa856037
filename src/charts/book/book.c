#include "charts/book/book.h"

#include <string.h>

#include "charts/book/read.h"
#include "model/text.h"

/* Each kind of part begins with its row. */
static gconstpointer find_part(const GPtrArray *parts, const char *name)
{
    for (guint i = 0; name && i < parts->len; i++) {
        const AdjHeading *const *row = g_ptr_array_index(parts, i);
        if (g_str_equal((*row)->name, name))
            return row;
    }
    return NULL;
}

const AdjMoment *adj_book_moment(const AdjCharts *charts, const char *name)
{
    return find_part(charts->book->moments, name);
}

const AdjBookTable *adj_book_table(const AdjCharts *charts, const char *name)
{
    return find_part(charts->book->tables, name);
}

const AdjCode *adj_book_code(const AdjCharts *charts, const char *code)
{
    const GPtrArray *codes = charts->book->codes;
    for (guint i = 0; code && i < codes->len; i++) {
        const AdjCode *known = g_ptr_array_index(codes, i);
        if (g_str_equal(known->row->label, code))
            return known;
    }
    return NULL;
}

const AdjBookTable *adj_book_table_of(const AdjCharts *charts, const AdjChart *results)
{
    const GPtrArray *tables = charts->book->tables;
    for (guint i = 0; results && i < tables->len; i++) {
        const AdjBookTable *table = g_ptr_array_index(tables, i);
        if (table->results == results)
            return table;
    }
    return NULL;
}

gboolean adj_table_reads(const AdjBookTable *table, const char *name)
{
    return g_hash_table_contains(table->reads, name);
}

const AdjHeading *adj_book_amount(const AdjCharts *charts, const char *name)
{
    const AdjHeading *amount = adj_chart_row(adj_charts_get(charts, ADJ_AMOUNTS), name);
    return amount ? amount : adj_chart_row(adj_charts_get(charts, ADJ_COUNTS), name);
}

gboolean adj_amount_is_of_unit(const AdjHeading *amount)
{
    return !g_str_equal(amount->chart->id, ADJ_AMOUNTS) || adj_cell_is(adj_row_cell(amount, "of"), "unit");
}

GPtrArray *adj_book_amounts_at(const AdjCharts *charts, const AdjMoment *moment)
{
    static const char *const lists[] = {ADJ_AMOUNTS, ADJ_COUNTS};
    GPtrArray *amounts = moment ? g_ptr_array_copy(moment->amounts, NULL, NULL) : g_ptr_array_new();
    for (gsize i = 0; i < G_N_ELEMENTS(lists); i++) {
        const AdjChart *chart = adj_charts_get(charts, lists[i]);
        for (const AdjHeading *row = NULL; (row = adj_chart_next_row(chart, row));)
            if (adj_amount_is_of_unit(row) && !g_ptr_array_find(amounts, row, NULL))
                g_ptr_array_add(amounts, ADJ_BORROWED(row));
    }
    return amounts;
}

static const char *const word_chart_ids[] = {
    "grades",     "states", "formations",       "cover",     "arms", "orders",
    "small-arms", "guns",   "small-arms-bands", "gun-bands", NULL};

GPtrArray *adj_book_word_charts(const AdjCharts *charts)
{
    GPtrArray *list = g_ptr_array_new();
    for (guint i = 0; word_chart_ids[i]; i++) {
        const AdjChart *chart = adj_charts_get(charts, word_chart_ids[i]);
        if (chart)
            g_ptr_array_add(list, ADJ_BORROWED(chart));
    }
    return list;
}

void adj_read_by_classify(const AdjCharts *charts, const char *text, AdjReadBy *out)
{
    *out = (AdjReadBy){.kind = ADJ_BY_NOTHING};
    if (!text || g_str_equal(text, "-"))
        return;
    gboolean of_enemy = g_str_has_prefix(text, "enemy.");
    const char *name = of_enemy || g_str_has_prefix(text, "unit.") ? strchr(text, '.') + 1 : text;
    const AdjChart *words = g_strv_contains(word_chart_ids, name) ? adj_charts_get(charts, name) : NULL;
    if (words)
        *out = (AdjReadBy){.kind = ADJ_BY_WORDS, .words = words, .of_enemy = of_enemy};
    else if (g_str_equal(text, "roll"))
        out->kind = ADJ_BY_ROLL;
    else
        out->kind = g_str_equal(text, "all") ? ADJ_BY_ALL : ADJ_BY_AMOUNT;
}

char *adj_read_by_to_text(const AdjReadBy *by)
{
    switch (by->kind) {
    case ADJ_BY_ROLL:
        return g_strdup("roll");
    case ADJ_BY_AMOUNT:
        return adj_operand_to_text(&by->amount);
    case ADJ_BY_WORDS:
        return g_strconcat(by->of_enemy ? "enemy." : "", by->words->id, NULL);
    case ADJ_BY_ALL:
        return g_strdup("all");
    default:
        return g_strdup("-");
    }
}

const GArray *adj_book_effects(const AdjBook *book, const char *text)
{
    return g_hash_table_lookup(book->effects, text);
}

const GArray *adj_book_means(const AdjCharts *charts, const AdjBookTable *table, const AdjHeading *column)
{
    return column && column->means ? adj_book_effects(charts->book, column->means) : table->means;
}

AdjTableResult adj_book_result(const AdjCharts *charts, const AdjBookTable *table, const AdjHeading *row,
                               const AdjHeading *column)
{
    const AdjCell *cell = &row->cells[column->index];
    AdjTableResult result = {.effects = adj_book_effects(charts->book, NULL), .n = ADJ_WHOLE(0)};
    if (cell->value.type == ADJ_VALUE_TEXT) {
        result.effects = adj_book_effects(charts->book, cell->value.text);
    } else if (cell->value.type == ADJ_VALUE_WORD) {
        result.code = adj_book_code(charts, cell->value.text);
        if (result.code)
            result.effects = result.code->effects;
    } else if (cell->value.number.num != 0 ||
               (cell->value.type != ADJ_VALUE_FLAG && table->read_by[ADJ_COLUMNS].kind != ADJ_BY_ALL)) {
        result.effects = adj_book_means(charts, table, column);
        result.n = cell->value.number;
        result.is_number = TRUE;
    }
    return result;
}

const char *adj_table_reading_id(AdjTableReading reading)
{
    static const char *const ids[ADJ_N_READINGS] = {"total",   "beat",   "within", "pool",
                                                    "percent", "higher", "lower"};
    return ids[reading];
}

const char *adj_table_for_id(AdjTableFor played_for)
{
    static const char *const ids[ADJ_N_FORS] = {"unit", "brigade", "division", "corps", "side"};
    return ids[played_for];
}

gboolean adj_table_is_contest(const AdjBookTable *table)
{
    return table->reading == ADJ_READ_HIGHER || table->reading == ADJ_READ_LOWER;
}
