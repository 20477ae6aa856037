#include "engine/resolve/work-private.h"

#include <glib/gi18n-lib.h>

#include "engine/resolve/cases.h"
#include "model/error.h"

/* Past this many different cases after one step, the count would take seconds. */
enum { MOST_CASES = 200000 };

/* Takes a step from one case, once for each way that its roll can go. */
static void branch_out(const AdjPlan *plan, const AdjPlanned *planned, AdjWork *work, const AdjCases *from,
                       guint index, gpointer progress, AdjCases *into)
{
    g_array_set_size(work->branches, 0);
    work->branch = 0;
    do {
        double chance = adj_cases_get(from, index, progress);
        planned->step(work, plan->setup, progress, planned->index);
        if (planned->forget)
            planned->forget(plan->setup, progress, planned->index);
        if (work->branches->len > 0)
            chance *= g_array_index(work->branches, AdjBranch, work->branch).chance;
        adj_cases_add(into, progress, chance);
    } while (++work->branch < work->branches->len);
}

static gboolean may_go_on(const AdjCases *cases, GCancellable *cancellable, GError **error)
{
    if (adj_cases_count(cases) > MOST_CASES) {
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

static AdjOdds *sum_up(const AdjPlan *plan, guint unit, const AdjCases *cases, gpointer progress)
{
    AdjOdds *odds = g_new(AdjOdds, 1);
    odds->spreads = g_array_new(FALSE, FALSE, sizeof(AdjSpread));
    g_array_set_clear_func(odds->spreads, clear_spread);
    for (guint c = 0; c < adj_cases_count(cases); c++) {
        double chance = adj_cases_get(cases, c, progress);
        AdjOutcome outcomes[ADJ_MAX_OUTCOMES];
        guint count = adj_plan_report(plan, progress, unit, outcomes);
        for (guint i = 0; i < count; i++) {
            if (i == odds->spreads->len) {
                AdjSpread spread = {outcomes[i].quantity, g_array_new(FALSE, FALSE, sizeof(AdjChance))};
                g_array_append_val(odds->spreads, spread);
            }
            add_chance(g_array_index(odds->spreads, AdjSpread, i).chances, &outcomes[i], chance);
        }
    }
    return odds;
}

static AdjOdds *count_for(const AdjPlan *plan, guint unit, GCancellable *cancellable, GError **error)
{
    g_autoptr(GArray) branches = g_array_new(FALSE, FALSE, sizeof(AdjBranch));
    g_autoptr(AdjThrowCache) throws = adj_throw_cache_new();
    AdjWork work = {plan->order, plan->principal, .branches = branches, .throws = throws};
    g_autofree gpointer progress = g_malloc(plan->size);
    g_autoptr(AdjCases) cases = adj_cases_new(plan->progress, plan->size);
    adj_cases_add(cases, plan->progress, 1);

    gboolean going = TRUE;
    for (guint i = plan->next_step; going && i < plan->steps->len; i++) {
        const AdjPlanned *planned = &g_array_index(plan->steps, AdjPlanned, i);
        if (!planned->counts || (planned->is_own && planned->index != unit))
            continue;
        g_autoptr(AdjCases) before = cases;
        cases = adj_cases_new(plan->progress, plan->size);
        for (guint c = 0; going && c < adj_cases_count(before); c++) {
            branch_out(plan, planned, &work, before, c, progress, cases);
            going = may_go_on(cases, cancellable, error);
        }
    }
    return going ? sum_up(plan, unit, cases, progress) : NULL;
}

AdjOdds *adj_plan_count_odds(const AdjPlan *plan, GCancellable *cancellable, GError **error)
{
    return count_for(plan, 0, cancellable, error);
}

AdjOdds *adj_plan_count_odds_at(const AdjPlan *plan, guint place, GCancellable *cancellable, GError **error)
{
    g_return_val_if_fail(place < ADJ_MOST_ASKED, NULL);
    return count_for(plan, plan->units_asked[place], cancellable, error);
}

void adj_odds_free(AdjOdds *odds)
{
    g_array_unref(odds->spreads);
    g_free(odds);
}

const AdjSpread *adj_odds_spread(const AdjOdds *odds, const char *quantity)
{
    for (guint i = 0; i < odds->spreads->len; i++)
        if (g_str_equal(g_array_index(odds->spreads, AdjSpread, i).quantity->field.id, quantity))
            return &g_array_index(odds->spreads, AdjSpread, i);
    return NULL;
}
