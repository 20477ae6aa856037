#include "game/stand-ins.h"

#include "game/game.h"

static guint uses_of(GHashTable *uses, const char *id)
{
    const guint *count = g_hash_table_lookup(uses, id);
    return count ? *count : 0;
}

static void count_entry(GHashTable *uses, const AdjEntry *entry)
{
    g_autoptr(GPtrArray) ids = adj_entry_stand_ins(entry);

    for (guint i = 0; i < ids->len; i++) {
        guint *count = g_hash_table_lookup(uses, ids->pdata[i]);
        if (!count) {
            count = g_new0(guint, 1);
            g_hash_table_insert(uses, ids->pdata[i], count);
        }
        ++*count;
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

static void add_chart(GPtrArray *cells, const AdjChart *chart)
{
    for (guint c = 0; c < chart->columns->len; c++) {
        const AdjHeading *column = chart->columns->pdata[c];
        add_cell(cells, &column->limit, column->in_force);
    }
    for (const AdjHeading *row = NULL; (row = adj_chart_next_row(chart, row));) {
        add_cell(cells, &row->limit, TRUE);
        for (guint c = 0; c < chart->columns->len; c++)
            add_cell(cells, &row->cells[c], ((const AdjHeading *) chart->columns->pdata[c])->in_force);
    }
}

typedef enum { NEED_WEAPONS, NEED_RESULTS, NEED_OTHER, N_NEEDS } Need;

/* Until his games say otherwise, he will want first what is on every quick-reference sheet. */
static Need need_for(const AdjChart *chart)
{
    if (chart->bands)
        return NEED_WEAPONS;
    return chart->role == ADJ_CHART_MODIFIERS || chart->is_banded[ADJ_ROWS] ? NEED_RESULTS : NEED_OTHER;
}

static GPtrArray *cells_in_force(const AdjCharts *charts)
{
    GPtrArray *cells = g_ptr_array_new();

    for (Need need = 0; need < N_NEEDS; need++)
        for (guint i = 0; i < charts->charts->len; i++)
            if (need_for(charts->charts->pdata[i]) == need &&
                !adj_chart_lists_parts(charts->charts->pdata[i]))
                add_chart(cells, charts->charts->pdata[i]);
    return cells;
}

static int most_used_first(gconstpointer a, gconstpointer b)
{
    guint first = ((const AdjStandIn *) a)->uses;
    guint second = ((const AdjStandIn *) b)->uses;

    return (first < second) - (first > second);
}

GArray *adj_stand_ins_left(const AdjCharts *charts, GHashTable *uses)
{
    g_autoptr(GPtrArray) cells = cells_in_force(charts);
    GArray *left = g_array_new(FALSE, FALSE, sizeof(AdjStandIn));

    for (guint i = 0; i < cells->len; i++) {
        const AdjCell *cell = cells->pdata[i];
        AdjStandIn stand_in = {cell, uses_of(uses, cell->id)};

        if (cell->source == ADJ_STAND_IN)
            g_array_append_val(left, stand_in);
    }
    g_array_sort(left, most_used_first);
    return left;
}

guint adj_stand_ins_settled(const AdjCharts *charts, const AdjCharts *shipped)
{
    g_autoptr(GPtrArray) cells = cells_in_force(charts);
    guint settled = 0;

    for (guint i = 0; i < cells->len; i++) {
        const AdjCell *cell = cells->pdata[i];
        const AdjCell *ours = cell->source == ADJ_USER ? adj_charts_find_cell(shipped, cell->id) : NULL;

        if (ours && ours->source == ADJ_STAND_IN)
            settled++;
    }
    return settled;
}
