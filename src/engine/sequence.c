#include "engine/sequence.h"

#include "model/clock.h"

enum { MINUTES_THAT_COUNT_AS_PAST = 6 * 60 };

const AdjHeading *adj_sequence_phase(const AdjContext *context)
{
    const AdjChart *phases = adj_charts_get(context->charts, "phases");
    const AdjHeading *phase =
        adj_chart_row(phases, adj_record_text(adj_state_game(context->state), ADJ_GAME_PHASE));
    return phase ? phase : adj_chart_next_row(phases, NULL);
}

const AdjRecord *adj_sequence_side(const AdjContext *context, const AdjHeading *phase)
{
    const AdjRecord *first =
        adj_state_get(context->state, adj_record_key(adj_state_game(context->state), ADJ_GAME_FIRST));
    const AdjCell *whose = adj_row_cell(phase, "side");
    if (!adj_cell_is(whose, "second"))
        return adj_cell_is(whose, "first") ? first : NULL;
    const AdjRecord *side = adj_state_next(context->state, NULL, ADJ_WHO_SIDE);
    return side && side == first ? adj_state_next(context->state, side, ADJ_WHO_SIDE) : side;
}

/* With more than two sides, all but the first share the second's phase. */
gboolean adj_sequence_is_active(const AdjContext *context, const AdjRecord *unit)
{
    const AdjCell *whose = adj_row_cell(adj_sequence_phase(context), "side");
    const AdjRecord *side = adj_army_side(context->state, unit);
    gboolean goes_first = side && side->key == adj_record_key(adj_state_game(context->state), ADJ_GAME_FIRST);
    return !adj_cell_is(whose, goes_first ? "second" : "first");
}

static int minutes_a_turn(const AdjContext *context)
{
    return MAX(adj_cell_int(adj_charts_value(context->charts, "clock", "turn")), 1);
}

int adj_sequence_time_of(const AdjContext *context, int turn)
{
    const AdjRecord *game = adj_state_game(context->state);
    int minutes = adj_record_int(game, ADJ_GAME_TIME) +
                  (turn - adj_record_int(game, ADJ_GAME_TURN)) * minutes_a_turn(context);
    return (minutes % ADJ_MINUTES_A_DAY + ADJ_MINUTES_A_DAY) % ADJ_MINUTES_A_DAY;
}

int adj_sequence_turn_at(const AdjContext *context, int minutes)
{
    int since_start = (minutes - adj_sequence_time_of(context, 1) + ADJ_MINUTES_A_DAY) % ADJ_MINUTES_A_DAY;
    if (since_start > ADJ_MINUTES_A_DAY - MINUTES_THAT_COUNT_AS_PAST)
        return 1;
    return 1 + since_start / minutes_a_turn(context);
}
