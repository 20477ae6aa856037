#include "systems/cwb/command/dispatch.h"

#include <glib/gi18n-lib.h>

#include "model/limits.h"

const AdjChoice cwb_aim_choices[] = {
    {"attack", N_("Attack")}, {"defend", N_("Defend")}, {"move", N_("Move")}, {0}};

static const AdjChoice statuses[] = {
    {"sent", N_("On its way")},     {"accepted", N_("Accepted")},
    {"delay-1", N_("Delay 1")},     {"delay-2", N_("Delay 2")},
    {"distorted", N_("Distorted")}, {"discarded", N_("Distorted and discarded")},
    {"cancelled", N_("Cancelled")}, {0}};

static const AdjField fields[CWB_DISPATCH_N_FIELDS] = {
    {"sender", N_("From"), ADJ_TYPE_WHO, ADJ_FIELD_OPTIONAL, .takes = ADJ_WHO_LEADER},
    {"receiver", N_("To"), ADJ_TYPE_WHO, .takes = CWB_WHO_COMMAND},
    {"method", N_("Sent"), ADJ_TYPE_WORD, ADJ_FIELD_OPTIONAL, .charts = "order-methods"},
    {"type", N_("Type"), ADJ_TYPE_WORD, ADJ_FIELD_OPTIONAL, .charts = "order-types"},
    {"orders", N_("Orders"), ADJ_TYPE_WORD, ADJ_FIELD_OPTIONAL, .choices = cwb_orders_choices},
    {"text", N_("Wording"), ADJ_TYPE_TEXT, .flags = ADJ_FIELD_OPTIONAL},
    {"cost", N_("Command points"), ADJ_TYPE_INTEGER, ADJ_FIELD_HIDDEN, .max = 999},
    {"sent", N_("Sent on turn"), ADJ_TYPE_INTEGER, ADJ_FIELD_OF_THE_DAY | ADJ_FIELD_TURN_PAST,
     .max = ADJ_MAX_TURN},
    {"delivery", N_("Delivered on turn"), ADJ_TYPE_INTEGER, ADJ_FIELD_TURN_DUE, .max = ADJ_MAX_TURN},
    {"status", N_("Status"), ADJ_TYPE_WORD, ADJ_FIELD_OPTIONAL, .choices = statuses},
    {"rolled", N_("Last rolled for on turn"), ADJ_TYPE_INTEGER, ADJ_FIELD_HIDDEN | ADJ_FIELD_TURN_PAST,
     .max = ADJ_MAX_TURN},
};

const AdjKind cwb_dispatch_kind = {"order", NULL, 0, fields, CWB_DISPATCH_N_FIELDS, NULL};

int cwb_turn(const AdjState *state)
{
    return adj_record_int(adj_state_game(state), ADJ_GAME_TURN);
}

const AdjRecord *cwb_named(const AdjRun *run, guint slot)
{
    return adj_state_get(run->state, adj_value_key(adj_run_slot(run, slot)));
}

gboolean cwb_command_phase_has_come(const AdjContext *context, const AdjRecord *record, int turn)
{
    if (turn != cwb_turn(context->state))
        return turn < cwb_turn(context->state);
    return adj_sequence_is_active(context, record) ||
           adj_cell_is(adj_row_cell(adj_sequence_phase(context), "side"), "second");
}

gboolean cwb_is_command_phase_of(const AdjContext *context, const AdjRecord *record)
{
    return adj_sequence_phase_is(context, "command") && adj_sequence_is_active(context, record);
}

void cwb_expect_command_phase(AdjRun *run, const AdjRecord *record)
{
    if (!cwb_is_command_phase_of(run->context, record))
        adj_run_warn(run,
                     ADJ_SAY(cwb_say_not_command_phase, adj_key(adj_army_side(run->state, record)->key)));
}

const AdjRecord *cwb_leader_of(const AdjState *state, const AdjRecord *command)
{
    g_autoptr(GPtrArray) leaders = adj_state_referrers(state, command->key, ADJ_WHO_LEADER, ADJ_PARENT);
    for (guint i = 0; i < leaders->len; i++)
        if (adj_unit_is_present(state, adj_records_get(leaders, i)))
            return adj_records_get(leaders, i);
    return NULL;
}

const AdjRecord *cwb_army_commander(const AdjState *state, const AdjRecord *side)
{
    const AdjRecord *senior = cwb_leader_of(state, side);
    g_autoptr(GPtrArray) leaders = senior ? NULL : adj_army_members(state, side, ADJ_WHO_LEADER);
    for (guint i = 0; leaders && i < leaders->len; i++) {
        const AdjRecord *leader = adj_records_get(leaders, i);
        if (adj_unit_is_present(state, leader) &&
            (!senior || adj_army_parent(state, leader)->who < adj_army_parent(state, senior)->who))
            senior = leader;
    }
    return senior;
}

int cwb_work_rating(AdjWork *work, const AdjCharts *charts, AdjKey leader, int rating, AdjLineKind kind)
{
    const AdjCell *cell = adj_charts_value(charts, "command", "no-leader");
    if (leader == ADJ_NO_KEY) {
        adj_work_line(work, kind, ADJ_SAY_ONLY(cwb_say_rating_without_leader), cell->value, cell);
        return adj_cell_int(cell);
    }
    adj_work_fact(work, kind, ADJ_SAY(cwb_say_rating_of, adj_key(leader)), adj_int(rating));
    return rating;
}

const AdjCell *cwb_command_points(const AdjCharts *charts, const AdjRecord *commander)
{
    return adj_row_cell(adj_chart_row_for(adj_charts_get(charts, "command-points"),
                                          ADJ_WHOLE(adj_record_int(commander, ADJ_UNIT_RATING))),
                        "value");
}

int cwb_points_spent(const AdjState *state, const AdjRecord *side)
{
    int spent = 0;
    for (const AdjRecord *sent = NULL; (sent = adj_state_next(state, sent, ADJ_WHO_OTHER));)
        if (sent->kind == &cwb_dispatch_kind && adj_record_int(sent, CWB_DISPATCH_SENT) == cwb_turn(state) &&
            adj_army_side(state, adj_state_get(state, adj_record_key(sent, CWB_DISPATCH_RECEIVER))) == side)
            spent += adj_record_int(sent, CWB_DISPATCH_COST);
    return spent;
}

static guint orders_field(const AdjRecord *command)
{
    return command->who & ADJ_WHO_UNIT ? CWB_UNIT_ORDERS : CWB_ORDERS;
}

static guint goal_field(const AdjRecord *command)
{
    return command->who & ADJ_WHO_UNIT ? CWB_UNIT_GOAL : CWB_GOAL;
}

CwbOrders cwb_orders_of(const AdjRecord *command)
{
    return adj_record_choice(command, orders_field(command));
}

AdjValue cwb_goal_of(const AdjRecord *command)
{
    return adj_record_get(command, goal_field(command));
}

void cwb_set_orders(AdjRun *run, const AdjRecord *command, AdjValue orders, AdjValue goal)
{
    adj_run_set(run, command->key, orders_field(command), orders);
    adj_run_set(run, command->key, goal_field(command), goal);
    if (command->who & ADJ_WHO_FORMATION)
        adj_run_set(run, command->key, CWB_STOPPAGE_DUE, ADJ_NONE);
}

AdjRecord *cwb_dispatch_new(AdjRun *run, const AdjRecord *sender, const AdjRecord *receiver, AdjValue orders,
                            AdjValue text)
{
    AdjRecord *dispatch = adj_run_create(run, &cwb_dispatch_kind);
    adj_record_set(dispatch, CWB_DISPATCH_SENDER, adj_key(sender->key));
    adj_record_set(dispatch, CWB_DISPATCH_RECEIVER, adj_key(receiver->key));
    adj_record_set(dispatch, CWB_DISPATCH_ORDERS, orders);
    adj_record_set(dispatch, CWB_DISPATCH_TEXT, text);
    adj_record_set(dispatch, CWB_DISPATCH_SENT, adj_int(cwb_turn(run->state)));
    adj_record_set(dispatch, CWB_DISPATCH_DELIVERY, adj_int(cwb_turn(run->state)));
    return dispatch;
}

GPtrArray *cwb_dispatches_to(const AdjState *state, const AdjRecord *command)
{
    GPtrArray *found = adj_state_referrers(state, command->key, ADJ_WHO_OTHER, CWB_DISPATCH_RECEIVER);
    for (guint i = found->len; i > 0; i--)
        if (adj_records_get(found, i - 1)->kind != &cwb_dispatch_kind)
            g_ptr_array_remove_index(found, i - 1);
    return found;
}

CwbStatus cwb_status_of(const AdjRecord *dispatch)
{
    return adj_record_choice(dispatch, CWB_DISPATCH_STATUS);
}

const AdjHeading *cwb_status_row(const AdjCharts *charts, CwbStatus status)
{
    return g_ptr_array_index(adj_charts_get(charts, "acceptance-results")->rows, status - CWB_ACCEPTED);
}

static const AdjRecord *first_delivered(const AdjState *state, const AdjRecord *command, CwbStatus from,
                                        CwbStatus to)
{
    g_autoptr(GPtrArray) log = cwb_dispatches_to(state, command);
    const AdjRecord *first = NULL;
    for (guint i = 0; i < log->len; i++) {
        const AdjRecord *dispatch = adj_records_get(log, i);
        if (cwb_status_of(dispatch) >= from && cwb_status_of(dispatch) <= to &&
            (!first ||
             adj_record_int(dispatch, CWB_DISPATCH_DELIVERY) < adj_record_int(first, CWB_DISPATCH_DELIVERY)))
            first = dispatch;
    }
    return first;
}

const AdjRecord *cwb_next_to_arrive(const AdjState *state, const AdjRecord *command)
{
    return first_delivered(state, command, CWB_SENT, CWB_SENT);
}

const AdjRecord *cwb_delayed_order(const AdjState *state, const AdjRecord *command)
{
    return first_delivered(state, command, CWB_DELAY_1, CWB_DELAY_2);
}

const AdjRecord *cwb_lasting_distortion(const AdjContext *context, const AdjRecord *command)
{
    return adj_charts_is_on(context->charts, "lasting-distortion")
               ? first_delivered(context->state, command, CWB_DISTORTED, CWB_DISTORTED)
               : NULL;
}

void cwb_settle_dispatch(AdjRun *run, AdjKey dispatch, CwbStatus status)
{
    AdjRecord *draft = adj_run_edit(run, dispatch);
    const AdjRecord *command = adj_state_get(run->state, adj_record_key(draft, CWB_DISPATCH_RECEIVER));
    const AdjRecord *delayed = cwb_delayed_order(run->state, command);
    adj_record_set_choice(draft, CWB_DISPATCH_STATUS, status);
    adj_record_set(draft, CWB_DISPATCH_ROLLED, adj_int(cwb_turn(run->state)));
    if (status < CWB_DISTORTED && delayed && delayed->key != dispatch) {
        adj_record_set_choice(adj_run_edit(run, delayed->key), CWB_DISPATCH_STATUS, CWB_CANCELLED);
        adj_run_say(run, ADJ_SAY(cwb_say_order_cancelled, adj_record_get(delayed, CWB_DISPATCH_SENT)));
    }
    if (status == CWB_ACCEPTED)
        cwb_set_orders(run, command, adj_record_get(draft, CWB_DISPATCH_ORDERS),
                       adj_record_get(draft, CWB_DISPATCH_TEXT));
}
