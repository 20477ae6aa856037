/* Moving the clock on, and stopping it. */
#include <glib/gi18n-lib.h>

#include "engine/army/tally.h"
#include "engine/kit/memory.h"
#include "engine/kit/sequence.h"
#include "engine/orders/orders.h"
#include "engine/phrases.h"
#include "engine/resolve/run.h"
#include "engine/system.h"
#include "model/limits.h"

static void begin_turn(AdjRun *run, AdjRecord *game)
{
    int turn = MIN(adj_record_int(game, ADJ_GAME_TURN) + 1, ADJ_MAX_TURN);
    adj_sequence_set_turn(run->context, game, turn);
    adj_run_say(run, ADJ_SAY(adj_say_new_turn, adj_int(turn), adj_record_get(game, ADJ_GAME_TIME)));
    if (adj_record_has(game, ADJ_GAME_DATE) && adj_sequence_day_of(run->context, turn) > 0)
        adj_run_say(run, ADJ_SAY(adj_say_new_date, adj_record_get(game, ADJ_GAME_DATE)));
    gboolean is_night = adj_sequence_is_night_at(run->context, adj_record_int(game, ADJ_GAME_TIME));
    if (is_night != adj_sequence_is_night(run->context))
        adj_run_say(run, is_night ? ADJ_SAY_ONLY(adj_say_night_falls) : ADJ_SAY_ONLY(adj_say_day_breaks));
}

/* Due has the whole list, so a long one is counted and only its head is named. */
static void warn_of_the_undone(AdjRun *run, const GPtrArray *undone)
{
    enum { MOST_NAMED = 4 };
    if (undone->len > 0)
        adj_run_warn(run, ADJ_SAY(adj_say_carried_over, adj_int((int) undone->len)));
    for (guint i = 0; i < MIN(undone->len, MOST_NAMED); i++)
        adj_run_warn(run, ((const AdjDueItem *) g_ptr_array_index(undone, i))->message);
}

static gboolean night_falls_next_turn(const AdjContext *context)
{
    int time = adj_sequence_time_of(context, adj_sequence_turn(context) + 1);
    return adj_sequence_is_night_at(context, time) && !adj_sequence_is_night(context);
}

static void next(AdjRun *run)
{
    AdjRecord *game = adj_run_edit(run, ADJ_GAME_KEY);
    const AdjHeading *present = adj_sequence_phase(run->context);
    const AdjSystem *system = run->context->system;
    const AdjHeading *phase = system->phase_after ? system->phase_after(run->context, present)
                                                  : adj_chart_next_row(present->chart, present);
    adj_run_pass_time(run, (AdjPassing){.ends_phase = TRUE,
                                        .ends_turn = !phase,
                                        .brings_night = !phase && night_falls_next_turn(run->context)});
    if (!phase) {
        phase = adj_chart_next_row(present->chart, NULL);
        begin_turn(run, game);
    }
    adj_record_set(game, ADJ_GAME_PHASE, adj_word(phase->name));
    adj_run_say(run, ADJ_SAY(adj_say_new_phase, phase->term));
    g_autoptr(GPtrArray) undone = adj_due_pressing(run->context);
    if (system->begin_phase)
        system->begin_phase(run);
    warn_of_the_undone(run, undone);
}

const AdjProcedure adj_next_procedure = {
    .verb = "next",
    .label = N_("Next Phase"),
    .help = N_("Moves on to the next phase. What is due carries over."),
    .example = "next",
    .is_public = TRUE,
    .is_routine = TRUE,
    .resolve = next,
};

static void night(AdjRun *run)
{
    adj_run_say(run, ADJ_SAY_ONLY(adj_say_night_passes));
    adj_run_pass_time(run, (AdjPassing){.brings_night = TRUE});
}

const AdjProcedure adj_night_procedure = {
    .verb = "night",
    .label = N_("Pass the Night"),
    .help = N_("Plays the book’s tables for the night, and leaves the clock as it is."),
    .example = "night",
    .source = ADJ_USER,
    .is_public = TRUE,
    .is_routine = TRUE,
    .resolve = night,
};

static void end(AdjRun *run)
{
    AdjRecord *game = adj_run_edit(run, ADJ_GAME_KEY);
    AdjValue winner = adj_run_slot(run, 0);
    adj_record_set(game, ADJ_GAME_OVER, adj_flag(TRUE));
    adj_record_set(game, ADJ_GAME_WINNER, winner);
    adj_run_say(run, ADJ_SAY(adj_say_ended, adj_record_get(game, ADJ_GAME_TURN),
                             adj_record_get(game, ADJ_GAME_TIME)));
    if (winner.type != ADJ_VALUE_NONE)
        adj_run_say(run, ADJ_SAY(adj_say_victory, winner));
    for (const AdjRecord *side = NULL; (side = adj_state_next(run->state, side, ADJ_WHO_SIDE));) {
        AdjTally tally = adj_tally(run->context, side);
        AdjCounting counting = adj_tally_counting(run->context);
        AdjCount count = adj_tally_count(&tally, counting);
        adj_run_say(run, ADJ_SAY(*(counting == ADJ_IN_MEN ? &adj_say_side_losses : &adj_say_side_units_lost),
                                 adj_key(side->key), adj_number(adj_fraction(count.lost, 1)),
                                 adj_number(adj_fraction(count.full, 1))));
        if (adj_state_next(run->state, NULL, ADJ_WHO_OBJECTIVE))
            adj_run_say(run, ADJ_SAY(adj_say_side_points, adj_key(side->key),
                                     adj_int(adj_tally_points(run->state, side))));
    }
}

const AdjProcedure adj_end_procedure = {
    .verb = "end",
    .label = N_("End the Battle"),
    .help = N_("Ends the battle and counts the losses. Name the winner, if there is one."),
    .example = "end Confederate",
    .is_public = TRUE,
    .slots = {{.field = {"winner", N_("Winner"), ADJ_TYPE_WHO, ADJ_FIELD_OPTIONAL, .takes = ADJ_WHO_SIDE}}},
    .resolve = end,
};
