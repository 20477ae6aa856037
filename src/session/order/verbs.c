#include "session/order/verbs.h"

#include "engine/system.h"
#include "model/text.h"

GArray *adj_verbs_prominent(AdjPending *pending)
{
    const AdjOrder *order = adj_pending_get_order(pending);
    g_autoptr(GPtrArray) procedures = adj_system_procedures(adj_pending_get_context(pending));
    GArray *verbs = g_array_new(FALSE, FALSE, sizeof(AdjVerb));

    for (guint i = 0; i < procedures->len; i++) {
        const AdjProcedure *procedure = g_ptr_array_index(procedures, i);

        if (!procedure->prominent)
            continue;

        AdjVerb verb = {procedure->verb, adj_translate(procedure->label), adj_translate(procedure->help),
                        .is_pending = order != NULL && order->procedure == procedure};

        g_array_append_val(verbs, verb);
    }
    return verbs;
}

gboolean adj_verbs_other_is_pending(AdjPending *pending)
{
    const AdjOrder *order = adj_pending_get_order(pending);

    return order != NULL && !order->procedure->prominent;
}

static gboolean matches(const AdjProcedure *procedure, const char *folded)
{
    if (folded[0] == '\0')
        return !procedure->prominent && procedure->purpose != ADJ_FOR_ROSTER;

    g_autofree char *label = adj_text_fold(adj_translate(procedure->label));

    return strstr(label, folded) != NULL || strstr(procedure->verb, folded) != NULL;
}

GArray *adj_verbs_search(const AdjContext *context, const char *text)
{
    g_autoptr(GPtrArray) procedures = adj_system_procedures(context);
    g_autofree char *folded = adj_text_fold(text);
    GArray *verbs = g_array_new(FALSE, FALSE, sizeof(AdjValue));

    for (guint i = 0; i < procedures->len; i++) {
        const AdjProcedure *procedure = g_ptr_array_index(procedures, i);
        AdjValue verb = adj_word(procedure->verb);

        if (matches(procedure, folded))
            g_array_append_val(verbs, verb);
    }
    return verbs;
}

AdjChooserRow adj_verbs_describe(const AdjContext *context, const char *verb)
{
    const AdjProcedure *procedure = adj_system_procedure(context->system, verb);

    return (AdjChooserRow){.title = g_strdup(adj_translate(procedure->label)),
                           .detail = g_strdup(procedure->verb)};
}

void adj_verbs_start(AdjPending *pending, const char *verb)
{
    g_autofree char *line = g_strconcat(verb, " ", NULL);

    adj_pending_start(pending, line);
}
