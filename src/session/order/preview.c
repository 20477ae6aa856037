#include "session/order/preview.h"

#include <glib/gi18n-lib.h>

#include "engine/wording.h"
#include "model/text.h"

enum { PROBLEM_CHARACTERS = 800 };

AdjPreview adj_preview_describe(AdjPending *pending)
{
    const AdjContext *context = adj_pending_get_context(pending);
    const AdjRuling *ruling = adj_pending_get_ruling(pending);
    const AdjProcedure *procedure = ruling->order->procedure;
    AdjPreview preview = {.warnings = adj_word_messages(context, ruling->entry->warnings)};

    if (!procedure->prominent)
        preview.title = adj_translate(procedure->label);
    if (ruling->entry->lines->len == 0)
        preview.help = adj_translate(procedure->help);
    if (ruling->status == ADJ_RULING_READY)
        preview.outcome = adj_word_gist(context, ruling->entry->summary);
    return preview;
}

void adj_preview_clear(AdjPreview *preview)
{
    g_free(preview->warnings);
    g_free(preview->outcome);
}

/* It may quote a word of any length, which is still to be seen on the line. */
char *adj_preview_problem(AdjPending *pending)
{
    const char *problem = adj_pending_get_problem(pending);

    return problem != NULL ? adj_text_abridge(problem, PROBLEM_CHARACTERS) : NULL;
}

AdjGo adj_go_describe(AdjPending *pending)
{
    const AdjRuling *ruling = adj_pending_get_ruling(pending);

    if (ruling->status == ADJ_RULING_FORBIDDEN)
        return (AdjGo){ADJ_GO_INSISTS, _("Do It Anyway"), TRUE};
    if (adj_pending_is_at_prompt(pending) && adj_pending_get_typed(pending)[0] != '\0')
        return (AdjGo){ADJ_GO_SUBMITS, C_("a roll", "Enter"), TRUE};
    if (ruling->status == ADJ_RULING_WAITING && ruling->prompt->quantity == NULL)
        return (AdjGo){ADJ_GO_ROLLS, _("Roll for Me"), TRUE};
    return (AdjGo){ADJ_GO_SUBMITS, _("Carry Out"), ruling->status == ADJ_RULING_READY};
}

void adj_go_press(AdjPending *pending)
{
    if (adj_pending_get_ruling(pending) == NULL)
        return;
    switch (adj_go_describe(pending).action) {
    case ADJ_GO_SUBMITS:
        adj_pending_submit(pending);
        break;
    case ADJ_GO_ROLLS:
        adj_pending_answer(pending, "");
        break;
    case ADJ_GO_INSISTS:
        adj_pending_insist(pending);
        break;
    }
}
