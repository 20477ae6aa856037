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
    plan->report = report;
    adj_plan_in_turn(plan);
    return run->plan = plan;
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
    add_step(plan, (AdjPlanned){step, index, .counts = index == 0});
}

/* What the odds are about is also a named quantity, even when no step had cause to show it. */
static void note_outcomes(const AdjPlan *plan, AdjRuling *ruling)
{
    AdjOutcome outcomes[ADJ_MAX_OUTCOMES];
    guint count = plan->report(plan->setup, plan->progress, outcomes);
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
    plan->setup = setup;
    plan->size = size;
    plan->progress = memcpy(adj_plan_alloc(plan, size), progress, size);

    for (guint i = 0; i < plan->steps->len; i++) {
        const AdjPlanned *planned = &g_array_index(plan->steps, AdjPlanned, i);
        if (!planned->joins)
            work->is_gathering = FALSE;
        planned->step(work, setup, progress, planned->index);
        if (!work->is_ahead) {
            memcpy(plan->progress, progress, size);
            plan->next_step = i + 1;
        }
    }
    if (plan->report) {
        note_outcomes(plan, run->ruling);
        run->ruling->plan = adj_plan_ref(plan);
    }
    return !work->is_ahead;
}
