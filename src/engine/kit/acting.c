#include "engine/kit/acting.h"

#include "engine/kit/memory.h"
#include "engine/order/parse.h"
#include "engine/system.h"

static AdjPart part_of(const AdjContext *context, const AdjRecord *record)
{
    if (adj_record_flag(adj_state_game(context->state), ADJ_GAME_OVER))
        return (AdjPart){0};
    return context->system->part_in_phase(context, adj_army_side(context->state, record));
}

AdjActivity adj_element_activity(const AdjContext *context, const AdjRecord *element, const AdjRecord *acting)
{
    if (element == acting)
        return ADJ_IS_ACTING;

    AdjWho arms = part_of(context, element).arms;
    if (!arms)
        return ADJ_HAS_NO_TURN;

    g_autoptr(GPtrArray) troops = adj_element_troops(context, element);
    gboolean has_turn = FALSE;
    gboolean is_busy = FALSE;
    for (guint i = 0; i < troops->len; i++) {
        const AdjRecord *unit = adj_records_get(troops, i);
        has_turn |= (unit->who & arms) && adj_unit_is_present(context->state, unit);
        is_busy |= adj_did_this_phase(unit, ADJ_DEED_BUSY);
    }
    if (!has_turn)
        return ADJ_HAS_NO_TURN;

    /* Rules that keep the acting element mark each one themselves, and there a defender is busy too. */
    if (adj_record_flag(element, adj_acted_field(element)) || (is_busy && !context->system->acting_field))
        return ADJ_HAS_ACTED;
    return ADJ_YET_TO_ACT;
}

/* The element whose action an entry was, unless it was out of its side's phase and so a reaction. */
static const AdjRecord *actor_of(const AdjContext *context, const AdjEntry *entry)
{
    g_autofree char *verb = g_strndup(entry->order, strcspn(entry->order, " "));
    const AdjProcedure *procedure = adj_system_procedure(context->system, verb);
    if (!procedure || !procedure->is_action)
        return NULL;

    g_autoptr(AdjOrder) order = adj_order_parse(context, entry->order);
    AdjValue named = order->slots[adj_procedure_slot_for(procedure, ADJ_ROLE_ACTOR)].value;
    const AdjRecord *actor = adj_list_length(named) > 0
                                 ? adj_state_get(context->state, adj_value_key(adj_list_item(named, 0)))
                                 : NULL;
    if (!actor || !(actor->who & (ADJ_WHO_TROOPS | ADJ_WHO_FORMATION)))
        return NULL;
    const AdjRecord *element = adj_element_of(context, actor);
    return adj_element_activity(context, element, NULL) == ADJ_HAS_ACTED ? element : NULL;
}

/* Where no rule rests on it, it is read from the log. Were it in the state, every action would rest on the
 * one before, and none could be mended alone. */
static const AdjRecord *last_to_act(const AdjContext *context)
{
    const AdjRecord *game = adj_state_game(context->state);
    const AdjRecord *element = NULL;
    for (guint number = adj_history_cursor(context->history); !element && number > 0; number--) {
        const AdjEntry *entry = adj_history_entry(context->history, number - 1);
        if (entry->turn != adj_record_int(game, ADJ_GAME_TURN) ||
            !adj_record_is(game, ADJ_GAME_PHASE, entry->phase))
            break;
        if (entry->procedure != ADJ_USER && adj_history_stands(context->history, number - 1))
            element = actor_of(context, entry);
    }
    return element;
}

const AdjRecord *adj_acting_element(const AdjContext *context)
{
    guint field = context->system->acting_field;
    if (field)
        return adj_state_get(context->state, adj_record_key(adj_state_game(context->state), field));
    return context->history && adj_phase_has_turns(context) ? last_to_act(context) : NULL;
}

static gboolean has_yet_to_act(const AdjContext *context, const AdjRecord *element)
{
    return adj_element_activity(context, element, NULL) == ADJ_YET_TO_ACT;
}

static const AdjRecord *next_among(const AdjContext *context, const GPtrArray *sides, guint start,
                                   gboolean waits)
{
    const AdjRecord *next = NULL;
    for (guint i = 0; !next && i < sides->len; i++) {
        const AdjRecord *side = adj_records_get(sides, (start + i) % sides->len);
        AdjPart part = part_of(context, side);
        if (part.arms && part.waits == waits)
            next = adj_element_find(context, side, has_yet_to_act);
    }
    return next;
}

const AdjRecord *adj_next_element(const AdjContext *context, const AdjRecord *acting)
{
    g_autoptr(GPtrArray) sides = adj_sides_in_turn(context->state);
    guint start = 0;
    if (acting && g_ptr_array_find(sides, adj_army_side(context->state, acting), &start))
        start++;

    /* Once a side that waits has begun, the others have let their turn go by. */
    gboolean wait_is_over = acting && part_of(context, acting).waits;
    const AdjRecord *next = wait_is_over ? NULL : next_among(context, sides, start, FALSE);
    return next ? next : next_among(context, sides, start, TRUE);
}

gboolean adj_phase_has_turns(const AdjContext *context)
{
    for (const AdjRecord *side = NULL; (side = adj_state_next(context->state, side, ADJ_WHO_SIDE));)
        if (part_of(context, side).arms)
            return TRUE;
    return FALSE;
}
