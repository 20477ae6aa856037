#include "session/order/form.h"

#include "engine/wording.h"

GArray *adj_form_slots(const AdjProcedure *procedure)
{
    GArray *blanks = g_array_new(FALSE, FALSE, sizeof(AdjBlank));

    for (guint slot = 0; slot < adj_procedure_n_slots(procedure); slot++) {
        AdjBlank place = {procedure->slots[slot].field, (int) slot, ADJ_NO_KEY};

        g_array_append_val(blanks, place);
    }
    return blanks;
}

static void add_named(GArray *blanks, AdjPending *pending, const char *name, AdjKey subject)
{
    AdjBlank place;

    if (adj_blank_find(adj_pending_get_context(pending), adj_pending_get_order(pending), name, subject,
                       &place))
        g_array_append_val(blanks, place);
}

GArray *adj_form_values(AdjPending *pending)
{
    const GArray *values = adj_pending_get_order(pending)->values;
    GArray *blanks = g_array_new(FALSE, FALSE, sizeof(AdjBlank));

    for (guint i = 0; i < values->len; i++) {
        const AdjGivenValue *given = &g_array_index(values, AdjGivenValue, i);

        add_named(blanks, pending, given->name, given->subject);
    }
    return blanks;
}

GArray *adj_form_inputs_with(AdjPending *pending, const char *name)
{
    const AdjProcedure *procedure = adj_pending_get_order(pending)->procedure;
    const AdjField *chosen = adj_procedure_input(procedure, name);
    GArray *blanks = g_array_new(FALSE, FALSE, sizeof(AdjBlank));

    if (chosen == NULL)
        return blanks;
    for (const AdjField *input = procedure->inputs; input->id != NULL; input++) {
        if (g_strcmp0(input->needs, chosen->needs) == 0 && (input->flags & ADJ_FIELD_HIDDEN) == 0)
            add_named(blanks, pending, input->id, ADJ_NO_KEY);
    }
    return blanks;
}

gboolean adj_form_find(AdjPending *pending, const char *name, AdjKey subject, AdjBlank *place)
{
    const AdjOrder *order = adj_pending_get_order(pending);
    const AdjQuantity *quantity = adj_procedure_quantity(order->procedure, name);

    /* The bare name is the shorter way to say the same. */
    if (quantity != NULL && adj_order_value(order, name, subject) == NULL &&
        (!quantity->each || subject == adj_pending_get_ruling(pending)->principal))
        subject = ADJ_NO_KEY;
    return adj_blank_find(adj_pending_get_context(pending), order, name, subject, place);
}

AdjAdding adj_form_adding(const AdjOrder *order)
{
    if (order->procedure->tail == ADJ_TAIL_SITUATION)
        return ADJ_ADDS_NOTHING;
    if (order->procedure->tail == ADJ_TAIL_FIELDS && order->slots[0].named->len == 0)
        return ADJ_ADDS_ONCE_NAMED;
    return ADJ_ADDS_NOW;
}

AdjChooserRow adj_form_describe_name(AdjPending *pending, const char *name)
{
    const AdjContext *context = adj_pending_get_context(pending);
    const AdjOrder *order = adj_pending_get_order(pending);
    AdjBlank place;

    if (order == NULL || !adj_blank_find(context, order, name, ADJ_NO_KEY, &place))
        return (AdjChooserRow){.title = g_strdup("")};

    AdjValue standing = adj_blank_standing(&place, context, adj_pending_get_ruling(pending));

    return (AdjChooserRow){.title = g_strdup(adj_translate(place.field.label)),
                           .detail =
                               standing.type != ADJ_VALUE_NONE ? adj_word_value(context, standing) : NULL};
}
