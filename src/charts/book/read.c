#include "charts/book/read.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "charts/build.h"
#include "charts/titles.h"
#include "model/error.h"
#include "model/text.h"

static void free_moment(gpointer data)
{
    AdjMoment *moment = data;
    g_ptr_array_unref(moment->amounts);
    g_ptr_array_unref(moment->charts);
    g_ptr_array_unref(moment->tables);
    g_free(moment);
}

static void free_table(gpointer data)
{
    AdjBookTable *table = data;
    g_array_unref(table->naturals);
    g_hash_table_unref(table->reads);
    g_free(table);
}

static AdjBook *book_new(void)
{
    AdjBook *book = g_new0(AdjBook, 1);
    book->moments = g_ptr_array_new_with_free_func(free_moment);
    book->tables = g_ptr_array_new_with_free_func(free_table);
    book->codes = g_ptr_array_new_with_free_func(g_free);
    book->effects = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify) g_array_unref);
    g_hash_table_insert(book->effects, NULL, adj_effects_new());
    return book;
}

void adj_book_free(AdjBook *book)
{
    g_ptr_array_unref(book->moments);
    g_ptr_array_unref(book->tables);
    g_ptr_array_unref(book->codes);
    g_hash_table_unref(book->effects);
    g_free(book);
}

static gboolean blame_cell(const AdjHeading *row, const AdjHeading *column, GError **error)
{
    g_autofree char *place = adj_cell_title(row, column);
    g_prefix_error(error, "%s. ", place);
    return FALSE;
}

gboolean adj_part_blame(const AdjHeading *part, const char *key, GError **error)
{
    const AdjHeading *column = key ? adj_chart_column(part->chart, key) : NULL;
    if (column)
        return blame_cell(part, column, error);
    g_autofree char *title = adj_heading_title(part);
    g_autofree char *place = g_strdup_printf(_("%s: %s"), adj_translate(part->chart->label), title);
    g_prefix_error(error, "%s. ", place);
    return FALSE;
}

static const char *text_of(const AdjHeading *part, const char *key)
{
    return adj_cell_text(adj_row_cell(part, key));
}

/* A text is read once, however many cells hold it. */
static const GArray *read_effects(const AdjCharts *charts, const char *text, GError **error)
{
    if (!adj_book_effects(charts->book, text)) {
        GArray *effects = adj_effects_parse(charts, text, error);
        if (effects)
            g_hash_table_insert(charts->book->effects, ADJ_BORROWED(text), effects);
    }
    return adj_book_effects(charts->book, text);
}

static gboolean read_effects_of(const AdjCharts *charts, const AdjHeading *part, const char *key,
                                const GArray **out, GError **error)
{
    *out = read_effects(charts, text_of(part, key), error);
    return *out || adj_part_blame(part, key, error);
}

static gboolean check_room(const AdjChart *chart, guint most, GError **error)
{
    guint count = 0;
    for (const AdjHeading *row = NULL; (row = adj_chart_next_row(chart, row));)
        count++;
    if (count > most)
        g_set_error(error, ADJ_ERROR, ADJ_ERROR_LIMIT, _("%1$s: a book can have at most %2$u."),
                    adj_translate(chart->label), most);
    return count <= most;
}

/* Moments */

static gboolean read_supplies(const AdjCharts *charts, AdjMoment *moment, GError **error)
{
    const char *amounts = text_of(moment->row, "amounts");
    g_auto(GStrv) names = g_strsplit(amounts ? amounts : "", " ", -1);
    for (guint i = 0; names[i]; i++) {
        const AdjHeading *amount = adj_book_amount(charts, names[i]);
        if (!amount)
            return adj_fail(error, _("The book has no amount or count called “%s”."), names[i]);
        g_ptr_array_add(moment->amounts, ADJ_BORROWED(amount));
    }

    const char *read = text_of(moment->row, "charts");
    g_auto(GStrv) ids = g_strsplit(read ? read : "", " ", -1);
    for (guint i = 0; ids[i]; i++) {
        const AdjChart *chart = adj_charts_get(charts, ids[i]);
        if (!chart)
            return adj_fail(error, _("There is no chart called “%s”."), ids[i]);
        g_ptr_array_add(moment->charts, ADJ_BORROWED(chart));
    }
    return TRUE;
}

static gboolean read_moment(const AdjCharts *charts, const AdjHeading *row, GError **error)
{
    static const char *const kinds[] = {"fixed", "step", "between", "after"};
    const char *procedure = text_of(row, "procedure");
    const char *unit = text_of(row, "unit");
    AdjMoment *moment = g_new0(AdjMoment, 1);
    *moment = (AdjMoment){.row = row,
                          .procedure = procedure ? procedure : adj_intern("events"),
                          .unit = unit ? unit : adj_intern(N_("the unit")),
                          .enemy = text_of(row, "enemy"),
                          .amounts = g_ptr_array_new(),
                          .charts = g_ptr_array_new(),
                          .tables = g_ptr_array_new()};
    g_ptr_array_add(charts->book->moments, moment);
    for (AdjMomentKind kind = 0; kind <= ADJ_MOMENT_AFTER; kind++)
        if (adj_cell_is(adj_row_cell(row, "kind"), kinds[kind]))
            moment->kind = kind;
    return read_supplies(charts, moment, error) || adj_part_blame(row, NULL, error);
}

/* Codes */

static gboolean read_code(const AdjCharts *charts, const AdjHeading *row, GError **error)
{
    if (!adj_code_check(row->label, error))
        return adj_part_blame(row, NULL, error);
    if (adj_book_code(charts, row->label))
        return adj_fail(error, _("The book has the code “%s” twice."), row->label);
    AdjCode code = {.row = row};
    if (!read_effects_of(charts, row, "effects", &code.effects, error))
        return FALSE;
    g_ptr_array_add(charts->book->codes, g_memdup2(&code, sizeof code));
    return TRUE;
}

const AdjCode *adj_book_match_code(const AdjCharts *charts, const char *text)
{
    const AdjCode *found = adj_book_code(charts, text);
    const GPtrArray *codes = charts->book->codes;
    for (guint i = 0; !found && i < codes->len; i++) {
        const AdjCode *code = g_ptr_array_index(codes, i);
        if (!code->row->model && g_ascii_strcasecmp(code->row->label, text) == 0)
            found = code;
    }
    return found;
}

static gboolean read_result(const AdjCharts *charts, const AdjHeading *row, const AdjHeading *column,
                            GError **error)
{
    AdjCell *cell = &row->cells[column->index];
    const char *text = adj_cell_text(cell);
    if (!text)
        return TRUE;

    const AdjCode *code = adj_book_match_code(charts, text);
    if (!code && cell->value.type == ADJ_VALUE_TEXT)
        return read_effects(charts, text, error) || blame_cell(row, column, error);
    if (!code) {
        g_autofree char *place = adj_cell_title(row, column);
        return adj_fail(error,
                        _("“%1$s” will not do for “%2$s”, since the book does not say what that code means."),
                        text, place);
    }
    cell->value = adj_word(code->row->label);
    return TRUE;
}

static gboolean read_results(const AdjCharts *charts, const AdjChart *results, GError **error)
{
    for (guint c = 0; c < results->columns->len; c++) {
        const AdjHeading *column = g_ptr_array_index(results->columns, c);
        if (!column->in_force)
            continue;
        if (!read_effects(charts, column->means, error))
            return adj_part_blame(column, NULL, error);
        for (const AdjHeading *row = NULL; (row = adj_chart_next_row(results, row));)
            if (!read_result(charts, row, column, error))
                return FALSE;
    }
    return TRUE;
}

/* Tables */

static gboolean read_moment_of(const AdjCharts *charts, AdjBookTable *table, GError **error)
{
    const char *name = text_of(table->row, "moment");
    table->moment = adj_book_moment(charts, name);
    if (name && !table->moment)
        return adj_fail(error, _("These rules have no moment called “%s”."), name);
    if (name && table->moment->kind == ADJ_MOMENT_FIXED)
        return adj_fail(error, _("No table can take the place of “%s”."),
                        adj_translate(table->moment->row->label));
    return TRUE;
}

static gboolean read_dice(const AdjCharts *charts, AdjBookTable *table, GError **error)
{
    AdjCell *own = ADJ_BORROWED(adj_row_cell(table->row, "dice"));
    const char *text = adj_cell_text(own);
    if (!text)
        return TRUE;
    table->dice = adj_dice_parse(text, &own->dice) ? own : adj_charts_value(charts, "dice", text);
    return table->dice->dice.count > 0 ||
           adj_fail(error, _("“%s” are not dice. Write them as 2d6 or d100."), text);
}

static gboolean read_number(const AdjCharts *charts, const char *text, AdjOperand *out, GError **error)
{
    if (!adj_operand_parse(charts, text, out, error))
        return FALSE;
    return out->kind != ADJ_OPERAND_N || adj_fail(error, _("N stands for a result, and there is none yet."));
}

static gboolean read_times(const AdjCharts *charts, AdjBookTable *table, GError **error)
{
    const char *text = text_of(table->row, "times");
    g_auto(GStrv) factors = g_strsplit(text ? text : "", "*", -1);
    if (g_strv_length(factors) > ADJ_MAX_FACTORS)
        return adj_fail(error, _("At most %d amounts can be multiplied."), ADJ_MAX_FACTORS);
    for (guint i = 0; factors[i]; i++) {
        AdjOperand *factor = &table->factors[table->n_factors++];
        if (!read_number(charts, g_strstrip(factors[i]), factor, error))
            return FALSE;
        if (adj_operand_value(factor, ADJ_WHOLE(1)).num <= 0)
            return adj_fail(error, _("The number of dice must be more than 0."));
    }
    return TRUE;
}

static gboolean read_against(const AdjCharts *charts, AdjBookTable *table, GError **error)
{
    return read_number(charts, text_of(table->row, "against"), &table->against, error);
}

/* A unit has a tag only for a word that something tests. */
static gboolean number_words(const AdjCharts *charts, const AdjChart *words, GError **error)
{
    for (const AdjHeading *row = NULL; (row = adj_chart_next_row(words, row));) {
        g_autofree char *term = g_strconcat("unit.", row->name, NULL);
        if (!adj_condition_parse(term, charts->tags, &(AdjCondition){0}, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean read_by(const AdjCharts *charts, const char *text, AdjReadBy *by, GError **error)
{
    adj_read_by_classify(charts, text, by);
    if (by->kind == ADJ_BY_WORDS)
        return number_words(charts, by->words, error);
    return by->kind != ADJ_BY_AMOUNT || read_number(charts, text, &by->amount, error);
}

static gboolean read_down(const AdjCharts *charts, AdjBookTable *table, GError **error)
{
    return read_by(charts, text_of(table->row, "down"), &table->read_by[ADJ_ROWS], error);
}

static gboolean read_across(const AdjCharts *charts, AdjBookTable *table, GError **error)
{
    return read_by(charts, text_of(table->row, "across"), &table->read_by[ADJ_COLUMNS], error);
}

static gboolean find_results(const AdjCharts *charts, AdjBookTable *table, GError **error)
{
    const char *id = text_of(table->row, "results");
    AdjChart *results = id ? g_hash_table_lookup(charts->by_id, id) : NULL;
    if (!id)
        return TRUE;
    if (!results || adj_chart_lists_parts(results) ||
        (results->role != ADJ_CHART_TABLE && results->role != ADJ_CHART_FIXED))
        return adj_fail(error, _("There is no chart of results called “%s”."), id);
    results->takes_codes = TRUE;
    table->results = results;
    return TRUE;
}

static gboolean find_modifiers(const AdjCharts *charts, AdjBookTable *table, GError **error)
{
    const char *id = text_of(table->row, "modifiers");
    table->modifiers = id ? adj_charts_get(charts, id) : NULL;
    return !id || (table->modifiers && table->modifiers->role == ADJ_CHART_MODIFIERS) ||
           adj_fail(error, _("There is no chart of modifiers called “%s”."), id);
}

static void read_choices(AdjBookTable *table)
{
    for (AdjTableReading reading = 0; reading < ADJ_N_READINGS; reading++)
        if (adj_cell_is(adj_row_cell(table->row, "reading"), adj_table_reading_id(reading)))
            table->reading = reading;
    for (AdjTableFor played_for = 0; played_for < ADJ_N_FORS; played_for++)
        if (adj_cell_is(adj_row_cell(table->row, "for"), adj_table_for_id(played_for)))
            table->played_for = played_for;
}

static void place_table(AdjBookTable *table)
{
    GPtrArray *placed = table->moment->tables;
    guint place = placed->len;
    while (table->is_his && place > 0 && !((const AdjBookTable *) placed->pdata[place - 1])->is_his)
        place--;
    g_ptr_array_insert(placed, (gint) place, table);
}

static gboolean read_table(const AdjCharts *charts, const AdjHeading *row, GError **error)
{
    static const struct {
        const char *key;
        gboolean (*read)(const AdjCharts *charts, AdjBookTable *table, GError **error);
    } cells[] = {{"moment", read_moment_of}, {"dice", read_dice},          {"times", read_times},
                 {"against", read_against},  {"down", read_down},          {"across", read_across},
                 {"results", find_results},  {"modifiers", find_modifiers}};

    AdjBookTable *table = g_new0(AdjBookTable, 1);
    table->row = row;
    table->is_his = row->model != NULL;
    table->naturals = g_array_new(FALSE, FALSE, sizeof(AdjBookNatural));
    table->reads = g_hash_table_new(g_str_hash, g_str_equal);
    g_ptr_array_add(charts->book->tables, table);

    read_choices(table);
    for (gsize i = 0; i < G_N_ELEMENTS(cells); i++)
        if (!cells[i].read(charts, table, error))
            return adj_part_blame(row, cells[i].key, error);
    if (table->moment)
        place_table(table);
    if (table->results && table->results->table == row->id)
        adj_table_name_axes(charts, table);
    return read_effects_of(charts, row, "means", &table->means, error) &&
           read_effects_of(charts, row, "passes", &table->passes, error) &&
           read_effects_of(charts, row, "fails", &table->fails, error) &&
           (!table->results || read_results(charts, table->results, error));
}

gboolean adj_book_natural_parse(const AdjCharts *charts, const char *text, AdjBookNatural *out,
                                GError **error)
{
    static const char top[] = "top ";
    static const char within[] = "within ";
    const char *given = text ? text : "-";
    const AdjChart *chart = g_str_has_prefix(given, top) ? adj_charts_get(charts, given + strlen(top)) : NULL;
    out->shows = (AdjShows){.kind = ADJ_SHOWS_TOP};
    out->margins = chart && chart->is_banded[ADJ_ROWS] && adj_chart_column(chart, "value") ? chart : NULL;
    const AdjHeading *amount =
        g_str_has_prefix(given, within) ? adj_book_amount(charts, given + strlen(within)) : NULL;
    out->within = amount ? amount->name : NULL;
    return out->margins || out->within || adj_shows_parse(given, &out->shows) ||
           adj_fail(error,
                    _("“%s” is not something that dice show. Write 2, 3-5, 17+, doubles, alike or all 6."),
                    given);
}

/* A natural roll of a table that is not in force waits for it. */
static gboolean read_natural(const AdjCharts *charts, const AdjHeading *row, GError **error)
{
    const char *name = text_of(row, "table");
    const AdjChart *tables = adj_charts_get(charts, ADJ_TABLES);
    if (!name || !tables || !adj_headings_named(tables->rows, name)) {
        adj_fail(error, _("The book has no table called “%s”."), name ? name : "-");
        return adj_part_blame(row, NULL, error);
    }
    const AdjBookTable *table = adj_book_table(charts, name);
    if (!table)
        return TRUE;

    AdjBookNatural natural = {.row = row, .instead = adj_cell_int(adj_row_cell(row, "instead")) != 0};
    if (!adj_book_natural_parse(charts, text_of(row, "shows"), &natural, error))
        return adj_part_blame(table->row, NULL, error);
    if (!read_effects_of(charts, row, "effects", &natural.effects, error))
        return FALSE;
    if (table->naturals->len == ADJ_MOST_NATURALS) {
        g_set_error(error, ADJ_ERROR, ADJ_ERROR_LIMIT, _("A table can have at most %d natural rolls."),
                    ADJ_MOST_NATURALS);
        return adj_part_blame(table->row, NULL, error);
    }
    g_array_append_val(table->naturals, natural);
    return TRUE;
}

gboolean adj_book_read(AdjCharts *charts, GError **error)
{
    static const struct {
        const char *chart;
        guint most;
        gboolean (*read)(const AdjCharts *charts, const AdjHeading *row, GError **error);
    } lists[] = {{ADJ_COUNTS, ADJ_MAX_COUNTS, NULL},       {ADJ_MARKS, ADJ_MAX_MARKS, NULL},
                 {ADJ_MOMENTS, ADJ_MAX_ROWS, read_moment}, {ADJ_CODES, ADJ_MAX_CODES, read_code},
                 {ADJ_TABLES, ADJ_MAX_TABLES, read_table}, {ADJ_NATURALS, ADJ_MAX_ROWS, read_natural}};

    charts->book = book_new();
    for (gsize i = 0; i < G_N_ELEMENTS(lists); i++) {
        const AdjChart *chart = adj_charts_get(charts, lists[i].chart);
        if (!check_room(chart, lists[i].most, error))
            return FALSE;
        for (const AdjHeading *row = NULL; lists[i].read && (row = adj_chart_next_row(chart, row));)
            if (!lists[i].read(charts, row, error))
                return FALSE;
    }
    return adj_book_check(charts, error);
}
