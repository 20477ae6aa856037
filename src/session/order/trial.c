#include "session/order/trial.h"

#include <glib/gi18n-lib.h>

#include "engine/order/edit.h"
#include "engine/order/parse.h"

char *adj_trial_first_line(AdjWhatIf *what_if)
{
    g_autofree char *line = adj_what_if_line(what_if);
    g_autoptr(AdjRuling) ruling = adj_game_preview(adj_what_if_game(what_if), line, ADJ_DICE_ASK);

    if (ruling->status != ADJ_RULING_INCOMPLETE || !ruling->ruler || ruling->ruler->bands->len == 0)
        return g_steal_pointer(&line);

    g_autofree char *distance =
        adj_fraction_to_text(g_array_index(ruling->ruler->bands, AdjRulerBand, 0).limit);

    return adj_order_with_slot(adj_game_context(adj_what_if_game(what_if)), ruling->order,
                               (guint) ruling->empty_slot, distance);
}

char *adj_trial_bare_line(const AdjContext *context, const AdjOrder *order)
{
    g_autofree char *unrolled = adj_order_with_rolls(context, order, NULL);
    g_autoptr(AdjOrder) bare = adj_order_parse(context, unrolled);

    return adj_order_with_anyway(context, bare, FALSE);
}

const char *adj_trial_problem(AdjPending *pending)
{
    const char *problem = adj_pending_get_problem(pending);

    if (problem == NULL && adj_pending_get_ruling(pending)->status == ADJ_RULING_INCOMPLETE)
        return _("Type the distance, or click it on the ruler.");
    return problem;
}

AdjGo adj_trial_go(AdjPending *pending, const char *dice)
{
    const AdjRuling *ruling = adj_pending_get_ruling(pending);
    gboolean is_waiting = ruling != NULL && ruling->status == ADJ_RULING_WAITING;

    if (ruling != NULL && ruling->status == ADJ_RULING_FORBIDDEN)
        return (AdjGo){ADJ_GO_INSISTS, _("Try It Anyway"), TRUE};
    if (dice[0] != '\0')
        return (AdjGo){ADJ_GO_SUBMITS, C_("a roll", "Enter"), is_waiting};
    return (AdjGo){ADJ_GO_ROLLS, _("Roll for Me"), is_waiting};
}
