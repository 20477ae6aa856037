#include "engine/work-private.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "model/error.h"

/* Past this many different cases after one step, the count would take seconds. */
enum { MOST_CASES = 200000 };

/* One progress, and the chance of reaching it. */
typedef struct {
    double chance;
    gsize size;
    guint8 progress[];
} Case;

/* The cases after a step. The array keeps their order, so that chances always add up alike. */
typedef struct {
    GPtrArray *all;
    GHashTable *distinct;
} Cases;

static guint hash_case(gconstpointer data)
{
    const Case *one = data;
    guint hash = 0;
    for (gsize i = 0; i < one->size; i++)
        hash = hash * 31 + one->progress[i];
    return hash;
}

static gboolean cases_equal(gconstpointer a, gconstpointer b)
{
    return memcmp(((const Case *) a)->progress, ((const Case *) b)->progress, ((const Case *) a)->size) == 0;
}

static Cases cases_new(void)
{
    return (Cases){g_ptr_array_new_with_free_func(g_free), g_hash_table_new(hash_case, cases_equal)};
}

static void cases_clear(Cases *cases)
{
    g_hash_table_unref(cases->distinct);
    g_ptr_array_unref(cases->all);
}

static void cases_merge(Cases *cases, const Case *one)
{
    Case *same = g_hash_table_lookup(cases->distinct, one);
    if (same) {
        same->chance += one->chance;
        return;
    }
    same = g_memdup2(one, sizeof *one + one->size);
    g_ptr_array_add(cases->all, same);
    g_hash_table_add(cases->distinct, same);
}

static void branch_out(const AdjForecast *plan, const AdjPlanned *planned, AdjWork *work, const Case *from,
                       Case *scratch, Cases *into)
{
    g_array_set_size(work->branches, 0);
    work->branch = 0;
    do {
        memcpy(scratch, from, sizeof *from + from->size);
        planned->step(work, plan->setup, scratch->progress, planned->index);
        if (planned->forget)
            planned->forget(plan->setup, scratch->progress, planned->index);
        if (work->branches->len > 0)
            scratch->chance *= g_array_index(work->branches, AdjBranch, work->branch).chance;
        cases_merge(into, scratch);
    } while (++work->branch < work->branches->len);
}

static gboolean may_go_on(const Cases *cases, GCancellable *cancellable, GError **error)
{
    if (cases->all->len > MOST_CASES) {
        g_set_error_literal(error, ADJ_ERROR, ADJ_ERROR_LIMIT,
                            _("So many units take part that there are too many cases to count the odds."));
        return FALSE;
    }
    return !g_cancellable_set_error_if_cancelled(cancellable, error);
}

static void add_chance(GArray *chances, const AdjOutcome *outcome, double chance)
{
    guint at = 0;
    for (guint i = 0; i < chances->len; i++) {
        AdjChance *known = &g_array_index(chances, AdjChance, i);
        if (adj_value_equal(known->outcome, outcome->value)) {
            known->chance += chance;
            return;
        }
        at += known->rank < outcome->rank;
    }
    AdjChance first = {outcome->value, outcome->rank, chance};
    g_array_insert_val(chances, at, first);
}

static void clear_spread(gpointer data)
{
    g_array_unref(((AdjSpread *) data)->chances);
}

static AdjOdds *sum_up(const AdjForecast *plan, const Cases *cases)
{
    AdjOdds *odds = g_new(AdjOdds, 1);
    odds->spreads = g_array_new(FALSE, FALSE, sizeof(AdjSpread));
    g_array_set_clear_func(odds->spreads, clear_spread);
    for (guint c = 0; c < cases->all->len; c++) {
        const Case *one = g_ptr_array_index(cases->all, c);
        AdjOutcome outcomes[ADJ_MAX_OUTCOMES];
        guint count = plan->report(plan->setup, one->progress, outcomes);
        for (guint i = 0; i < count; i++) {
            if (i == odds->spreads->len) {
                AdjSpread spread = {outcomes[i].figure, g_array_new(FALSE, FALSE, sizeof(AdjChance))};
                g_array_append_val(odds->spreads, spread);
            }
            add_chance(g_array_index(odds->spreads, AdjSpread, i).chances, &outcomes[i], one->chance);
        }
    }
    return odds;
}

AdjOdds *adj_forecast_count(const AdjForecast *forecast, GCancellable *cancellable, GError **error)
{
    g_autoptr(GArray) branches = g_array_new(FALSE, FALSE, sizeof(AdjBranch));
    AdjWork work = {forecast->order, forecast->principal, .branches = branches};
    g_autofree Case *scratch = g_malloc(sizeof *scratch + forecast->size);
    *scratch = (Case){1, forecast->size};
    memcpy(scratch->progress, forecast->progress, forecast->size);
    Cases cases = cases_new();
    cases_merge(&cases, scratch);

    gboolean going = TRUE;
    for (guint i = forecast->next_step; going && i < forecast->steps->len; i++) {
        const AdjPlanned *planned = &g_array_index(forecast->steps, AdjPlanned, i);
        if (!planned->counts)
            continue;
        Cases next = cases_new();
        for (guint c = 0; going && c < cases.all->len; c++) {
            branch_out(forecast, planned, &work, g_ptr_array_index(cases.all, c), scratch, &next);
            going = may_go_on(&next, cancellable, error);
        }
        cases_clear(&cases);
        cases = next;
    }
    AdjOdds *odds = going ? sum_up(forecast, &cases) : NULL;
    cases_clear(&cases);
    g_free(work.chances);
    return odds;
}

void adj_odds_free(AdjOdds *odds)
{
    g_array_unref(odds->spreads);
    g_free(odds);
}

const AdjSpread *adj_odds_spread(const AdjOdds *odds, const char *figure)
{
    for (guint i = 0; i < odds->spreads->len; i++)
        if (g_str_equal(g_array_index(odds->spreads, AdjSpread, i).figure->field.id, figure))
            return &g_array_index(odds->spreads, AdjSpread, i);
    return NULL;
}
