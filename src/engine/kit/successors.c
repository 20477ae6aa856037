#include "engine/kit/successors.h"

#include <glib/gi18n-lib.h>

#include "engine/army/elements.h"
#include "engine/order/lexer.h"
#include "engine/phrases.h"

/* Only the last of a formation's leaders speaks for it, so that it has one item. */
static gboolean leaves_a_vacancy(const AdjState *state, const AdjRecord *leader)
{
    g_autoptr(GPtrArray) leaders =
        adj_state_referrers(state, adj_record_key(leader, ADJ_PARENT), ADJ_WHO_LEADER, ADJ_PARENT);
    for (guint i = 0; i < leaders->len; i++)
        if (!adj_record_flag(adj_records_get(leaders, i), ADJ_UNIT_REMOVED))
            return FALSE;
    return adj_records_get(leaders, leaders->len - 1) == leader;
}

static gboolean has_troops(const AdjState *state, const AdjRecord *formation)
{
    g_autoptr(GPtrArray) troops = adj_army_members(state, formation, ADJ_WHO_TROOPS);
    for (guint i = 0; i < troops->len; i++)
        if (adj_unit_is_present(state, adj_records_get(troops, i)))
            return TRUE;
    return FALSE;
}

static void offer_successor(const AdjContext *context, AdjDue *due, const AdjRecord *leader)
{
    if (!adj_record_flag(leader, ADJ_UNIT_REMOVED) || !leaves_a_vacancy(context->state, leader))
        return;
    const AdjRecord *formation = adj_army_parent(context->state, leader);
    if (!has_troops(context->state, formation))
        return;

    const char *player = adj_player_of(context->state, leader);
    g_autofree char *quoted = player ? adj_lex_quote(player) : NULL;
    g_autofree char *fields = g_strjoin(" player=", "arm=leader", quoted, NULL);
    g_autofree char *to_name = g_strconcat(fields, " name=", NULL);
    AdjDuty appoint = {ADJ_DUE_MAY, N_("Appoint"), "add", fields, {N_("Name…"), "add", to_name}};
    adj_due_add(due, &appoint, formation,
                ADJ_SAY(adj_say_due_successor, adj_key(formation->key), adj_key(leader->key)));
}

void adj_due_add_successors(AdjDue *due)
{
    adj_due_visit(due, ADJ_WHO_LEADER, offer_successor);
}
