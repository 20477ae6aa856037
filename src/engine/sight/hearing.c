#include "engine/sight/hearing.h"

#include "engine/orders/orders.h"
#include "engine/phrases.h"
#include "engine/system.h"

static const AdjSecret engine_secrets[] = {
    /* Ammunition */
    {&adj_say_out_of_ammunition, .secrecy = ADJ_SECRET},
    {&adj_say_resupplied, .secrecy = ADJ_SECRET},
    /* A move may be longer for a leader's rating. */
    {&adj_say_may_move, .secrecy = ADJ_SECRET},
    /* These count the units that are still to come. */
    {&adj_say_side_losses, .secrecy = ADJ_SECRET},
    {&adj_say_side_units_lost, .secrecy = ADJ_SECRET},

    {&adj_say_fire_step, .secrecy = ADJ_OWN_STEP},
    {&adj_say_morale_step, .secrecy = ADJ_OWN_STEP},
    {&adj_say_rally_step, .secrecy = ADJ_OWN_STEP},
    {&adj_say_reach_step, .secrecy = ADJ_OWN_STEP},
    {&adj_say_move_step, .secrecy = ADJ_OWN_STEP},
    {&adj_say_leader_step, .secrecy = ADJ_OWN_STEP},

    /* A book's tables */
    {&adj_say_orders_become, .secrecy = ADJ_SECRET},
    {&adj_say_table_step, .secrecy = ADJ_OWN_STEP},
    {&adj_say_table_of_step, .secrecy = ADJ_INNER_STEP},
    {&adj_say_table_within_step, .secrecy = ADJ_INNER_STEP},
    {0},
};

static const AdjSecret *find_in(const AdjSecret *secrets, const AdjPhrase *phrase)
{
    for (; secrets != NULL && secrets->phrase != NULL; secrets++)
        if (secrets->phrase == phrase)
            return secrets;
    return NULL;
}

static const AdjSecret *declaration_of(const AdjHearer *hearer, const AdjPhrase *phrase)
{
    const AdjSecret *own = find_in(hearer->context->system->secrets, phrase);

    return own != NULL ? own : find_in(engine_secrets, phrase);
}

static gboolean names_someone(AdjValue value)
{
    return adj_list_length(value) > 0 && adj_list_item(value, 0).type == ADJ_VALUE_KEY;
}

typedef gboolean (*Question)(const AdjState *state, AdjSeat seat, const AdjRecord *record);

/* Nobody can say whose a record was once it is off the roster. */
static gboolean holds_of(const AdjHearer *hearer, Question question, AdjValue item)
{
    const AdjState *state = hearer->context->state;
    const AdjRecord *record = adj_state_get(state, adj_value_key(item));

    if (item.type != ADJ_VALUE_KEY || adj_seat_sees_all(state, hearer->seat))
        return TRUE;
    return record != NULL && question(state, hearer->seat, record);
}

static gboolean holds_of_all(const AdjHearer *hearer, Question question, AdjValue value)
{
    for (guint i = 0; i < adj_list_length(value); i++)
        if (!holds_of(hearer, question, adj_list_item(value, i)))
            return FALSE;
    return TRUE;
}

gboolean adj_hearer_knows(const AdjHearer *hearer, AdjValue value)
{
    return holds_of_all(hearer, adj_seat_knows, value);
}

AdjValue adj_hearer_value(const AdjHearer *hearer, AdjValue value)
{
    if (holds_of_all(hearer, adj_seat_sees, value))
        return value;

    g_autoptr(GArray) seen = adj_list_begin();
    for (guint i = 0; i < adj_list_length(value); i++)
        if (holds_of(hearer, adj_seat_sees, adj_list_item(value, i)))
            adj_list_add(seen, adj_list_item(value, i));
    return adj_list_end(seen);
}

AdjValue adj_hearer_field(const AdjHearer *hearer, const AdjRecord *record, guint field, AdjValue value)
{
    return adj_hearer_value(hearer,
                            adj_seat_sees_of(hearer->context->state, hearer->seat, record, field, value));
}

/* A secret that names nobody could be anybody's. */
static gboolean is_own_secret(const AdjHearer *hearer, const AdjMessage *message)
{
    gboolean has_an_owner = FALSE;

    for (guint i = 0; i < ADJ_MESSAGE_MAX_ARGS; i++) {
        if (!adj_hearer_knows(hearer, message->args[i]))
            return FALSE;
        has_an_owner |= names_someone(message->args[i]);
    }
    return has_an_owner;
}

AdjMessage adj_hearer_message(const AdjHearer *hearer, const AdjMessage *message)
{
    const AdjSecret *declared = declaration_of(hearer, message->phrase);
    AdjMessage heard = *message;

    if (adj_seat_sees_all(hearer->context->state, hearer->seat))
        return heard;
    if (declared != NULL && declared->secrecy == ADJ_SECRET && !is_own_secret(hearer, message))
        heard.phrase = declared->instead;
    for (guint i = 0; i < ADJ_MESSAGE_MAX_ARGS; i++) {
        heard.args[i] = adj_hearer_value(hearer, message->args[i]);
        if (names_someone(message->args[i]) && !names_someone(heard.args[i]))
            return ADJ_NO_MESSAGE;
    }
    return heard.phrase != NULL ? heard : ADJ_NO_MESSAGE;
}

gboolean adj_hearer_reads_step(const AdjHearer *hearer, const AdjLine *heading, gboolean read_last)
{
    const AdjSecret *declared = declaration_of(hearer, heading->label.phrase);
    AdjMessage heard = adj_hearer_message(hearer, &heading->label);
    AdjValue whose = heading->label.args[0];

    if (declared == NULL || !adj_message_equal(&heard, &heading->label))
        return FALSE;
    if (declared->secrecy == ADJ_SAME_STEP)
        return read_last;
    if (declared->secrecy == ADJ_INNER_STEP)
        return read_last && adj_hearer_knows(hearer, whose);
    return declared->secrecy == ADJ_OWN_STEP && names_someone(whose) && adj_hearer_knows(hearer, whose);
}

gboolean adj_hearer_is_inner_step(const AdjHearer *hearer, const AdjLine *heading)
{
    const AdjSecret *declared = declaration_of(hearer, heading->label.phrase);

    return declared != NULL && declared->secrecy == ADJ_INNER_STEP;
}

gboolean adj_duty_is_seen(const AdjContext *context, const char *verb, const AdjMessage *text)
{
    if (adj_seat_sees_all(context->state, context->seat))
        return TRUE;

    const AdjProcedure *procedure = verb != NULL ? adj_system_procedure(context->system, verb) : NULL;
    /* Only the umpire can tell whether a side has anything left to fight with. */
    if (procedure == &adj_end_procedure)
        return text->phrase == &adj_say_due_last_turn;
    return (procedure != NULL && procedure->is_public) ||
           is_own_secret(&(AdjHearer){context, context->seat}, text);
}

gboolean adj_seat_sees_order(const AdjContext *context, AdjSeat seat, const AdjProcedure *procedure)
{
    return procedure->is_public ||
           (procedure->purpose == ADJ_FOR_PLAY && adj_seat_sees_all(context->state, seat));
}
