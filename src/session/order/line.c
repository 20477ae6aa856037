#include "session/order/line.h"

#include <glib/gi18n-lib.h>

#include "engine/wording.h"
#include "session/order/answer.h"
#include "session/order/question.h"

enum { MOST_SUGGESTIONS = 6 };

const char *adj_order_line_hint(AdjPending *pending)
{
    const AdjRuling *ruling = adj_pending_get_ruling(pending);

    if (ruling == NULL && adj_game_set_aside(adj_pending_get_game(pending))->len > 0)
        return _("Ctrl and its number takes up an order that is set aside");
    if (ruling == NULL)
        return _("Tab completes a word  ·  Up recalls an earlier order");
    if (!adj_pending_is_at_prompt(pending))
        return _("Enter gives the order  ·  Escape abandons it  ·  Ctrl+D sets it aside");
    if (adj_pending_is_follow_on(pending))
        return _("Ctrl+R lets the app roll the rest  ·  Escape leaves these rolls on Due");
    if (ruling->asked->len > 1)
        return _(
            "Type the rolls in order, with spaces  ·  ? lets the app roll one, and Ctrl+R all the rest  ·  "
            "Escape abandons the order");
    if (ruling->prompt != NULL && ruling->prompt->quantity == NULL)
        return _("Enter alone lets the app roll, and Ctrl+R all the rest  ·  Backspace goes back  ·  "
                 "Escape abandons the order  ·  Ctrl+D sets it aside");
    return _("Backspace goes back  ·  Escape abandons the order  ·  Ctrl+D sets it aside");
}

char *adj_order_line_placeholder(AdjPending *pending)
{
    const AdjRuling *ruling = adj_pending_get_ruling(pending);

    if (!adj_pending_is_at_prompt(pending))
        return g_strdup(_("Type an order"));
    if (ruling->prompt == NULL)
        return g_strdup(_("Press Enter to carry it out"));
    return adj_question_as_placeholder(adj_pending_get_context(pending), ruling);
}

char *adj_order_line_news(AdjPending *pending)
{
    const AdjContext *context = adj_pending_get_context(pending);
    guint cursor = adj_history_cursor(context->history);
    const char *problem = adj_pending_get_problem(pending);

    if (problem != NULL)
        return g_strdup(problem);
    if (adj_pending_is_at_prompt(pending))
        return adj_order_line_placeholder(pending);
    if (adj_pending_get_line(pending)[0] == '\0' && cursor > 0 && adj_pending_get_travel(pending) >= 0)
        return adj_word_gist(context, adj_history_entry(context->history, cursor - 1)->summary);
    return g_strdup("");
}

AdjCompletion *adj_order_line_complete(AdjPending *pending, guint cursor)
{
    const AdjContext *context = adj_pending_get_context(pending);
    const char *typed = adj_pending_get_typed(pending);

    if (typed[strspn(typed, " \t")] == '\0')
        return NULL;
    if (!adj_pending_is_at_prompt(pending))
        return adj_complete(context, typed, cursor, MOST_SUGGESTIONS);
    /* A refused answer is about to be typed over. */
    if (adj_pending_get_problem(pending) != NULL)
        return NULL;
    return adj_answer_complete(context, adj_pending_get_ruling(pending), typed, cursor, MOST_SUGGESTIONS);
}

guint adj_order_line_accept(AdjPending *pending, const AdjCompletion *completion, guint index, guint cursor)
{
    const AdjSuggestion *suggestion = g_ptr_array_index(completion->suggestions, index);
    const char *typed = adj_pending_get_typed(pending);
    const char *rest = typed + cursor;
    const char *space = g_str_has_suffix(suggestion->text, "=") ? "" : " ";
    g_autofree char *head =
        g_strdup_printf("%.*s%s%s", (int) completion->start, typed, suggestion->text, space);

    /* The rest of the word that the cursor is in goes too. */
    if (cursor > completion->start)
        rest += strcspn(rest, " ");

    g_autofree char *text = g_strconcat(head, rest + strspn(rest, " "), NULL);

    adj_pending_set_typed(pending, text);
    return (guint) strlen(head);
}
