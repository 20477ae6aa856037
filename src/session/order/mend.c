#include "session/order/mend.h"

#include <glib/gi18n-lib.h>

#include "engine/log/mending.h"
#include "engine/wording.h"

enum { MOST_LISTED = 50 };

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

static char *word_gist(const AdjContext *context, guint number)
{
    return adj_word_gist(context, adj_history_entry(context->history, number - 1)->summary);
}

AdjMendProgress adj_mend_progress(AdjPending *pending)
{
    guint waiting = adj_history_n_waiting(history_of(pending));
    guint number = adj_mend_present(pending);
    g_autofree char *gist = word_gist(adj_pending_get_context(pending), number);

    return (AdjMendProgress){
        .count =
            g_strdup_printf(ngettext("%u order to give again", "%u orders to give again", waiting), waiting),
        .present = g_strdup_printf(_("Entry %1$u was: %2$s"), number, gist),
        .give_all = waiting > 1 ? _("Give All Again") : _("Give It Again"),
        .can_edit = on_the_line(pending) == 0,
    };
}

void adj_mend_progress_clear(AdjMendProgress *progress)
{
    g_free(progress->count);
    g_free(progress->present);
}

AdjMendWarning adj_mend_warning(const AdjContext *context, guint number)
{
    AdjMendWarning warning = {
        .obstacle = adj_mending_obstacle(context->history, number),
        .names = g_ptr_array_new_with_free_func(g_free),
        .gists = g_ptr_array_new_with_free_func(g_free),
    };

    if (warning.obstacle != NULL)
        return warning;

    g_autoptr(GArray) numbers = adj_mending_reach(context, number);
    guint later = numbers->len - 1;

    if (later == 0)
        return warning;
    warning.heading = g_strdup_printf(_("Mend Entry %u?"), number);
    warning.body =
        g_strdup_printf(ngettext("%u later entry rests on it. That will be taken back too, and one click "
                                 "gives it again with the same dice.",
                                 "%u later entries rest on it. They will be taken back too, and one click "
                                 "gives them again with the same dice.",
                                 later),
                        later);
    for (guint i = 1; i <= MIN(later, MOST_LISTED); i++) {
        g_ptr_array_add(warning.names, g_strdup_printf(_("Entry %u"), g_array_index(numbers, guint, i)));
        g_ptr_array_add(warning.gists, word_gist(context, g_array_index(numbers, guint, i)));
    }
    if (later > MOST_LISTED) {
        g_ptr_array_add(warning.names, g_strdup(""));
        g_ptr_array_add(warning.gists, g_strdup("…"));
    }
    return warning;
}

void adj_mend_warning_clear(AdjMendWarning *warning)
{
    g_free(warning->obstacle);
    g_free(warning->heading);
    g_free(warning->body);
    g_ptr_array_unref(warning->names);
    g_ptr_array_unref(warning->gists);
}
