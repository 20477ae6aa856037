#include "report/commands.h"

#include <glib/gi18n-lib.h>

#include "engine/order/fields.h"
#include "report/kinds.h"

typedef struct {
    const AdjState *state;
    AdjGrouping grouping;
    GPtrArray *commands;
    GHashTable *by_holder; /* from a player's name, which is interned, or from a side's record */
} Deal;

static void command_free(gpointer data)
{
    AdjCommand *command = data;

    g_free(command->title);
    g_free(command->detail);
    g_ptr_array_unref(command->bodies);
    g_free(command);
}

static void body_free(gpointer body)
{
    g_ptr_array_unref(body);
}

static AdjCommand *command_of(Deal *deal, const AdjRecord *unit)
{
    const char *player = deal->grouping == ADJ_BY_PLAYER ? adj_record_text(unit, ADJ_UNIT_PLAYER) : NULL;
    const AdjRecord *side = adj_army_side(deal->state, unit);
    gconstpointer holder = player ? (gconstpointer) player : side;
    AdjCommand *command = g_hash_table_lookup(deal->by_holder, holder);

    if (!command) {
        command = g_new0(AdjCommand, 1);
        command->seat = player ? adj_seat_of(deal->state, unit) : adj_seat_of_side(side);
        command->title = g_strdup(player ? player : adj_record_name(side));
        command->bodies = g_ptr_array_new_with_free_func(body_free);
        g_ptr_array_add(deal->commands, command);
        g_hash_table_insert(deal->by_holder, ADJ_BORROWED(holder), command);
    }
    return command;
}

static void deal_unit(Deal *deal, const AdjRecord *unit)
{
    GPtrArray *bodies = command_of(deal, unit)->bodies;
    GPtrArray *body = bodies->len > 0 ? bodies->pdata[bodies->len - 1] : NULL;

    if (!body || adj_record_key(adj_records_get(body, 0), ADJ_PARENT) != adj_record_key(unit, ADJ_PARENT)) {
        body = g_ptr_array_new();
        g_ptr_array_add(bodies, body);
    }
    adj_records_add(body, unit);
}

static void deal_formation(Deal *deal, const AdjRecord *formation)
{
    g_autoptr(GPtrArray) children = adj_army_children(deal->state, formation);

    for (guint i = 0; i < children->len; i++)
        if (adj_records_get(children, i)->who & ADJ_WHO_UNIT)
            deal_unit(deal, children->pdata[i]);
    for (guint i = 0; i < children->len; i++)
        if (adj_records_get(children, i)->who & ADJ_WHO_FORMATION)
            deal_formation(deal, children->pdata[i]);
}

GPtrArray *adj_commands(const AdjState *state, AdjGrouping grouping)
{
    g_autoptr(GHashTable) by_holder = g_hash_table_new(NULL, NULL);
    Deal deal = {state, grouping, g_ptr_array_new_with_free_func(command_free), by_holder};

    for (const AdjRecord *side = NULL; (side = adj_state_next(state, side, ADJ_WHO_SIDE));) {
        guint before = deal.commands->len;

        /* A name that is used on both sides is two players, who must not share a page. */
        g_hash_table_remove_all(by_holder);
        deal_formation(&deal, side);
        AdjCommand *rest = g_hash_table_lookup(by_holder, side);
        if (rest && deal.commands->len > before + 1)
            rest->detail = g_strdup(_("Units with no player"));
    }
    return deal.commands;
}

guint adj_command_n_units(const AdjCommand *command)
{
    guint n_units = 0;

    for (guint i = 0; i < command->bodies->len; i++)
        n_units += ((const GPtrArray *) command->bodies->pdata[i])->len;
    return n_units;
}

guint adj_commands_n_units(const GPtrArray *commands)
{
    guint n_units = 0;

    for (guint i = 0; i < commands->len; i++)
        n_units += adj_command_n_units(commands->pdata[i]);
    return n_units;
}

static char *display(const AdjContext *context, AdjSeat seat, const AdjRecord *unit, guint field)
{
    if ((field == ADJ_UNIT_GUNS ? !adj_field_is_shown(context, unit, field)
                                : !adj_field_applies(unit, field)) ||
        !adj_record_has(unit, field) || !adj_seat_sees_field(context->state, seat, unit, field))
        return NULL;
    return adj_field_display(context, adj_kind_field(unit->kind, field), adj_record_get(unit, field));
}

char *adj_unit_particulars(const AdjContext *context, AdjSeat seat, const AdjRecord *unit)
{
    GString *text = g_string_new(NULL);
    g_autofree char *grade = display(context, seat, unit, ADJ_UNIT_GRADE);
    g_autofree char *arms =
        display(context, seat, unit, adj_record_has(unit, ADJ_UNIT_GUNS) ? ADJ_UNIT_GUNS : ADJ_UNIT_WEAPON);
    /* A musket or a gun says what the arm is. */
    gboolean is_plain = (unit->who & (ADJ_WHO_INFANTRY | ADJ_WHO_ARTILLERY)) && arms;
    g_autofree char *arm = is_plain ? NULL : display(context, seat, unit, ADJ_UNIT_ARM);
    g_autofree char *rating = display(context, seat, unit, ADJ_UNIT_RATING);
    g_autofree char *rated = rating ? g_strdup_printf(_("Rating %s"), rating) : NULL;

    adj_join(text, arm);
    adj_join(text, grade);
    adj_join(text, arms);
    adj_join(text, rated);
    return g_string_free(text, FALSE);
}
