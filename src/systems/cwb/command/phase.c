/* What the command phase brings, and what is due in it. */
#include <glib/gi18n-lib.h>

#include "systems/cwb/command/dispatch.h"

/* The corps or division whose orders a unit is under, or NULL. */
static const AdjRecord *command_of(const AdjState *state, const AdjRecord *unit)
{
    const AdjRecord *command = unit;
    while (command && cwb_orders_of(command) == CWB_NO_ORDERS)
        command = adj_army_parent(state, command);
    return command && (command->who & (ADJ_WHO_CORPS | ADJ_WHO_DIVISION)) ? command : NULL;
}

/* A unit remembers only the last turn in which it was fired on, so this is done before there is more fire. */
static void note_who_took_fire(AdjRun *run, int turn)
{
    for (const AdjRecord *unit = NULL;
         (unit = adj_state_next_with(run->state, unit, ADJ_WHO_TROOPS, CWB_UNDER_FIRE));) {
        const AdjRecord *command =
            adj_record_int(unit, CWB_UNDER_FIRE) == turn - 1 ? command_of(run->state, unit) : NULL;
        if (command && cwb_is_liable_to_stop(run->charts, command) &&
            !adj_record_has(command, CWB_STOPPAGE_DUE))
            adj_run_set(run, command->key, CWB_STOPPAGE_DUE, adj_int(turn));
    }
}

static void begin_for_side(AdjRun *run, const AdjRecord *side)
{
    g_autoptr(GPtrArray) commands = adj_army_members(run->state, side, ADJ_WHO_FORMATION);
    for (guint i = 0; i < commands->len; i++) {
        const AdjRecord *command = adj_records_get(commands, i);
        if (cwb_orders_of(command) != CWB_RUNS_LOOSE)
            continue;
        cwb_set_orders(run, command, ADJ_NONE, ADJ_NONE);
        adj_run_say(run, ADJ_SAY(cwb_say_loose_cannon_ends, adj_key(command->key)));
    }
    const AdjRecord *commander = cwb_army_commander(run->state, side);
    if (commander)
        adj_run_say(run, ADJ_SAY(cwb_say_points_to_spend, adj_key(commander->key),
                                 cwb_command_points(run->charts, commander)->value));
}

void cwb_begin_command(AdjRun *run)
{
    const AdjRecord *game = adj_run_record(run, ADJ_GAME_KEY);
    const AdjHeading *phase = adj_charts_row(run->charts, "phases", adj_record_text(game, ADJ_GAME_PHASE));
    if (adj_record_int(game, ADJ_GAME_TURN) > cwb_turn(run->state))
        note_who_took_fire(run, adj_record_int(game, ADJ_GAME_TURN));
    const AdjRecord *side = adj_sequence_side(run->context, phase);
    if (side && adj_cell_is(adj_row_cell(phase, "kind"), "command"))
        begin_for_side(run, side);
}

static gboolean has_come(const AdjContext *context, const AdjRecord *command, const AdjRecord *dispatch,
                         guint field, int later)
{
    return dispatch && cwb_command_phase_has_come(context, command, adj_record_int(dispatch, field) + later);
}

static void list_stoppage(const AdjContext *context, AdjDue *due, const AdjRecord *command)
{
    static const AdjDuty check = {ADJ_DUE_MUST, N_("Check"), .verb = "stoppage"};
    if (cwb_is_liable_to_stop(context->charts, command) &&
        has_come(context, command, command, CWB_STOPPAGE_DUE, 0))
        adj_due_add(
            due, &check, command,
            ADJ_SAY(*(cwb_orders_of(command) == CWB_DEFEND ? &cwb_say_due_defence : &cwb_say_due_stoppage),
                    adj_key(command->key)));
}

static void list_retreat(const AdjContext *context, AdjDue *due, const AdjRecord *command)
{
    static const AdjDuty retreat = {ADJ_DUE_MUST, N_("Retreat"), .verb = "retreat"};
    if (cwb_owes_retreat(context->state, NULL, command) && !cwb_is_command_phase_of(context, command))
        adj_due_add(due, &retreat, command, ADJ_SAY(cwb_say_due_failed_defence, adj_key(command->key)));
}

/* Any leader may try, but Due names only those whose commands stand idle. */
static void list_initiative(const AdjContext *context, AdjDue *due, const AdjRecord *command)
{
    static const AdjDuty try = {ADJ_DUE_MAY, N_("Try"), .verb = "initiative"};
    const AdjState *state = context->state;
    if (adj_army_parent(state, command)->who == ADJ_WHO_SIDE && cwb_is_command_phase_of(context, command) &&
        cwb_orders_of(command) == CWB_NO_ORDERS && cwb_leader_of(state, command) &&
        !cwb_bar_to_initiative(context, command).phrase)
        adj_due_add(due, &try, command, ADJ_SAY(cwb_say_due_initiative, adj_key(command->key)));
}

static gboolean is_removed(const AdjRecord *command)
{
    return (command->who & ADJ_WHO_UNIT) && adj_record_flag(command, ADJ_UNIT_REMOVED);
}

static void list_delay(const AdjContext *context, AdjDue *due, const AdjRecord *command)
{
    static const AdjDuty roll = {ADJ_DUE_MUST, N_("Roll"), .verb = "delay"};
    if (is_removed(command))
        return;
    if (has_come(context, command, cwb_delayed_order(context->state, command), CWB_DISPATCH_ROLLED, 1))
        adj_due_add(due, &roll, command, ADJ_SAY(cwb_say_due_delay, adj_key(command->key)));
    else if (has_come(context, command, cwb_lasting_distortion(context, command), CWB_DISPATCH_ROLLED, 1))
        adj_due_add(due, &roll, command, ADJ_SAY(cwb_say_due_distortion, adj_key(command->key)));
}

static void list_acceptance(const AdjContext *context, AdjDue *due, const AdjRecord *command)
{
    static const AdjDuty roll = {ADJ_DUE_MUST, N_("Roll"), .verb = "accept"};
    if (is_removed(command))
        return;
    if (has_come(context, command, cwb_next_to_arrive(context->state, command), CWB_DISPATCH_DELIVERY, 0) &&
        !cwb_lasting_distortion(context, command))
        adj_due_add(due, &roll, command, ADJ_SAY(cwb_say_due_acceptance, adj_key(command->key)));
}

static gboolean has_dispatches(const AdjState *state)
{
    for (const AdjRecord *record = NULL; (record = adj_state_next(state, record, ADJ_WHO_OTHER));)
        if (record->kind == &cwb_dispatch_kind)
            return TRUE;
    return FALSE;
}

/* Only formations take fire as a command, try for initiative, or retreat. */
void cwb_list_command_due(const AdjContext *context, AdjDue *due)
{
    adj_due_visit(due, ADJ_WHO_FORMATION, CWB_STOPPAGE_DUE, list_stoppage);
    adj_due_visit(due, ADJ_WHO_CORPS | ADJ_WHO_DIVISION, ADJ_ANY_FIELD, list_initiative);
    if (has_dispatches(context->state)) {
        adj_due_visit(due, CWB_WHO_COMMAND, ADJ_ANY_FIELD, list_delay);
        adj_due_visit(due, CWB_WHO_COMMAND, ADJ_ANY_FIELD, list_acceptance);
    }
    adj_due_visit(due, ADJ_WHO_FORMATION, CWB_MUST_RETREAT, list_retreat);
}
