/* What is owed, and what may be done. */
#include <glib/gi18n-lib.h>

#include "engine/kit/successors.h"
#include "engine/order/who.h"
#include "systems/snb3/column.h"
#include "systems/snb3/element.h"
#include "systems/snb3/train.h"
#include "systems/snb3/unit.h"

static gboolean is_manned(const AdjContext *context, const AdjRecord *unit)
{
    return adj_unit_is_present(context->state, unit) && adj_record_has(unit, ADJ_UNIT_STRENGTH);
}

static gboolean may_rally(const AdjContext *context, const AdjRecord *unit)
{
    return adj_rung_of(context->charts, unit) > snb_rallies_to(context, unit) && is_manned(context, unit) &&
           !adj_did_this_phase(unit, ADJ_DEED_TRIED_RALLY) && adj_sequence_phase_is(context, "rally");
}

static gboolean may_enter(const AdjContext *context, const AdjRecord *unit)
{
    return adj_sequence_enters_now(context, unit) && (unit->who & ADJ_WHO_TROOPS) &&
           !adj_did_this_phase(unit, ADJ_DEED_BUSY) && adj_sequence_phase_is(context, "grand") &&
           !snb_is_forming(context, unit);
}

static gboolean may_break_through(const AdjContext *context, const AdjRecord *unit)
{
    return adj_may_break_through(context, unit) && !snb_is_forming(context, unit) &&
           !adj_did_this_phase(unit, ADJ_DEED_REFILLED);
}

static gboolean arrives(const AdjContext *context, const AdjRecord *unit)
{
    return adj_sequence_enters_now(context, unit) && (unit->who & ADJ_WHO_TROOPS);
}

/* Something to remember that no order mends. */
static const AdjDuty reminder = {ADJ_DUE_MAY, .action = N_("Note It")};

static void offer_capture(const AdjContext *context, AdjDue *due, const AdjRecord *train)
{
    const AdjRecord *enemy = snb_would_be_captor(context, train);
    if (!enemy || snb_is_forming(context, enemy))
        return;
    g_autofree char *label = adj_who_to_text(context->state, enemy);
    g_autofree char *to_destroy = g_strconcat(label, " destroy", NULL);
    const AdjDuty take = {ADJ_DUE_MAY, N_("Capture"), "capture", .tail = label};
    const AdjDuty destroy = {ADJ_DUE_MAY, N_("Destroy"), "capture", .tail = to_destroy};
    AdjValue captor = adj_key(enemy->key);
    AdjValue prize = adj_key(train->key);
    adj_due_assign(due, adj_due_add(due, &take, train, ADJ_SAY(snb_say_due_capture, captor, prize)), enemy);
    adj_due_assign(due, adj_due_add(due, &destroy, train, ADJ_SAY(snb_say_due_destroy, captor, prize)),
                   enemy);
}

static void list_trains(const AdjContext *context, AdjDue *due)
{
    static const AdjDuty roll = {ADJ_DUE_MUST, N_("Roll"), .verb = "train-check"};
    static const AdjDuty reopen = {ADJ_DUE_MAY, N_("Reopen Line"), "supply", .tail = "open"};
    for (const AdjRecord *train = NULL; (train = adj_state_next(context->state, train, ADJ_WHO_TRAIN));) {
        AdjValue owed = adj_record_get(train, SNB_OWED_ROLLS);
        offer_capture(context, due, train);
        if (!adj_unit_is_present(context->state, train) ||
            (!snb_is_cut_off(context, train) && !adj_record_flag(train, SNB_EXHAUSTED)))
            continue;
        if (adj_record_flag(train, SNB_EXHAUSTED)) {
            if (!adj_sequence_phase_is(context, "impulse") && !snb_has_lost_its_source(context, train))
                adj_due_add(due, &reopen, train, ADJ_SAY(snb_say_due_exhausted, adj_key(train->key)));
        } else if (owed.type != ADJ_VALUE_NONE ||
                   (adj_sequence_phase_is(context, "end") && snb_rolls_this_hour(context, train))) {
            g_autoptr(GPtrArray) engaged = snb_engaged(context->state, train);
            adj_due_add(
                due, &roll, train,
                ADJ_SAY(snb_say_due_train, adj_key(train->key),
                        owed.type != ADJ_VALUE_NONE ? adj_list_item(owed, 0) : adj_int((int) engaged->len)));
        }
    }
}

static void list_refill(const AdjContext *context, AdjDue *due, const AdjRecord *holder)
{
    AdjValue name = adj_key(holder->key);
    static const AdjDuty refill = {ADJ_DUE_MAY, N_("Refill"), .verb = "resupply"};
    if (!snb_needs_train(context, holder)) {
        adj_due_add(due, &refill, holder, ADJ_SAY(snb_say_due_refill, name));
        return;
    }
    const AdjRecord *train = snb_best_train(context, holder);
    if (!train) {
        adj_due_add(due, &reminder, holder, ADJ_SAY(snb_say_due_no_train, name));
        return;
    }
    AdjDueItem *item =
        adj_due_add(due, &refill, holder, ADJ_SAY(snb_say_due_refill_from, name, adj_key(train->key)));
    item->from = train->key;
}

static void list_between_impulses(const AdjContext *context, AdjDue *due)
{
    const AdjState *state = context->state;
    AdjWho holders = adj_sequence_phase_is(context, "grand") ? ADJ_WHO_FORMATION | ADJ_WHO_ARTILLERY : 0;
    for (const AdjRecord *record = NULL; (record = adj_state_next(state, record, holders));)
        if (snb_is_short(context, record) && snb_may_refill_now(context, record) &&
            (record->who == ADJ_WHO_ARTILLERY ? adj_unit_is_present(state, record)
                                              : snb_holds_ammunition(state, record)))
            list_refill(context, due, record);
    for (const AdjRecord *unit = NULL;
         (unit = adj_state_next_with(state, unit, ADJ_WHO_UNIT, SNB_DISORDERED_UNTIL));)
        if (snb_has_lasting_disorder(context, unit) && is_manned(context, unit))
            adj_due_add(due, &reminder, unit,
                        ADJ_SAY(snb_say_lasting_disorder, adj_key(unit->key),
                                adj_record_get(unit, SNB_DISORDERED_UNTIL)));
}

enum { MOST_NAMED = 4 };

/* One item for a player's elements, or for a formation's where there are no players. */
static gboolean go_together(const AdjState *state, const AdjRecord *one, const AdjRecord *other)
{
    const char *player = adj_player_of(state, one);
    if (g_strcmp0(player, adj_player_of(state, other)) != 0)
        return FALSE;
    return player || adj_army_parent(state, one) == adj_army_parent(state, other);
}

static AdjMessage say_no_orders(const AdjDueItem *item)
{
    const GArray *elements = item->named;
    if (elements->len > MOST_NAMED)
        return ADJ_SAY(snb_say_due_many_orders, adj_key(g_array_index(elements, AdjKey, 0)),
                       adj_int((int) elements->len - 1));
    return ADJ_SAY(snb_say_due_orders, adj_due_names(item));
}

/* A brigade that has nothing left but another's battery is given its orders through that battery. */
static const AdjRecord *ordered_as(const AdjContext *context, const AdjRecord *element)
{
    g_autoptr(GPtrArray) troops = adj_element_troops(context, element);
    const AdjRecord *borrowed = NULL;
    for (guint i = 0; i < troops->len; i++) {
        const AdjRecord *unit = adj_records_get(troops, i);
        if (!adj_unit_is_present(context->state, unit))
            continue;
        if (adj_record_key(unit, ADJ_PARENT) == element->key)
            return element;
        borrowed = unit;
    }
    return borrowed;
}

static void list_orders(const AdjContext *context, AdjDue *due, const AdjRecord *side)
{
    const AdjHeading *usual = adj_chart_next_row(adj_charts_get(context->charts, "orders"), NULL);
    const AdjDuty give = {ADJ_DUE_MAY, usual->label, "order", usual->name,
                          .draft = {N_("Other…"), "order", ""}};
    g_autoptr(GPtrArray) elements = adj_elements_under(context, side);
    const AdjRecord *last = NULL;
    AdjDueItem *item = NULL;
    for (guint i = 0; i < elements->len; i++) {
        const AdjRecord *element = adj_records_get(elements, i);
        if (adj_record_has(element, snb_orders_field(element)))
            continue;
        const AdjRecord *named = ordered_as(context, element);
        if (item && go_together(context->state, last, element))
            g_array_append_vals(item->named, &named->key, 1);
        else
            item = adj_due_add(due, &give, named, ADJ_NO_MESSAGE);
        item->message = say_no_orders(item);
        last = element;
    }
}

void snb_list_due(const AdjContext *context, AdjDue *due)
{
    static const AdjDuty test = {ADJ_DUE_MUST, N_("Test"), .verb = "morale"};
    static const AdjDuty rally = {ADJ_DUE_MAY, N_("Rally"), .verb = "rally"};
    static const AdjDuty enter = {ADJ_DUE_MAY, N_("Enter"), .verb = "move"};
    adj_due_add_checks(due, &test, is_manned);
    adj_due_add_units(due, &rally, ADJ_UNIT_MORALE, may_rally, &adj_say_due_rally, &adj_say_due_rallies);
    adj_due_add_units(due, &enter, ADJ_UNIT_ARRIVES, may_enter, &adj_say_due_entry, &adj_say_due_entries);
    adj_due_add_breakthroughs(due, may_break_through);
    adj_due_add_successors(due);
    if (adj_sequence_phase_is(context, "orders")) {
        adj_due_visit(due, ADJ_WHO_SIDE, ADJ_ANY_FIELD, list_orders);
        adj_due_add_arrivals(due, arrives);
    }
    if (adj_charts_is_on(context->charts, "ammo-trains"))
        list_trains(context, due);
    if (!adj_sequence_phase_is(context, "impulse"))
        list_between_impulses(context, due);
}
