/* The count of hours that turns breastworks into a trench, turn by turn and through a night. */
#include "systems/cwb/movement/movement.h"
#include "systems/cwb/works/works.h"

enum { MINUTES_AN_HOUR = 60 };

void cwb_interrupt_digging(AdjRun *run, AdjKey unit)
{
    const AdjRecord *digger = adj_run_record(run, unit);
    if (adj_record_choice(digger, CWB_WORK) != CWB_DIGGING)
        return;
    adj_run_say(run, ADJ_SAY(cwb_say_digging_paused, cwb_hours_dug(digger), adj_key(unit)));
    cwb_set_work(run, unit, CWB_PAUSED);
}

/* A scenario's units may hold trenches that have no record yet. */
static int last_trench(const AdjState *state)
{
    int last = 0;
    for (const AdjRecord *record = NULL;
         (record = adj_state_next(state, record, ADJ_WHO_OTHER | ADJ_WHO_TROOPS));)
        if (record->who != ADJ_WHO_OTHER || record->kind == &cwb_trench_kind)
            last = MAX(last,
                       adj_record_int(record, record->who == ADJ_WHO_OTHER ? CWB_TRENCH_NUMBER : CWB_TRENCH));
    return last;
}

/* One that is dug again keeps its number. `last` is the last one given out, or 0 before any. */
static int number_for(const AdjState *state, const AdjRecord *digger, int *last)
{
    if (adj_record_has(digger, CWB_TRENCH))
        return adj_record_int(digger, CWB_TRENCH);
    if (*last == 0)
        *last = last_trench(state);
    *last = MIN(*last + 1, CWB_MAX_TRENCHES);
    return *last;
}

static gboolean is_enough(const AdjCharts *charts, int minutes)
{
    return minutes >= adj_value_int(cwb_hours_to_dig(charts)) * MINUTES_AN_HOUR;
}

static void put_in_trench(AdjRecord *holder, int number)
{
    if (adj_record_flag(holder, CWB_REFACING))
        adj_record_set(holder, CWB_FACING, adj_record_get(holder, CWB_NEW_FACING));
    adj_record_set(holder, CWB_REFACING, ADJ_NONE);
    adj_record_set(holder, CWB_NEW_FACING, ADJ_NONE);
    adj_record_set(holder, CWB_WORK, ADJ_NONE);
    adj_record_set(holder, CWB_DUG, ADJ_NONE);
    adj_record_set(holder, CWB_TRENCH, adj_int(number));
    adj_record_set(holder, ADJ_UNIT_COVER, adj_word("trench"));
}

static void complete_trench(AdjRun *run, const AdjRecord *digger, int number)
{
    AdjValue holders = cwb_holders(run, digger->key);
    for (guint i = 0; i < adj_list_length(holders); i++)
        put_in_trench(adj_run_edit(run, adj_value_key(adj_list_item(holders, i))), number);

    const AdjRecord *old = cwb_find_trench(run->state, number);
    AdjRecord *trench = old ? adj_run_edit(run, old->key) : adj_run_create(run, &cwb_trench_kind);
    cwb_describe_trench(trench, adj_run_record(run, digger->key));
    const AdjPhrase *done =
        adj_record_flag(digger, CWB_REFACING) ? &cwb_say_trench_turned : &cwb_say_trench_done;
    adj_run_say(run, ADJ_SAY(*done, adj_key(digger->key), adj_int(number)));
}

void cwb_digging_upkeep(AdjRun *run)
{
    int last = 0;
    for (const AdjRecord *unit = NULL;
         (unit = adj_state_next_with(run->state, unit, ADJ_WHO_INFANTRY, CWB_WORK));) {
        if (!cwb_is_digging(run->context, adj_run_record(run, unit->key)) ||
            !cwb_may_act(run->context, unit, "movement"))
            continue;
        int minutes = adj_record_int(unit, CWB_DUG) + adj_sequence_turn_length(run->context);
        if (is_enough(run->charts, minutes))
            complete_trench(run, unit, number_for(run->state, unit, &last));
        else
            cwb_set_for_hex(run, unit->key, CWB_DUG, adj_int(minutes));
    }
}

/* The present turn is in the count once the side's movement phase is over. */
static int counted_this_turn(const AdjContext *context, const AdjRecord *digger)
{
    const AdjHeading *present = adj_sequence_phase(context);
    for (const AdjHeading *phase = NULL; (phase = adj_chart_next_row(present->chart, phase)) != present;) {
        if (adj_cell_is(adj_row_cell(phase, "kind"), "movement") &&
            adj_sequence_side(context, phase) == adj_army_side(context->state, digger))
            return adj_sequence_turn_length(context);
    }
    return 0;
}

/* The copies of the digger and of those who share its works. Free only the array. */
static GPtrArray *holders_at_dawn(const AdjState *old, GPtrArray *copies, const AdjRecord *digger)
{
    AdjValue all = adj_list_append(adj_record_get(digger, CWB_WORKS_WITH), adj_key(digger->key));
    GPtrArray *holders = g_ptr_array_new();
    for (guint i = 0; i < adj_list_length(all); i++) {
        const AdjRecord *holder = adj_state_get(old, adj_value_key(adj_list_item(all, i)));
        if (holder && adj_unit_is_present(old, holder))
            g_ptr_array_add(holders, g_ptr_array_index(copies, holder->key));
    }
    return holders;
}

static AdjRecord *trench_at_dawn(const AdjState *old, GPtrArray *copies, int number)
{
    const AdjRecord *trench = cwb_find_trench(old, number);
    if (trench)
        return g_ptr_array_index(copies, trench->key);
    AdjRecord *added = adj_record_new(&cwb_trench_kind, copies->len);
    g_ptr_array_add(copies, added);
    return added;
}

/* Those who were digging when the battle stopped dig on until it starts again. */
void cwb_dig_overnight(const AdjContext *old, GPtrArray *copies, int minutes)
{
    int last = 0;
    for (const AdjRecord *unit = NULL; (unit = adj_state_next(old->state, unit, ADJ_WHO_INFANTRY));) {
        const AdjRecord *at_dawn = g_ptr_array_index(copies, unit->key);
        if (!cwb_is_digging(old, unit) || !adj_unit_is_present(old->state, unit) ||
            !adj_record_has(at_dawn, CWB_WORK))
            continue;
        g_autoptr(GPtrArray) holders = holders_at_dawn(old->state, copies, unit);
        int dug = adj_record_int(unit, CWB_DUG) + MAX(minutes - counted_this_turn(old, unit), 0);
        if (!is_enough(old->charts, dug)) {
            for (guint i = 0; i < holders->len; i++)
                adj_record_set(g_ptr_array_index(holders, i), CWB_DUG, adj_int(dug));
            continue;
        }
        int number = number_for(old->state, unit, &last);
        for (guint i = 0; i < holders->len; i++)
            put_in_trench(g_ptr_array_index(holders, i), number);
        cwb_describe_trench(trench_at_dawn(old->state, copies, number), at_dawn);
    }
}
