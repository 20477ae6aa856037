#include "systems/snb3/element.h"

#include <glib/gi18n-lib.h>

#include "engine/orders/orders.h"

const AdjQuantity snb_advance = {
    .field = {"advance", N_("May advance past its baseline"), .type = ADJ_TYPE_DISTANCE}};

const AdjRecord *snb_element_of(const AdjState *state, const AdjRecord *record)
{
    const AdjRecord *parent = adj_army_parent(state, record);
    if (record->who != ADJ_WHO_ARTILLERY)
        return record->who & (ADJ_WHO_FORMATION | ADJ_WHO_TRAIN) ? record : parent;
    const AdjRecord *served = adj_state_get(state, adj_record_key(record, SNB_SERVES));
    if (served)
        return served;
    g_autoptr(GPtrArray) regiments = adj_state_referrers(state, parent->key, ADJ_WHO_REGIMENT, ADJ_PARENT);
    return parent->who == ADJ_WHO_BRIGADE && regiments->len == 0 ? parent : record;
}

AdjPart snb_part_in_phase(const AdjContext *context, const AdjRecord *side)
{
    gboolean acts = adj_sequence_phase_is(context, "impulse") && adj_sequence_is_active(context, side);
    return (AdjPart){.arms = acts ? ADJ_WHO_TROOPS : 0};
}

guint snb_orders_field(const AdjRecord *element)
{
    return element->who & ADJ_WHO_FORMATION ? SNB_BRIGADE_ORDERS : SNB_BATTERY_ORDERS;
}

gboolean snb_holds_ammunition(const AdjState *state, const AdjRecord *formation)
{
    g_autoptr(GPtrArray) regiments = adj_state_referrers(state, formation->key, ADJ_WHO_REGIMENT, ADJ_PARENT);
    for (guint i = 0; i < regiments->len; i++)
        if (adj_unit_is_present(state, adj_records_get(regiments, i)))
            return TRUE;
    return FALSE;
}

void snb_expect_phase(AdjRun *run, const char *kind)
{
    const AdjChart *phases = adj_charts_get(run->charts, "phases");
    const AdjHeading *proper = adj_chart_next_row(phases, NULL);
    while (proper && !adj_cell_is(adj_row_cell(proper, "kind"), kind))
        proper = adj_chart_next_row(phases, proper);
    if (proper && !adj_sequence_phase_is(run->context, kind))
        adj_run_warn(run, ADJ_SAY(snb_say_out_of_phase, proper->term));
}

/* Of several, the one that is first on the roster stays the acting one. */
void snb_make_all_acting(AdjRun *run, const AdjParty *party)
{
    const AdjRecord *first = NULL;
    for (guint i = 0; i < party->count; i++) {
        if (!(party->members[i].unit->who & ADJ_WHO_TROOPS))
            continue;
        const AdjRecord *element = snb_element_of(run->state, party->members[i].unit);
        if (!first || element->key < first->key)
            first = element;
        adj_make_acting(run, element);
    }
    if (first)
        adj_make_acting(run, first);
}

void snb_mark_engaged(AdjRun *run, const AdjParty *party)
{
    for (guint i = 0; i < party->count; i++)
        if (party->members[i].unit->who & ADJ_WHO_TROOPS)
            adj_run_set(run, party->members[i].unit->key, SNB_ENGAGED, adj_flag(TRUE));
}

static gboolean holds_its_ground(const AdjRun *run, const char *orders)
{
    return adj_cell_int(adj_charts_cell(run->charts, "orders", orders, "holds"));
}

AdjValue snb_advance_allowed(AdjRun *run, const char *orders)
{
    if (!holds_its_ground(run, orders))
        return ADJ_NONE;
    return adj_work_quantity(run->work, &snb_advance, ADJ_NO_KEY,
                             snb_distance(run->work, run->charts, "defend"));
}

void snb_heed_orders(AdjRun *run, const AdjParty *party, SnbConduct conduct)
{
    static const struct {
        const char *column;
        const AdjPhrase *warning;
    } permits[] = {
        [SNB_MOVING] = {"moves", &snb_say_orders_bar_moving},
        [SNB_FIRING] = {"fires", &snb_say_orders_bar_fire},
        [SNB_CHARGING] = {"charges", &snb_say_orders_bar_charging},
    };
    const AdjChart *chart = adj_charts_get(run->charts, "orders");
    g_autoptr(GHashTable) heeded = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < party->count; i++) {
        const AdjRecord *unit = party->members[i].unit;
        const AdjRecord *element = snb_element_of(run->state, unit);
        if (!(unit->who & ADJ_WHO_TROOPS) || !g_hash_table_add(heeded, ADJ_BORROWED(element)))
            continue;
        const AdjHeading *orders = adj_chart_row(chart, adj_record_text(element, snb_orders_field(element)));
        const AdjCell *cell = orders ? adj_row_cell(orders, permits[conduct].column) : NULL;
        if (!cell || adj_cell_int(cell))
            continue;
        AdjValue column = adj_chart_column(chart, permits[conduct].column)->term;
        adj_work_line(run->work, ADJ_LINE_FACT, ADJ_SAY(snb_say_orders_line, orders->term, column),
                      cell->value, cell);
        adj_run_warn(run, ADJ_SAY(*permits[conduct].warning, adj_key(element->key), orders->term));
    }
}

void snb_judge_orders(AdjRun *run, const AdjParty *party, gboolean says_the_limit)
{
    AdjValue past = adj_run_input(run, "past");
    if (past.type == ADJ_VALUE_NONE && !says_the_limit)
        return;
    g_autoptr(GHashTable) judged = g_hash_table_new(NULL, NULL);
    AdjValue limit = ADJ_NONE;
    for (guint i = 0; i < party->count; i++) {
        const AdjRecord *unit = party->members[i].unit;
        const AdjRecord *element = unit->who & ADJ_WHO_TROOPS ? snb_element_of(run->state, unit) : NULL;
        if (!element || !g_hash_table_add(judged, ADJ_BORROWED(element)))
            continue;
        const char *orders = adj_record_text(element, snb_orders_field(element));
        if (!holds_its_ground(run, orders))
            continue;
        if (limit.type == ADJ_VALUE_NONE)
            limit = snb_advance_allowed(run, orders);
        if (says_the_limit)
            adj_run_say(run, ADJ_SAY(snb_say_may_advance, adj_key(element->key), limit));
        if (adj_fraction_compare(adj_value_number(past), limit.number) > 0)
            adj_run_forbid(run, ADJ_SAY(snb_say_past_baseline, adj_key(element->key), limit));
    }
}
