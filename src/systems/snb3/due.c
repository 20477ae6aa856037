/* What is owed, and what may be done. */
#include <glib/gi18n-lib.h>

#include "engine/order/who.h"
#include "systems/snb3/column.h"
#include "systems/snb3/element.h"
#include "systems/snb3/train.h"
#include "systems/snb3/unit.h"

static gboolean is_manned(const AdjContext *context, const AdjRecord *unit)
{
    return adj_unit_is_present(context->state, unit) && adj_record_has(unit, ADJ_UNIT_STRENGTH);
}

static gboolean owes_test(const AdjContext *context, const AdjRecord *unit)
{
    return adj_owes_check(context, unit) && is_manned(context, unit);
}

static gboolean may_rally(const AdjContext *context, const AdjRecord *unit)
{
    SnbMorale at_best = snb_has_lasting_disorder(context, unit) ? SNB_DISORDERED : SNB_GOOD;
    return adj_morale_of(context->charts, unit) > at_best && is_manned(context, unit) &&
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

/* Something to remember that no order mends. Its button puts it in the log. */
static void remind(AdjDue *due, AdjMessage text)
{
    static const AdjDuty note = {ADJ_DUE_MAY, N_("Note It"), "note", NULL};
    AdjDueItem *item = adj_due_add(due, &note, NULL, text);
    g_free(item->order);
    item->order = g_strjoin(" ", note.verb, item->text, NULL);
}

static void offer_capture(const AdjContext *context, AdjDue *due, const AdjRecord *train)
{
    const AdjRecord *enemy = snb_would_be_captor(context->state, train);
    if (!enemy || snb_is_forming(context, enemy))
        return;
    g_autofree char *label = adj_who_to_text(context->state, enemy);
    g_autofree char *to_destroy = g_strconcat(label, " destroy", NULL);
    adj_due_add(due, &(AdjDuty){ADJ_DUE_MAY, N_("Capture"), "capture", label}, train,
                ADJ_SAY(snb_say_due_capture, adj_key(enemy->key), adj_key(train->key)));
    adj_due_add(due, &(AdjDuty){ADJ_DUE_MAY, N_("Destroy"), "capture", to_destroy}, train,
                ADJ_SAY(snb_say_due_destroy, adj_key(enemy->key), adj_key(train->key)));
}

static void list_trains(const AdjContext *context, AdjDue *due)
{
    static const AdjDuty roll = {ADJ_DUE_MUST, N_("Roll"), "train-check", NULL};
    static const AdjDuty reopen = {ADJ_DUE_MAY, N_("Reopen Line"), "supply", "open"};
    for (const AdjRecord *train = NULL; (train = adj_state_next(context->state, train, ADJ_WHO_TRAIN));) {
        AdjValue owed = adj_record_get(train, SNB_OWED_ROLLS);
        offer_capture(context, due, train);
        if (!adj_unit_is_present(context->state, train) ||
            (!snb_is_cut_off(context->state, train) && !adj_record_flag(train, SNB_EXHAUSTED)))
            continue;
        if (adj_record_flag(train, SNB_EXHAUSTED)) {
            if (!adj_sequence_phase_is(context, "impulse") && !snb_has_lost_its_source(context->state, train))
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
    AdjDuty refill = {ADJ_DUE_MAY, N_("Refill"), "resupply", NULL};
    if (!snb_needs_train(context, holder)) {
        adj_due_add(due, &refill, holder, ADJ_SAY(snb_say_due_refill, name));
        return;
    }
    const AdjRecord *train = snb_best_train(context->state, holder);
    if (!train) {
        remind(due, ADJ_SAY(snb_say_due_no_train, name));
        return;
    }
    g_autofree char *label = adj_who_to_text(context->state, train);
    g_autofree char *from = g_strconcat("from ", label, NULL);
    refill.tail = from;
    adj_due_add(due, &refill, holder, ADJ_SAY(snb_say_due_refill_from, name, adj_key(train->key)));
}

static void list_between_impulses(const AdjContext *context, AdjDue *due)
{
    const AdjState *state = context->state;
    for (const AdjRecord *record = NULL;
         (record = adj_state_next(state, record, ADJ_WHO_FORMATION | ADJ_WHO_ARTILLERY));)
        if (snb_is_short(context, record) && snb_may_refill_now(context, record) &&
            (record->who == ADJ_WHO_ARTILLERY ? adj_unit_is_present(state, record)
                                              : snb_holds_ammunition(state, record)))
            list_refill(context, due, record);
    for (const AdjRecord *unit = NULL; (unit = adj_state_next(state, unit, ADJ_WHO_UNIT));)
        if (snb_has_lasting_disorder(context, unit) && is_manned(context, unit))
            remind(due, ADJ_SAY(snb_say_lasting_disorder, adj_key(unit->key),
                                adj_record_get(unit, SNB_DISORDERED_UNTIL)));
}

void snb_list_due(const AdjContext *context, AdjDue *due)
{
    static const AdjDuty test = {ADJ_DUE_MUST, N_("Test"), "morale", NULL};
    static const AdjDuty rally = {ADJ_DUE_MAY, N_("Rally"), "rally", NULL};
    static const AdjDuty enter = {ADJ_DUE_MAY, N_("Enter"), "move", NULL};
    adj_due_add_units(due, &test, owes_test, &adj_say_due_check, &adj_say_due_checks);
    adj_due_add_units(due, &rally, may_rally, &adj_say_due_rally, &adj_say_due_rallies);
    adj_due_add_units(due, &enter, may_enter, &adj_say_due_entry, &adj_say_due_entries);
    adj_due_add_breakthroughs(due, may_break_through);
    if (adj_charts_is_on(context->charts, "ammo-trains"))
        list_trains(context, due);
    if (!adj_sequence_phase_is(context, "impulse"))
        list_between_impulses(context, due);
}
