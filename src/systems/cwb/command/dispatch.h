/* The log of written orders, and the commands that receive them. A command is any formation, a cavalry
 * brigade or a battery. The orders in force are its own fields, so that a scenario or `set` can give them. */
#pragma once

#include "systems/cwb/unit.h"

#define CWB_WHO_COMMAND (ADJ_WHO_FORMATION | ADJ_WHO_CAVALRY | ADJ_WHO_ARTILLERY)

enum {
    CWB_DISPATCH_SENDER,
    CWB_DISPATCH_RECEIVER,
    CWB_DISPATCH_METHOD, /* this and the next are empty for a leader's own initiative */
    CWB_DISPATCH_TYPE,
    CWB_DISPATCH_ORDERS, /* a CwbOrders */
    CWB_DISPATCH_TEXT,
    CWB_DISPATCH_COST,
    CWB_DISPATCH_SENT,
    CWB_DISPATCH_DELIVERY,
    CWB_DISPATCH_STATUS, /* a CwbStatus */
    CWB_DISPATCH_ROLLED, /* the turn of its last roll */
    CWB_DISPATCH_N_FIELDS,
};

/* The four after CWB_SENT are the rows of the chart `acceptance-results`, in order. */
typedef enum {
    CWB_SENT,
    CWB_ACCEPTED,
    CWB_DELAY_1,
    CWB_DELAY_2,
    CWB_DISTORTED, /* and, under the optional rule, still keeping other orders out */
    CWB_DISCARDED,
    CWB_CANCELLED,
} CwbStatus;

extern const AdjChoice cwb_aim_choices[];

#define CWB_AIM_SLOT(how)                                                                     \
    {                                                                                         \
        .field = { "orders", N_("Orders"), ADJ_TYPE_WORD, (how), .choices = cwb_aim_choices } \
    }
#define CWB_WORDING_SLOT                                                               \
    {                                                                                  \
        .field = { "text", N_("Wording"), ADJ_TYPE_TEXT, .flags = ADJ_FIELD_OPTIONAL } \
    }

int cwb_turn(const AdjState *state);
/* The record that a slot names. */
const AdjRecord *cwb_named(const AdjRun *run, guint slot);
/* Whether the command phase of the record's side, in that turn, has begun. */
gboolean cwb_command_phase_has_come(const AdjContext *context, const AdjRecord *record, int turn);
gboolean cwb_is_command_phase_of(const AdjContext *context, const AdjRecord *record);
/* Warns when it is not. */
void cwb_expect_command_phase(AdjRun *run, const AdjRecord *record);

/* Each gives NULL when there is none on the map. A formation's own leader, and the senior of a whole side. */
const AdjRecord *cwb_leader_of(const AdjState *state, const AdjRecord *command);
const AdjRecord *cwb_army_commander(const AdjState *state, const AdjRecord *side);
/* The rating with which a command receives an order or checks for stoppage, shown as a line. */
int cwb_work_rating(AdjWork *work, const AdjCharts *charts, AdjKey leader, int rating, AdjLineKind kind);

const AdjCell *cwb_command_points(const AdjCharts *charts, const AdjRecord *commander);
int cwb_points_spent(const AdjState *state, const AdjRecord *side);

CwbOrders cwb_orders_of(const AdjRecord *command);
AdjValue cwb_goal_of(const AdjRecord *command);
/* Changes the orders in force. */
void cwb_set_orders(AdjRun *run, const AdjRecord *command, AdjValue orders, AdjValue goal);

/* A new order, sent this turn. */
AdjRecord *cwb_dispatch_new(AdjRun *run, const AdjRecord *sender, const AdjRecord *receiver, AdjValue orders,
                            AdjValue text);
/* Those sent to a command, the oldest first. Free only the array. */
GPtrArray *cwb_dispatches_to(const AdjState *state, const AdjRecord *command);
CwbStatus cwb_status_of(const AdjRecord *dispatch);
/* The row of `acceptance-results` for one of its four. */
const AdjHeading *cwb_status_row(const AdjCharts *charts, CwbStatus status);
/* Each gives NULL for none: the order that arrives first, the one delayed, and the distorted one that keeps
 * others out. */
const AdjRecord *cwb_next_to_arrive(const AdjState *state, const AdjRecord *command);
const AdjRecord *cwb_delayed_order(const AdjState *state, const AdjRecord *command);
const AdjRecord *cwb_lasting_distortion(const AdjContext *context, const AdjRecord *command);
/* Gives an order, which may be a draft, its status as of this turn, with all that follows for the others. */
void cwb_settle_dispatch(AdjRun *run, AdjKey dispatch, CwbStatus status);
