#include "session/order/blank.h"

#include "engine/order/edit.h"
#include "engine/order/fields.h"
#include "engine/wording.h"
#include "model/text.h"

static const AdjRecord *first_named(const AdjContext *context, const AdjOrder *order)
{
    const GArray *named = order->slots[0].named;

    return named->len > 0 ? adj_state_get(context->state, g_array_index(named, AdjNamed, 0).key) : NULL;
}

static const char *cell_label(const AdjContext *context, const AdjCell *cell)
{
    g_autofree char *label = adj_word_value(context, adj_cell_term(cell));

    return adj_intern(label);
}

gboolean adj_blank_find(const AdjContext *context, const AdjOrder *order, const char *name, AdjKey subject,
                        AdjBlank *place)
{
    *place = (AdjBlank){.slot = -1, .subject = subject};
    if (order->procedure->tail == ADJ_TAIL_CELLS) {
        const AdjCell *cell = adj_charts_find_cell(context->charts, name);

        if (cell != NULL)
            place->field = (AdjField){cell->id, cell_label(context, cell), .type = ADJ_TYPE_TEXT};
        return cell != NULL;
    }

    const AdjField *field = adj_order_field(context, order, name);

    if (field != NULL)
        place->field = *field;
    return field != NULL;
}

static void add_if_matching(GArray *found, const char *id, const char *label, GStrv words)
{
    g_autofree char *folded = adj_text_fold(label);
    AdjValue name = adj_word(id);

    for (char **word = words; *word != NULL; word++) {
        if (strstr(folded, *word) == NULL && strstr(id, *word) == NULL)
            return;
    }
    g_array_append_val(found, name);
}

static void search_cells(const AdjContext *context, GStrv words, GArray *found)
{
    g_autoptr(GPtrArray) cells = adj_charts_all_cells(context->charts);

    for (guint i = 0; i < cells->len; i++) {
        const AdjCell *cell = g_ptr_array_index(cells, i);

        add_if_matching(found, cell->id, cell_label(context, cell), words);
    }
}

/* `first` is the first field to consider. */
static void search_fields(const AdjContext *context, const AdjRecord *record, guint first, GStrv words,
                          GArray *found)
{
    for (guint i = first; i < adj_kind_n_fields(record->kind); i++) {
        const AdjField *field = adj_kind_field(record->kind, i);

        if (adj_field_is_shown(context, record, i))
            add_if_matching(found, field->id, adj_translate(field->label), words);
    }
}

static void search_names(const AdjContext *context, const AdjOrder *order, GStrv words, GArray *found)
{
    g_autoptr(GPtrArray) names = adj_order_names(context, order);

    for (guint i = 0; i < names->len; i++) {
        const AdjField *field = adj_order_field(context, order, g_ptr_array_index(names, i));

        if (field->needs == NULL || adj_charts_is_on(context->charts, field->needs))
            add_if_matching(found, field->id, adj_translate(field->label), words);
    }
}

GArray *adj_blank_search(const AdjContext *context, const AdjOrder *order, const char *text)
{
    GArray *found = g_array_new(FALSE, FALSE, sizeof(AdjValue));
    g_autofree char *folded = adj_text_fold(text);
    g_auto(GStrv) words = g_strsplit(folded, " ", -1);
    const AdjRecord *record = first_named(context, order);

    if (order->procedure->tail == ADJ_TAIL_CELLS)
        search_cells(context, words, found);
    if (order->procedure->tail == ADJ_TAIL_NEW_UNIT)
        search_names(context, order, words, found);
    if (order->procedure->tail != ADJ_TAIL_FIELDS || record == NULL)
        return found;
    search_fields(context, record, 0, words, found);
    if ((record->who & ADJ_WHO_FORMATION) != 0) {
        g_autoptr(GPtrArray) troops = adj_army_members(context->state, record, ADJ_WHO_TROOPS);

        /* A name, a parent and a label are each unit's own. */
        if (troops->len > 0)
            search_fields(context, g_ptr_array_index(troops, 0), ADJ_UNIT_LABEL + 1, words, found);
    }
    return found;
}

const char *adj_blank_text(const AdjBlank *place, const AdjOrder *order)
{
    if (place->slot >= 0)
        return order->slots[place->slot].text;

    const AdjGivenValue *given = adj_order_value(order, place->field.id, place->subject);

    return given != NULL ? given->text : NULL;
}

AdjValue adj_blank_value(const AdjBlank *place, const AdjOrder *order)
{
    if (place->slot >= 0)
        return order->slots[place->slot].value;

    const AdjGivenValue *given = adj_order_value(order, place->field.id, place->subject);

    return given != NULL ? given->value : ADJ_NONE;
}

AdjValue adj_blank_standing(const AdjBlank *place, const AdjContext *context, const AdjRuling *ruling)
{
    const AdjRecord *record = first_named(context, ruling->order);
    AdjTail tail = ruling->order->procedure->tail;
    guint index;

    if (place->slot >= 0 || tail == ADJ_TAIL_NEW_UNIT)
        return ADJ_NONE;
    if (tail == ADJ_TAIL_SITUATION)
        return adj_ruling_quantity(ruling, place->field.id, place->subject);
    if (tail == ADJ_TAIL_CELLS) {
        const AdjCell *cell = adj_charts_find_cell(context->charts, place->field.id);

        return cell != NULL ? cell->value : ADJ_NONE;
    }
    if (record != NULL && adj_kind_find_field(record->kind, place->field.id, &index))
        return adj_field_value(record, index);
    return ADJ_NONE;
}

const AdjRecord *adj_blank_record(const AdjBlank *place, const AdjContext *context, const AdjRuling *ruling)
{
    const AdjRecord *record = first_named(context, ruling->order);

    if (place->slot < 0 && ruling->order->procedure->tail == ADJ_TAIL_SITUATION)
        return NULL;
    return record != NULL && (record->who & ADJ_WHO_FORMATION) == 0 ? record : NULL;
}

void adj_blank_put(const AdjBlank *place, AdjPending *pending, const char *text)
{
    const AdjContext *context = adj_pending_get_context(pending);
    const AdjOrder *order = adj_pending_get_order(pending);

    if (order == NULL)
        return;
    adj_pending_rewrite(pending,
                        place->slot >= 0
                            ? adj_order_with_slot(context, order, (guint) place->slot, text)
                            : adj_order_with_value(context, order, place->field.id, place->subject, text));
}
