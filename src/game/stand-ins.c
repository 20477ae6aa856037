#include "game/stand-ins.h"

#include <string.h>

#include "charts/build.h"
#include "game/game.h"
#include "model/text.h"

static guint uses_of(GHashTable *uses, const char *id)
{
    const guint *count = g_hash_table_lookup(uses, id);
    return count ? *count : 0;
}

/* No chart or value has such an id. */
static const char *key_of_verb(const char *verb)
{
    g_autofree char *key = g_strconcat("order ", verb, NULL);
    return adj_intern(key);
}

static void count_once(GHashTable *uses, GPtrArray *counted, const char *id)
{
    if (g_ptr_array_find(counted, id, NULL))
        return;
    g_ptr_array_add(counted, ADJ_BORROWED(id));

    guint *count = g_hash_table_lookup(uses, id);
    if (!count) {
        count = g_new0(guint, 1);
        g_hash_table_insert(uses, ADJ_BORROWED(id), count);
    }
    ++*count;
}

static void count_entry(GHashTable *uses, const AdjEntry *entry)
{
    g_autoptr(GPtrArray) counted = g_ptr_array_new();
    g_autofree char *verb = g_strndup(entry->order, strcspn(entry->order, " "));

    count_once(uses, counted, key_of_verb(verb));
    for (guint i = 0; i < entry->lines->len; i++) {
        const AdjLine *line = &g_array_index(entry->lines, AdjLine, i);
        if (!line->cell || line->source == ADJ_SOURCED)
            continue;

        g_autofree char *chart = g_strndup(line->cell, strcspn(line->cell, "."));
        count_once(uses, counted, line->cell);
        count_once(uses, counted, adj_intern(chart));
    }
}

static void count_game(GHashTable *uses, const char *path, const AdjSystem *system)
{
    g_autoptr(AdjGame) game = adj_game_open(path, ADJ_OPEN_READ, NULL);
    const AdjContext *context = game ? adj_game_context(game) : NULL;

    if (!context || context->system != system)
        return;
    for (guint i = 0; i < adj_history_cursor(context->history); i++)
        if (adj_history_stands(context->history, i))
            count_entry(uses, adj_history_entry(context->history, i));
}

GHashTable *adj_stand_ins_count_uses(const char *const *paths, const AdjSystem *system,
                                     GCancellable *cancellable)
{
    g_autoptr(GHashTable) uses = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);

    for (; *paths && !g_cancellable_is_cancelled(cancellable); paths++)
        count_game(uses, *paths, system);
    return g_cancellable_is_cancelled(cancellable) ? NULL : g_steal_pointer(&uses);
}

static void add_cell(GPtrArray *cells, const AdjCell *cell, gboolean in_force)
{
    if (cell->id && in_force)
        g_ptr_array_add(cells, ADJ_BORROWED(cell));
}

static GPtrArray *cells_in_force(const AdjChart *chart)
{
    GPtrArray *cells = g_ptr_array_new();

    for (guint c = 0; c < chart->columns->len; c++) {
        const AdjHeading *column = chart->columns->pdata[c];
        add_cell(cells, &column->limit, column->in_force);
    }
    for (const AdjHeading *row = NULL; (row = adj_chart_next_row(chart, row));) {
        add_cell(cells, &row->limit, TRUE);
        for (guint c = 0; c < chart->columns->len; c++)
            add_cell(cells, &row->cells[c], ((const AdjHeading *) chart->columns->pdata[c])->in_force);
    }
    return cells;
}

static gboolean effects_roll_on(const GArray *effects, const AdjBookTable *table)
{
    for (guint i = 0; i < effects->len; i++) {
        const AdjEffect *effect = &g_array_index(effects, AdjEffect, i);
        if (effect->kind == ADJ_EFFECT_ROLL && effect->name == table->row->name)
            return TRUE;
    }
    return FALSE;
}

static gboolean rolls_on(const AdjCharts *charts, const AdjBookTable *table, const AdjBookTable *next)
{
    if (effects_roll_on(table->means, next) || effects_roll_on(table->passes, next) ||
        effects_roll_on(table->fails, next))
        return TRUE;
    for (guint i = 0; i < table->naturals->len; i++)
        if (effects_roll_on(g_array_index(table->naturals, AdjBookNatural, i).effects, next))
            return TRUE;
    if (!table->results)
        return FALSE;

    g_autoptr(GPtrArray) columns = adj_chart_in_force(table->results, ADJ_COLUMNS);
    for (const AdjHeading *row = NULL; (row = adj_chart_next_row(table->results, row));)
        for (guint c = 0; c < columns->len; c++)
            if (effects_roll_on(adj_book_result(charts, table, row, columns->pdata[c]).effects, next))
                return TRUE;
    return FALSE;
}

static gboolean is_replaced(const AdjBookTable *table)
{
    const GPtrArray *tables = table->moment->tables;

    for (guint i = 0; table->moment->kind == ADJ_MOMENT_STEP && tables->pdata[i] != table; i++)
        if (!((const AdjBookTable *) tables->pdata[i])->row->when)
            return TRUE;
    return FALSE;
}

/* One of ours that has no moment is there only for others to roll on. Chains cannot loop. */
static gboolean is_played(const AdjCharts *charts, const AdjBookTable *table)
{
    if (table->moment)
        return !is_replaced(table);
    if (table->is_his)
        return TRUE;
    for (guint i = 0; i < charts->book->tables->len; i++) {
        const AdjBookTable *other = charts->book->tables->pdata[i];
        if (rolls_on(charts, other, table) && is_played(charts, other))
            return TRUE;
    }
    return FALSE;
}

typedef struct {
    const AdjCharts *charts;
    const AdjCharts *shipped;
    GHashTable *uses;
    GHashTable *disused; /* the charts and dice that only tables which are not played would read */
    AdjStandIns found;
} Survey;

static void find_disused(Survey *survey)
{
    const GPtrArray *tables = survey->charts->book->tables;
    g_autoptr(GPtrArray) used = g_ptr_array_new();

    for (guint i = 0; i < tables->len; i++) {
        const AdjBookTable *table = tables->pdata[i];
        gconstpointer parts[] = {table, table->results, table->modifiers, table->dice};
        gboolean played = is_played(survey->charts, table);

        for (gsize p = 0; p < G_N_ELEMENTS(parts); p++) {
            if (played)
                g_ptr_array_add(used, ADJ_BORROWED(parts[p]));
            else
                g_hash_table_add(survey->disused, ADJ_BORROWED(parts[p]));
        }
    }
    for (guint i = 0; i < used->len; i++)
        g_hash_table_remove(survey->disused, used->pdata[i]);
}

static gboolean has_stand_in(const AdjHeading *row)
{
    for (guint c = 0; row && c < row->chart->columns->len; c++)
        if (row->cells[c].id && row->cells[c].source == ADJ_STAND_IN)
            return TRUE;
    return FALSE;
}

static guint orders_of(const Survey *survey, const AdjBookTable *table)
{
    return table->moment ? uses_of(survey->uses, key_of_verb(table->moment->procedure)) : 0;
}

/* A working names the values that a step read, and not the step. Where two procedures share dice, as a check
 * and a rally do, the later one is played by its own order alone. */
static guint uses_of_step(const Survey *survey, const AdjBookTable *table)
{
    if (table->results)
        return uses_of(survey->uses, table->results->id);
    if (!table->dice)
        return 0;

    const GPtrArray *tables = survey->charts->book->tables;
    guint uses = uses_of(survey->uses, table->dice->id);
    for (guint i = 0; table->moment && i < tables->len; i++) {
        const AdjBookTable *other = tables->pdata[i];
        if (other->dice != table->dice || !other->moment ||
            other->moment->procedure == table->moment->procedure)
            continue;
        if (other->moment->row->index < table->moment->row->index)
            return MIN(uses, orders_of(survey, table));
        uses -= MIN(uses, orders_of(survey, other));
    }
    return uses;
}

static void survey_step(Survey *survey, const AdjBookTable *table)
{
    AdjStandIns *found = &survey->found;
    const AdjChart *ours = adj_charts_get(survey->shipped, ADJ_TABLES);
    gboolean was_stand_in = !table->is_his && has_stand_in(adj_headings_find(ours->rows, table->row->id));
    gboolean is_disused = g_hash_table_contains(survey->disused, table);
    AdjStandIn step = {table, .uses = uses_of_step(survey, table)};

    if (was_stand_in && !is_disused && has_stand_in(table->row)) {
        g_array_append_val(found->left, step);
        found->n_left++;
        found->uses_left += step.uses;
    } else if (was_stand_in || table->is_his) {
        found->n_settled += was_stand_in ? 1 : 0;
        found->uses_settled += step.uses;
    }
}

/* Counts a value, and says whether it is left. */
static gboolean survey_value(Survey *survey, const AdjChart *chart, const AdjCell *cell)
{
    AdjStandIns *found = &survey->found;
    guint uses = uses_of(survey->uses, cell->id);

    if (cell->source == ADJ_SOURCED)
        return FALSE;
    if (cell->source == ADJ_STAND_IN && !g_hash_table_contains(survey->disused, chart) &&
        !g_hash_table_contains(survey->disused, cell)) {
        found->n_left++;
        found->uses_left += uses;
        return TRUE;
    }

    const AdjCell *ours = adj_charts_find_cell(survey->shipped, cell->id);
    found->n_settled += ours && ours->source == ADJ_STAND_IN ? 1 : 0;
    found->uses_settled += uses;
    return FALSE;
}

static void survey_chart(Survey *survey, const AdjChart *chart)
{
    g_autoptr(GPtrArray) cells = cells_in_force(chart);
    gboolean is_whole = adj_book_table_of(survey->charts, chart) != NULL ||
                        (chart->is_banded[ADJ_ROWS] && chart->is_banded[ADJ_COLUMNS]);
    AdjStandIn rest = {.chart = chart, .uses = is_whole ? uses_of(survey->uses, chart->id) : 0};

    for (guint i = 0; i < cells->len; i++) {
        const AdjCell *cell = cells->pdata[i];
        AdjStandIn value = {.chart = chart, cell, 1, uses_of(survey->uses, cell->id)};

        if (!survey_value(survey, chart, cell))
            continue;
        if (value.uses > 0 && !is_whole)
            g_array_append_val(survey->found.left, value);
        else if (rest.n_values++ == 0)
            rest.cell = cell;
    }
    if (rest.n_values > 0)
        g_array_append_val(survey->found.left, rest);
}

typedef enum { NEED_WEAPONS, NEED_RESULTS, NEED_OTHER, N_NEEDS } Need;

/* Until his games say otherwise, he will want first what is on every quick-reference sheet. */
static Need need_for(const AdjChart *chart)
{
    if (chart->bands)
        return NEED_WEAPONS;
    return chart->role == ADJ_CHART_MODIFIERS || chart->is_banded[ADJ_ROWS] ? NEED_RESULTS : NEED_OTHER;
}

static int most_used_first(gconstpointer a, gconstpointer b)
{
    guint first = ((const AdjStandIn *) a)->uses;
    guint second = ((const AdjStandIn *) b)->uses;

    return (first < second) - (first > second);
}

AdjStandIns adj_stand_ins_find(const AdjCharts *charts, const AdjCharts *shipped, GHashTable *uses)
{
    g_autoptr(GHashTable) disused = g_hash_table_new(NULL, NULL);
    Survey survey = {charts, shipped, uses, disused, {.left = g_array_new(FALSE, FALSE, sizeof(AdjStandIn))}};

    find_disused(&survey);
    for (guint m = 0; m < charts->book->moments->len; m++) {
        const AdjMoment *moment = charts->book->moments->pdata[m];
        for (guint i = 0; i < moment->tables->len; i++)
            survey_step(&survey, moment->tables->pdata[i]);
    }
    for (guint i = 0; i < charts->book->tables->len; i++)
        if (!((const AdjBookTable *) charts->book->tables->pdata[i])->moment)
            survey_step(&survey, charts->book->tables->pdata[i]);
    for (Need need = 0; need < N_NEEDS; need++) {
        for (guint i = 0; i < charts->charts->len; i++) {
            const AdjChart *chart = charts->charts->pdata[i];
            if (need_for(chart) == need && !adj_chart_lists_parts(chart))
                survey_chart(&survey, chart);
        }
    }
    g_array_sort(survey.found.left, most_used_first);
    return survey.found;
}

void adj_stand_ins_clear(AdjStandIns *stand_ins)
{
    g_clear_pointer(&stand_ins->left, g_array_unref);
}
