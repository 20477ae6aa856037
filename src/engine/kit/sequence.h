/* The sequence of play, which the chart `phases` lays out, and the length of turns, which `clock` gives.
 * A system with a night has the row `night-turn` there, and the game's fields `dusk` and `dawn`, whose usual
 * hours are in `daylight`. */
#pragma once

#include "engine/context.h"

/* The row of the phase that the game is in. */
const AdjHeading *adj_sequence_phase(const AdjContext *context);
/* Whether that row has `kind` in its column of that name. */
gboolean adj_sequence_phase_is(const AdjContext *context, const char *kind);
int adj_sequence_turn(const AdjContext *context);
/* Whether this is the turn on which the unit comes on to the table. A seat is not told that of its enemy, as
 * it cannot know whether he has come on already. */
gboolean adj_sequence_enters_now(const AdjContext *context, const AdjRecord *unit);
/* The side whose phase that is; NULL when it is no one side's. */
const AdjRecord *adj_sequence_side(const AdjContext *context, const AdjHeading *phase);
/* Whether the present phase is the unit's side's, or no one side's. */
gboolean adj_sequence_is_active(const AdjContext *context, const AdjRecord *unit);
/* The turn in which a time of day falls; the first for one that is less than six hours before the start.
 * Once midnight has passed, a time long gone is taken to be today's. */
int adj_sequence_turn_at(const AdjContext *context, int minutes);
/* The time of day at which a turn starts. */
int adj_sequence_time_of(const AdjContext *context, int turn);
/* The day on which a turn starts, counted from the present turn's: -1 for yesterday. */
int adj_sequence_day_of(const AdjContext *context, int turn);
/* The game's date, that many days on; or as it stands, if it is none or is not written as 1863-07-01. */
AdjValue adj_sequence_date(const AdjContext *context, int days);
/* Gives a draft of the game's record a turn, with its time and, unless the draft has a new one, its date. */
void adj_sequence_set_turn(const AdjContext *context, AdjRecord *game, int turn);

/* Whether the present turn, or one that starts at that time, is a night turn. */
gboolean adj_sequence_is_night(const AdjContext *context);
gboolean adj_sequence_is_night_at(const AdjContext *context, int minutes);
/* Of the present turn, in minutes. */
int adj_sequence_turn_length(const AdjContext *context);

/* A copy of the record for a game whose turn 1 is this game's present turn. Free it with g_free(). */
AdjRecord *adj_sequence_count_afresh(const AdjContext *context, const AdjRecord *record);
