#include "session/order/working-tip.h"

#include <glib/gi18n-lib.h>

#include "engine/wording.h"

static char *word_remedy(const AdjLine *line, gboolean can_overrule)
{
    if (line->cell != NULL)
        return g_strdup(line->source == ADJ_STAND_IN ? _("Click to correct or confirm it for good.")
                                                     : _("Click to correct it for good."));
    if (can_overrule)
        return g_strdup(_("Click to overrule it for this order."));
    if (line->kind == ADJ_LINE_QUANTITY && line->source == ADJ_STAND_IN)
        return g_strdup(_("To overrule it, click it while the order is pending."));
    return NULL;
}

/* Whether it is a figure that is ours only for its procedure's sake: no line that makes it reads a chart. */
static gboolean is_our_step(const GArray *lines, guint index)
{
    const AdjLine *line = &g_array_index(lines, AdjLine, index);

    if (line->kind != ADJ_LINE_QUANTITY || line->source != ADJ_STAND_IN || line->cell != NULL)
        return FALSE;
    while (index > 0) {
        line = &g_array_index(lines, AdjLine, --index);
        if (line->kind == ADJ_LINE_HEADING || line->kind == ADJ_LINE_QUANTITY)
            break;
        if (line->cell != NULL)
            return FALSE;
    }
    return TRUE;
}

char *adj_working_tip(const AdjContext *context, const GArray *lines, guint index, gboolean can_overrule)
{
    const AdjLine *line = &g_array_index(lines, AdjLine, index);
    g_autofree char *source = is_our_step(lines, index)
                                  ? g_strdup(_("This step is Adjutant’s own, not the book’s."))
                                  : adj_word_line_source(context, line);
    g_autofree char *remedy = word_remedy(line, can_overrule);

    return g_strjoin("\n", source, remedy, NULL);
}
