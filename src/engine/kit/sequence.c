#include "engine/kit/sequence.h"

#include "model/clock.h"

enum { MINUTES_AN_HOUR = 60, MINUTES_THAT_COUNT_AS_PAST = 6 * MINUTES_AN_HOUR };

const AdjHeading *adj_sequence_phase(const AdjContext *context)
{
    const AdjChart *phases = adj_charts_get(context->charts, "phases");
    const AdjHeading *phase =
        adj_chart_row(phases, adj_record_text(adj_state_game(context->state), ADJ_GAME_PHASE));
    return phase ? phase : adj_chart_next_row(phases, NULL);
}

gboolean adj_sequence_phase_is(const AdjContext *context, const char *kind)
{
    return adj_cell_is(adj_row_cell(adj_sequence_phase(context), "kind"), kind);
}

int adj_sequence_turn(const AdjContext *context)
{
    return adj_record_int(adj_state_game(context->state), ADJ_GAME_TURN);
}

AdjRecord *adj_sequence_count_afresh(const AdjContext *context, const AdjRecord *record)
{
    AdjRecord *copy = adj_record_copy(record);
    for (guint field = 0; field < adj_kind_n_fields(record->kind); field++) {
        AdjFieldFlags flags = adj_kind_field(record->kind, field)->flags;
        if (!(flags & (ADJ_FIELD_TURN_PAST | ADJ_FIELD_TURN_DUE)) || !adj_record_has(record, field))
            continue;
        int turn = adj_record_int(record, field) - adj_sequence_turn(context) + 1;
        if (turn < 1 && (flags & ADJ_FIELD_TURN_PAST))
            adj_record_set(copy, field, ADJ_NONE);
        else
            adj_record_set(copy, field, adj_int(MAX(turn, 1)));
    }
    return copy;
}

gboolean adj_sequence_enters_now(const AdjContext *context, const AdjRecord *unit)
{
    return adj_record_int(unit, ADJ_UNIT_ARRIVES) == adj_sequence_turn(context) &&
           !adj_record_flag(unit, ADJ_UNIT_REMOVED) && adj_context_knows(context, unit);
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

/* In minutes. Dusk and dawn are the same for a system that has no night. */
typedef struct {
    int day_turn;
    int night_turn;
    int dusk;
    int dawn;
} Clock;

/* The chart serves until mustering has given the game its own. */
static int time_of_twilight(const AdjContext *context, const char *id)
{
    const AdjRecord *game = adj_state_game(context->state);
    guint field = 0;
    if (adj_kind_find_field(game->kind, id, &field) && adj_record_has(game, field))
        return adj_record_int(game, field);
    return adj_cell_int(adj_charts_value(context->charts, "daylight", id)) * MINUTES_AN_HOUR;
}

static Clock clock_of(const AdjContext *context)
{
    return (Clock){MAX(adj_cell_int(adj_charts_value(context->charts, "clock", "turn")), 1),
                   MAX(adj_cell_int(adj_charts_value(context->charts, "clock", "night-turn")), 1),
                   time_of_twilight(context, "dusk"), time_of_twilight(context, "dawn")};
}

/* A moment is in minutes from the midnight at which the game's present day began. */
static int time_of_day(int moment)
{
    return (moment % ADJ_MINUTES_A_DAY + ADJ_MINUTES_A_DAY) % ADJ_MINUTES_A_DAY;
}

static gboolean is_dark(const Clock *clock, int moment)
{
    return time_of_day(moment - clock->dusk) < time_of_day(clock->dawn - clock->dusk);
}

static int length_from(const Clock *clock, int moment)
{
    return is_dark(clock, moment) ? clock->night_turn : clock->day_turn;
}

/* Just after dawn a turn of either length might have led here. It was the night's if that is in step with
 * the turns since dusk. */
static int length_before(const Clock *clock, int moment)
{
    int night_start = moment - clock->night_turn;
    gboolean is_in_step = time_of_day(night_start - clock->dusk) % clock->night_turn < clock->day_turn;
    return is_dark(clock, night_start) && (is_dark(clock, moment - clock->day_turn) || is_in_step)
               ? clock->night_turn
               : clock->day_turn;
}

static int now(const AdjContext *context)
{
    return adj_record_int(adj_state_game(context->state), ADJ_GAME_TIME);
}

static int moment_of(const AdjContext *context, int turn)
{
    const Clock clock = clock_of(context);
    int moment = now(context);
    int turns = turn - adj_record_int(adj_state_game(context->state), ADJ_GAME_TURN);
    for (; turns > 0; turns--)
        moment += length_from(&clock, moment);
    for (; turns < 0; turns++)
        moment -= length_before(&clock, moment);
    return moment;
}

int adj_sequence_time_of(const AdjContext *context, int turn)
{
    return time_of_day(moment_of(context, turn));
}

int adj_sequence_day_of(const AdjContext *context, int turn)
{
    int moment = moment_of(context, turn);
    return (moment - time_of_day(moment)) / ADJ_MINUTES_A_DAY;
}

AdjValue adj_sequence_date(const AdjContext *context, int days)
{
    AdjValue date = adj_record_get(adj_state_game(context->state), ADJ_GAME_DATE);
    g_autofree char *noon = g_strconcat(adj_value_text(date), "T12:00:00Z", NULL);
    g_autoptr(GDateTime) today = noon ? g_date_time_new_from_iso8601(noon, NULL) : NULL;
    g_autoptr(GDateTime) then = today ? g_date_time_add_days(today, days) : NULL;
    g_autofree char *text = then ? g_date_time_format(then, "%F") : NULL;
    return text ? adj_text(text) : date;
}

void adj_sequence_set_turn(const AdjContext *context, AdjRecord *game, int turn)
{
    adj_record_set(game, ADJ_GAME_TURN, adj_int(turn));
    adj_record_set(game, ADJ_GAME_TIME, adj_time(adj_sequence_time_of(context, turn)));
    if (adj_value_equal(adj_record_get(game, ADJ_GAME_DATE),
                        adj_record_get(adj_state_game(context->state), ADJ_GAME_DATE)))
        adj_record_set(game, ADJ_GAME_DATE, adj_sequence_date(context, adj_sequence_day_of(context, turn)));
}

int adj_sequence_turn_at(const AdjContext *context, int minutes)
{
    const Clock clock = clock_of(context);
    int start = moment_of(context, 1);
    int moment = start + time_of_day(minutes - start);
    if (start >= 0 && moment - start > ADJ_MINUTES_A_DAY - MINUTES_THAT_COUNT_AS_PAST)
        return 1;
    while (moment < MIN(0, now(context) - MINUTES_THAT_COUNT_AS_PAST))
        moment += ADJ_MINUTES_A_DAY;
    int turn = 1;
    while ((start += length_from(&clock, start)) <= moment)
        turn++;
    return turn;
}

gboolean adj_sequence_is_night_at(const AdjContext *context, int minutes)
{
    const Clock clock = clock_of(context);
    return is_dark(&clock, minutes);
}

gboolean adj_sequence_is_night(const AdjContext *context)
{
    return adj_sequence_is_night_at(context, now(context));
}

int adj_sequence_turn_length(const AdjContext *context)
{
    const Clock clock = clock_of(context);
    return length_from(&clock, now(context));
}
