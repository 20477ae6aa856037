#include "engine/resolve/work-private.h"

#include <string.h>

#include "engine/resolve/run.h"

AdjPlan *adj_plan_new(AdjRun *run, AdjReport report)
{
    g_return_val_if_fail(!run->plan, run->plan);

    AdjPlan *plan = g_atomic_rc_box_new0(AdjPlan);
    plan->order = adj_order_ref(run->ruling->order);
    plan->charts = adj_charts_ref(run->context->charts);
    plan->memory = g_ptr_array_new_with_free_func(g_free);
    plan->steps = g_array_new(FALSE, FALSE, sizeof(AdjPlanned));
    plan->made = g_array_new(FALSE, FALSE, sizeof(AdjThrowClass));
    plan->report = report;
    adj_plan_in_turn(plan);
    return run->plan = plan;
}

AdjPlan *adj_plan_new_for_units(AdjRun *run, AdjUnitReport report)
{
    AdjPlan *plan = adj_plan_new(run, NULL);
    plan->unit_report = report;
    return plan;
}

AdjPlan *adj_plan_ref(AdjPlan *plan)
{
    return g_atomic_rc_box_acquire(plan);
}

static void clear_plan(gpointer data)
{
    AdjPlan *plan = data;
    adj_order_unref(plan->order);
    adj_charts_unref(plan->charts);
    g_ptr_array_unref(plan->memory);
    g_array_unref(plan->steps);
    g_array_unref(plan->made);
}

void adj_plan_unref(AdjPlan *plan)
{
    g_atomic_rc_box_release_full(plan, clear_plan);
}

gpointer adj_plan_alloc(AdjPlan *plan, gsize size)
{
    gpointer memory = g_malloc0(size);
    g_ptr_array_add(plan->memory, memory);
    return memory;
}

void adj_plan_together(AdjPlan *plan)
{
    plan->together_from = plan->steps->len;
}

void adj_plan_in_turn(AdjPlan *plan)
{
    plan->together_from = G_MAXUINT;
}

static void add_step(AdjPlan *plan, AdjPlanned planned)
{
    planned.joins = plan->steps->len > plan->together_from;
    g_array_append_val(plan->steps, planned);
}

void adj_plan_step(AdjPlan *plan, AdjStep step, guint index, AdjForget forget)
{
    add_step(plan, (AdjPlanned){step, index, .counts = TRUE, .forget = forget});
}

void adj_plan_side_step(AdjPlan *plan, AdjStep step, guint index)
{
    add_step(plan, (AdjPlanned){step, index, .counts = FALSE});
}

void adj_plan_unit_step(AdjPlan *plan, AdjStep step, guint index)
{
    add_step(plan, (AdjPlanned){step, index, .counts = TRUE, .is_own = TRUE});
}

guint adj_plan_report(const AdjPlan *plan, gconstpointer progress, guint unit, AdjOutcome *outcomes)
{
    if (plan->unit_report)
        return plan->unit_report(plan->setup, progress, unit, outcomes);
    return plan->report(plan->setup, progress, outcomes);
}

gboolean adj_plan_is_for_units(const AdjPlan *plan)
{
    return plan->unit_report != NULL;
}

/* What the odds are about is also a named quantity, even when no step had cause to show it. */
static void note_outcomes(const AdjPlan *plan, AdjRuling *ruling)
{
    AdjOutcome outcomes[ADJ_MAX_OUTCOMES];
    guint count = adj_plan_report(plan, plan->progress, 0, outcomes);
    for (guint i = 0; i < count; i++)
        if (outcomes[i].value.type != ADJ_VALUE_NONE &&
            (!ruling->prompt ||
             adj_ruling_quantity(ruling, outcomes[i].quantity->field.id, ADJ_NO_KEY).type == ADJ_VALUE_NONE))
            adj_ruling_note(ruling, outcomes[i].quantity, ADJ_NO_KEY, outcomes[i].value);
}

gboolean adj_plan_play(AdjPlan *plan, AdjRun *run, gconstpointer setup, gpointer progress, gsize size)
{
    AdjWork *work = run->work;
    plan->principal = work->principal;
    work->falls = plan->made;
    plan->setup = setup;
    plan->size = size;
    plan->progress = memcpy(adj_plan_alloc(plan, size), progress, size);

    for (guint i = 0; i < plan->steps->len; i++) {
        const AdjPlanned *planned = &g_array_index(plan->steps, AdjPlanned, i);
        if (!planned->joins)
            work->is_gathering = FALSE;
        guint place = run->ruling->asked->len;
        planned->step(work, setup, progress, planned->index);
        for (; plan->unit_report && place < MIN(run->ruling->asked->len, ADJ_MOST_ASKED); place++)
            plan->units_asked[place] = planned->index;
        if (!work->is_ahead) {
            memcpy(plan->progress, progress, size);
            plan->next_step = i + 1;
            g_array_set_size(plan->made, 0);
        }
    }
    work->falls = NULL;
    if (plan->report || plan->unit_report) {
        note_outcomes(plan, run->ruling);
        run->ruling->plan = adj_plan_ref(plan);
    }
    return !work->is_ahead;
}
