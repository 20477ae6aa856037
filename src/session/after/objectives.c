#include "session/after/objectives.h"

#include <glib/gi18n-lib.h>

#include "engine/order/lexer.h"
#include "engine/order/who.h"
#include "model/error.h"
#include "model/limits.h"

char *adj_points_display(int points)
{
    return g_strdup_printf(ngettext("%d point", "%d points", (gulong) points), points);
}

GStrv adj_objective_holders(const AdjState *state)
{
    g_autoptr(GStrvBuilder) holders = g_strv_builder_new();

    g_strv_builder_add(holders, _("Not awarded"));
    for (const AdjRecord *side = NULL; (side = adj_state_next(state, side, ADJ_WHO_SIDE));)
        g_strv_builder_add(holders, adj_record_name(side));
    return g_strv_builder_end(holders);
}

guint adj_objective_holder(const AdjState *state, const AdjRecord *objective)
{
    g_autoptr(GPtrArray) sides = adj_army_sides(state);
    const AdjRecord *holder = adj_state_get(state, adj_record_key(objective, ADJ_OBJECTIVE_SIDE));
    guint place = 0;

    return g_ptr_array_find(sides, holder, &place) ? place + 1 : 0;
}

char *adj_objective_award_order(const AdjState *state, const AdjRecord *objective, guint holder)
{
    g_autofree char *who = adj_who_to_text(state, objective);
    if (holder == 0)
        return g_strdup_printf("revoke %s", who);

    g_autoptr(GPtrArray) sides = adj_army_sides(state);
    g_autofree char *side = adj_who_to_text(state, sides->pdata[holder - 1]);
    return g_strdup_printf("award %s %s", who, side);
}

char *adj_objective_read_name(const char *typed, GError **error)
{
    g_autofree char *name = g_strstrip(g_strdup(typed));

    if (*name)
        return g_steal_pointer(&name);
    adj_fail(error, _("Give the objective a name."));
    return NULL;
}

gboolean adj_objective_read_points(const char *typed, int *points, GError **error)
{
    g_autofree char *text = g_strstrip(g_strdup(typed));
    gint64 number = 0;

    if (!g_ascii_string_to_signed(text, 10, 0, ADJ_MAX_POINTS, &number, NULL))
        return adj_fail(error, _("Give the points as a whole number from 0 to %d."), ADJ_MAX_POINTS);
    *points = (int) number;
    return TRUE;
}

char *adj_objective_order(const AdjState *state, const AdjRecord *objective, const char *name, int points)
{
    if (!objective)
        return g_strdup_printf("objective %d %s", points, name);

    g_autofree char *who = adj_who_to_text(state, objective);
    g_autofree char *quoted = adj_lex_quote(name);
    g_autoptr(GString) changes = g_string_new(NULL);

    if (!g_str_equal(name, adj_record_name(objective)))
        g_string_append_printf(changes, " name=%s", quoted);
    if (points != adj_record_int(objective, ADJ_OBJECTIVE_POINTS))
        g_string_append_printf(changes, " points=%d", points);
    return changes->len > 0 ? g_strconcat("revise ", who, changes->str, NULL) : NULL;
}

char *adj_objective_strike_order(const AdjState *state, const AdjRecord *objective)
{
    g_autofree char *who = adj_who_to_text(state, objective);
    return g_strdup_printf("revise %s strike", who);
}
