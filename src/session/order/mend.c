#include "session/order/mend.h"

#include "engine/log/mending.h"

static const AdjHistory *history_of(AdjPending *pending)
{
    return adj_pending_get_context(pending)->history;
}

static guint on_the_line(AdjPending *pending)
{
    const AdjRuling *ruling = adj_pending_get_ruling(pending);

    return ruling != NULL ? ruling->order->again : 0;
}

void adj_mend_begin(AdjPending *pending, guint number)
{
    g_autofree char *line = g_strdup_printf("mend %u", number);

    if (!adj_pending_start(pending, line))
        return;
    if (adj_pending_get_ruling(pending)->status == ADJ_RULING_FORBIDDEN)
        adj_pending_insist(pending);
    else
        adj_pending_submit(pending);
}

guint adj_mend_present(AdjPending *pending)
{
    return on_the_line(pending) != 0 ? on_the_line(pending)
                                     : adj_history_next_waiting(history_of(pending), 0);
}

static gboolean take_up(AdjPending *pending)
{
    guint number = adj_mend_present(pending);

    if (number == 0 || number == on_the_line(pending))
        return number != 0;

    g_autofree char *line = adj_mending_line(adj_pending_get_context(pending), number);
    g_autofree char *spaced = g_strconcat(line, " ", NULL);

    return adj_pending_start(pending, spaced);
}

void adj_mend_edit(AdjPending *pending)
{
    take_up(pending);
    adj_pending_want_keys(pending);
}

void adj_mend_drop(AdjPending *pending)
{
    g_autofree char *line = g_strdup_printf("drop %u", adj_mend_present(pending));

    adj_pending_give(pending, line);
}

gboolean adj_mend_give_next(AdjPending *pending)
{
    guint before = adj_history_n_waiting(history_of(pending));

    if (!take_up(pending))
        return FALSE;
    /* At a prompt, an empty answer would have the app make a roll that is the table's. */
    if (!adj_pending_is_at_prompt(pending) || *adj_pending_get_typed(pending) != '\0' ||
        adj_pending_get_ruling(pending)->prompt == NULL)
        adj_pending_submit(pending);

    guint left = adj_history_n_waiting(history_of(pending));

    return left > 0 && left < before;
}
