#include "engine/kit/successors.h"

#include <glib/gi18n-lib.h>

#include "engine/army/elements.h"
#include "engine/order/lexer.h"
#include "engine/order/who.h"
#include "engine/phrases.h"

/* More would crowd the rest off Due. Any other can be promoted by a typed order. */
enum { MOST_HEIRS = 4 };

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

static void offer_new_leader(AdjDue *due, const AdjRecord *formation, const char *player, AdjMessage text)
{
    g_autofree char *quoted = player ? adj_lex_quote(player) : NULL;
    g_autofree char *fields = g_strjoin(" player=", "arm=leader", quoted, NULL);
    g_autofree char *to_name = g_strconcat(fields, " name=", NULL);
    AdjDuty appoint = {ADJ_DUE_MAY, N_("Appoint"), "add", fields, .draft = {N_("Name…"), "add", to_name}};
    adj_due_add(due, &appoint, formation, text);
}

/* The leaders of its parts of the highest level that has any, in the roster's order. Free only the array. */
static GPtrArray *find_heirs(const AdjState *state, const AdjRecord *formation)
{
    GPtrArray *heirs = g_ptr_array_new();
    for (AdjWho level = formation->who << 1; heirs->len == 0 && level <= ADJ_WHO_BRIGADE; level <<= 1) {
        g_autoptr(GPtrArray) parts = adj_army_members(state, formation, level);
        for (guint i = 0; i < parts->len && heirs->len < MOST_HEIRS; i++) {
            const AdjRecord *leader = adj_formation_leader(state, adj_records_get(parts, i));
            if (leader)
                adj_records_add(heirs, leader);
        }
    }
    return heirs;
}

static void offer_promotions(const AdjState *state, AdjDue *due, const AdjRecord *formation)
{
    g_autoptr(GPtrArray) heirs = find_heirs(state, formation);
    g_autofree char *post = heirs->len > 0 ? adj_who_to_text(state, formation) : NULL;
    AdjDuty promote = {ADJ_DUE_MAY, N_("Promote"), "promote", .tail = post};
    for (guint i = 0; i < heirs->len; i++) {
        const AdjRecord *heir = adj_records_get(heirs, i);
        AdjMessage text = ADJ_SAY(adj_say_due_promotion, adj_key(heir->key), adj_key(formation->key));
        adj_due_assign(due, adj_due_add(due, &promote, heir, text), formation);
    }
}

static void fill_post_of_fallen(const AdjContext *context, AdjDue *due, const AdjRecord *leader)
{
    const AdjState *state = context->state;
    if (!leaves_a_vacancy(state, leader))
        return;
    const AdjRecord *formation = adj_army_parent(state, leader);
    if (!has_troops(state, formation))
        return;
    offer_new_leader(due, formation, adj_player_of(state, leader),
                     ADJ_SAY(adj_say_due_successor, adj_key(formation->key), adj_key(leader->key)));
    offer_promotions(state, due, formation);
}

static void fill_post_of_promoted(const AdjContext *context, AdjDue *due, const AdjRecord *formation)
{
    const AdjState *state = context->state;
    g_autoptr(GPtrArray) leaders = adj_state_referrers(state, formation->key, ADJ_WHO_LEADER, ADJ_PARENT);
    if (leaders->len > 0 || !has_troops(state, formation))
        return;
    offer_new_leader(due, formation, adj_player_of(state, formation),
                     ADJ_SAY(adj_say_due_leader, adj_key(formation->key)));
    offer_promotions(state, due, formation);
}

void adj_due_add_successors(AdjDue *due)
{
    adj_due_visit(due, ADJ_WHO_LEADER, ADJ_UNIT_REMOVED, fill_post_of_fallen);
    adj_due_visit(due, ADJ_WHO_FORMATION, ADJ_FORMATION_VACATED, fill_post_of_promoted);
}
