/* What the passing of a phase does by itself. */
#include "systems/snb3/column.h"
#include "systems/snb3/train.h"

/* Rule 18: a roll that was not made stays owed, with the count that the hour's books gave. */
static void carry_over_rolls(AdjRun *run)
{
    for (const AdjRecord *train = NULL; (train = adj_state_next(run->state, train, ADJ_WHO_TRAIN));) {
        if (!snb_rolls_this_hour(run->context, train) || !adj_run_is_on(run, "ammo-trains"))
            continue;
        g_autoptr(GPtrArray) engaged = snb_engaged(run->state, train);
        adj_run_set(run, train->key, SNB_OWED_ROLLS,
                    adj_list_append(adj_record_get(train, SNB_OWED_ROLLS), adj_int((int) engaged->len)));
    }
}

/* Rule 15. A unit that has failed a test as well must still rally. */
static void lift_demolitions(AdjRun *run)
{
    for (const AdjRecord *unit = NULL;
         (unit = adj_state_next_with(run->state, unit, ADJ_WHO_UNIT, SNB_DISORDERED_UNTIL));) {
        if (adj_record_int(unit, SNB_DISORDERED_UNTIL) > adj_sequence_turn(run->context))
            continue;
        adj_run_set(run, unit->key, SNB_DISORDERED_UNTIL, ADJ_NONE);
        adj_run_set(run, unit->key, SNB_ONLY_BLASTED, ADJ_NONE);
        if (adj_record_flag(unit, SNB_ONLY_BLASTED) && adj_unit_is_present(run->state, unit) &&
            adj_morale_of(run->charts, unit) != SNB_GOOD) {
            adj_run_set_morale(run, unit->key, SNB_GOOD);
            adj_run_say(run, ADJ_SAY(adj_say_is_good, adj_key(unit->key)));
        }
    }
}

void snb_begin_phase(AdjRun *run)
{
    if (adj_sequence_phase_is(run->context, "impulse")) {
        snb_finish_columns(run);
        snb_hold_trains(run);
    }
    if (adj_record_int(adj_run_record(run, ADJ_GAME_KEY), ADJ_GAME_TURN) != adj_sequence_turn(run->context)) {
        carry_over_rolls(run);
        lift_demolitions(run);
    }
}
