/* A command's orders as badges, and its log as notes. */
#include <glib/gi18n-lib.h>

#include "engine/order/fields.h"
#include "engine/wording.h"
#include "model/language.h"
#include "systems/cwb/command/dispatch.h"

static char *display(const AdjContext *context, const AdjRecord *dispatch, guint field)
{
    return adj_field_display(context, adj_kind_field(dispatch->kind, field),
                             adj_field_value(dispatch, field));
}

static char *title_of(const AdjRecord *command, guint orders)
{
    /* Translators: a command and its orders: "Hill: Attack". */
    return g_strdup_printf(_("%s: %s"), adj_record_name(command),
                           adj_translate(cwb_orders_choices[orders].label));
}

static char *particulars(const AdjContext *context, const AdjRecord *dispatch)
{
    g_autofree char *sender = display(context, dispatch, CWB_DISPATCH_SENDER);
    g_autofree char *method = display(context, dispatch, CWB_DISPATCH_METHOD);
    g_autofree char *type = display(context, dispatch, CWB_DISPATCH_TYPE);
    int sent = adj_record_int(dispatch, CWB_DISPATCH_SENT);
    if (!adj_record_has(dispatch, CWB_DISPATCH_METHOD))
        return g_strdup_printf(_("The initiative of %s, on turn %d"), sender, sent);
    /* Translators: "From Robert E. Lee · Written · Complex · Sent on turn 1, delivery on turn 3". */
    return g_strdup_printf(_("From %s · %s · %s · Sent on turn %d, delivery on turn %d"), sender, method,
                           type, sent, adj_record_int(dispatch, CWB_DISPATCH_DELIVERY));
}

static gboolean is_in_force(const AdjRecord *dispatch, const AdjRecord *command)
{
    return cwb_status_of(dispatch) == CWB_ACCEPTED &&
           adj_record_choice(dispatch, CWB_DISPATCH_ORDERS) == cwb_orders_of(command) &&
           adj_value_equal(adj_record_get(dispatch, CWB_DISPATCH_TEXT), cwb_goal_of(command));
}

static void note_dispatch(const AdjContext *context, const AdjRecord *command, const AdjRecord *dispatch,
                          AdjView *view)
{
    CwbStatus status = cwb_status_of(dispatch);
    gboolean is_live = status == CWB_DELAY_1 || status == CWB_DELAY_2 ||
                       dispatch == cwb_lasting_distortion(context, command);
    char *state =
        status == CWB_ACCEPTED ? g_strdup(_("Ended")) : display(context, dispatch, CWB_DISPATCH_STATUS);
    adj_view_add_note(
        view, (AdjNote){title_of(command, adj_record_choice(dispatch, CWB_DISPATCH_ORDERS)),
                        g_strdup(adj_language_example(adj_record_text(dispatch, CWB_DISPATCH_TEXT))),
                        particulars(context, dispatch), state, is_live ? ADJ_TONE_CAUTION : ADJ_TONE_PLAIN});
}

/* The orders in force come first, and then the rest from the newest back. */
static void add_log(const AdjContext *context, const AdjRecord *command, AdjView *view)
{
    g_autoptr(GPtrArray) log = cwb_dispatches_to(context->state, command);
    const AdjRecord *in_force = NULL;
    for (guint i = 0; i < log->len; i++)
        if (is_in_force(adj_records_get(log, i), command))
            in_force = adj_records_get(log, i);
    if (cwb_orders_of(command) != CWB_NO_ORDERS)
        adj_view_add_note(view,
                          (AdjNote){title_of(command, cwb_orders_of(command)),
                                    g_strdup(adj_language_example(adj_value_text(cwb_goal_of(command)))),
                                    in_force ? particulars(context, in_force) : NULL, g_strdup(_("In force")),
                                    ADJ_TONE_GOOD});
    for (guint i = log->len; i > 0; i--)
        if (adj_records_get(log, i - 1) != in_force)
            note_dispatch(context, command, adj_records_get(log, i - 1), view);
}

static void add_badges(const AdjContext *context, const AdjRecord *command, AdjView *view)
{
    CwbOrders orders = cwb_orders_of(command);
    const AdjRecord *delayed = cwb_delayed_order(context->state, command);
    const AdjRecord *coming = cwb_next_to_arrive(context->state, command);
    adj_view_badge_if(view, orders != CWB_NO_ORDERS, cwb_orders_choices[orders].id,
                      orders == CWB_RUNS_LOOSE ? ADJ_TONE_DANGER : ADJ_TONE_GOOD,
                      adj_translate(cwb_orders_choices[orders].label));
    adj_view_badge_if(view, cwb_lasting_distortion(context, command) != NULL, "distorted", ADJ_TONE_CAUTION,
                      _("Distorted"));
    if (delayed)
        adj_view_add_badge(view, "delayed", ADJ_TONE_CAUTION, display(context, delayed, CWB_DISPATCH_STATUS));
    if (coming)
        adj_view_add_badge(
            view, "order-coming", ADJ_TONE_PLAIN,
            g_strdup_printf(_("Order on turn %d"), adj_record_int(coming, CWB_DISPATCH_DELIVERY)));
}

static void add_points(const AdjContext *context, const AdjRecord *side, AdjView *view)
{
    const AdjRecord *commander = cwb_army_commander(context->state, side);
    if (!commander || !cwb_is_command_phase_of(context, side))
        return;
    int full = adj_cell_int(cwb_command_points(context->charts, commander));
    AdjGauge gauge = {"command-points", _("Command points"),
                      ADJ_WHOLE(MAX(full - cwb_points_spent(context->state, side), 0)), ADJ_WHOLE(full)};
    g_array_append_val(view->gauges, gauge);
}

void cwb_view_command(const AdjContext *context, const AdjRecord *record, AdjView *view)
{
    if (!(record->who & CWB_WHO_COMMAND))
        return;
    add_badges(context, record, view);
    add_log(context, record, view);
    if (record->who != ADJ_WHO_SIDE)
        return;
    add_points(context, record, view);
    g_autoptr(GPtrArray) commands = adj_army_members(context->state, record, CWB_WHO_COMMAND);
    for (guint i = 0; i < commands->len; i++)
        add_log(context, adj_records_get(commands, i), view);
}
