#include "session/order/control.h"

#include <glib/gi18n-lib.h>

#include "engine/order/edit.h"
#include "engine/order/fields.h"
#include "engine/wording.h"

static AdjValue given(const AdjBlank *place, AdjPending *pending)
{
    return adj_blank_value(place, adj_pending_get_order(pending));
}

static AdjValue standing(const AdjBlank *place, AdjPending *pending)
{
    return adj_blank_standing(place, adj_pending_get_context(pending), adj_pending_get_ruling(pending));
}

AdjControlKind adj_control_kind(const AdjBlank *place)
{
    switch (place->field.type) {
    case ADJ_TYPE_WHO:
        return ADJ_CONTROL_UNITS;
    case ADJ_TYPE_FLAG:
        return ADJ_CONTROL_CHOICES;
    case ADJ_TYPE_WORD:
        return (place->field.flags & ADJ_FIELD_LIST) != 0 ? ADJ_CONTROL_TEXT : ADJ_CONTROL_CHOICES;
    case ADJ_TYPE_TEXT:
    case ADJ_TYPE_TALLY:
    case ADJ_TYPE_COUNTS:
    case ADJ_TYPE_MARKS:
        return ADJ_CONTROL_TEXT;
    case ADJ_TYPE_INTEGER:
    case ADJ_TYPE_TURN:
        return ADJ_CONTROL_COUNT;
    default:
        return ADJ_CONTROL_NUMBER;
    }
}

char *adj_control_label(const AdjBlank *place, const AdjContext *context)
{
    const char *label = adj_translate(place->field.label);

    if (place->subject == ADJ_NO_KEY)
        return g_strdup(label);

    g_autofree char *subject = adj_word_value(context, adj_key(place->subject));

    /* Translators: a figure and whose it is, as in "Losses, 6th North Carolina". */
    return g_strdup_printf(C_("figure, unit", "%s, %s"), label, subject);
}

gboolean adj_control_is_wanted(const AdjBlank *place, AdjPending *pending)
{
    return place->slot >= 0 && place->slot == adj_pending_get_ruling(pending)->empty_slot;
}

char *adj_control_text(const AdjBlank *place, AdjPending *pending)
{
    AdjValue value = given(place, pending);
    const char *text = adj_blank_text(place, adj_pending_get_order(pending));
    AdjMeasure measure = adj_measure_shown(adj_pending_get_context(pending)->charts->measure);

    if (measure == ADJ_CENTIMETRES && value.type == ADJ_VALUE_DISTANCE)
        return adj_length_display(adj_value_number(value), measure);
    if (value.type == ADJ_VALUE_TEXT)
        text = adj_value_text(value);
    return g_strdup(text != NULL ? text : "");
}

char *adj_control_hint(const AdjBlank *place, AdjPending *pending)
{
    AdjValue value = standing(place, pending);

    return value.type != ADJ_VALUE_NONE ? adj_word_value(adj_pending_get_context(pending), value)
                                        : g_strdup("");
}

/* A named value ends at a space, but most slots of text take the rest of the line as it stands. */
static gboolean needs_quotes(const AdjBlank *place, AdjPending *pending)
{
    return place->slot < 0 || place->field.type == ADJ_TYPE_TALLY ||
           adj_slot_is_quoted(adj_pending_get_order(pending)->procedure, &place->field);
}

void adj_control_type(const AdjBlank *place, AdjPending *pending, const char *typed)
{
    g_autofree char *text =
        g_strstrip(adj_field_as_typed(adj_pending_get_context(pending), &place->field, typed));
    g_autofree char *written =
        text[0] != '\0' && needs_quotes(place, pending) ? adj_order_quote(text) : g_strdup(text);

    adj_blank_put(place, pending, written);
}

/* Enter in an overrule only ends the correction: the dice may not have been thrown yet. */
void adj_control_enter(const AdjBlank *place, AdjPending *pending)
{
    const AdjOrder *order = adj_pending_get_order(pending);

    if (adj_pending_is_at_prompt(pending) ||
        (place->slot < 0 && order != NULL && order->procedure->tail == ADJ_TAIL_SITUATION))
        adj_pending_want_keys(pending);
    else
        adj_pending_submit(pending);
}

void adj_control_step(const AdjBlank *place, AdjPending *pending, int by)
{
    const AdjField *field = &place->field;
    AdjValue value = given(place, pending);
    int number = adj_value_int(value.type != ADJ_VALUE_NONE ? value : standing(place, pending));

    if (number > G_MININT && number < G_MAXINT)
        number += by;
    if (field->min != 0 || field->max != 0)
        number = CLAMP(number, field->min, field->max);

    g_autofree char *text = g_strdup_printf("%d", number);

    adj_blank_put(place, pending, text);
}

GArray *adj_control_choices(const AdjBlank *place, AdjPending *pending)
{
    const AdjContext *context = adj_pending_get_context(pending);

    return adj_field_choices(context, &place->field,
                             adj_blank_record(place, context, adj_pending_get_ruling(pending)));
}

gboolean adj_control_is_chosen(const AdjBlank *place, AdjPending *pending, const char *id)
{
    AdjValue chosen = given(place, pending);
    AdjValue value;

    return chosen.type != ADJ_VALUE_NONE &&
           adj_field_parse(adj_pending_get_context(pending), &place->field, id, &value, NULL) &&
           adj_value_equal(value, chosen);
}

void adj_control_choose(const AdjBlank *place, AdjPending *pending, const char *id)
{
    adj_blank_put(place, pending, adj_control_is_chosen(place, pending, id) ? NULL : id);
}
