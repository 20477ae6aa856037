/* What the passing of a phase does by itself. */
#include "systems/snb3/element.h"
#include "systems/snb3/outcome.h"
#include "systems/snb3/train.h"

static void clear_field(AdjRun *run, AdjWho who, guint field)
{
    for (const AdjRecord *record = NULL; (record = adj_state_next(run->state, record, who));)
        if (adj_record_has(record, field))
            adj_run_set(run, record->key, field, ADJ_NONE);
}

static void finish_columns(AdjRun *run)
{
    for (const AdjRecord *brigade = NULL; (brigade = adj_state_next(run->state, brigade, ADJ_WHO_BRIGADE));)
        if (adj_record_flag(brigade, SNB_FORMING)) {
            adj_run_set(run, brigade->key, SNB_FORMING, ADJ_NONE);
            adj_run_say(run, ADJ_SAY(snb_say_column_formed, adj_key(brigade->key)));
        }
}

/* A roll that was not made stays owed, with the count that the hour's books gave. */
static void end_hour(AdjRun *run)
{
    for (const AdjRecord *train = NULL; (train = adj_state_next(run->state, train, ADJ_WHO_TRAIN));) {
        if (!snb_rolls_this_hour(run->context, train) || !adj_run_is_on(run, "ammo-trains"))
            continue;
        g_autoptr(GPtrArray) engaged = snb_engaged(run->state, train);
        adj_run_set(run, train->key, SNB_OWED_ROLLS,
                    adj_list_append(adj_record_get(train, SNB_OWED_ROLLS), adj_int((int) engaged->len)));
    }
    clear_field(run, ADJ_WHO_TROOPS, SNB_ENGAGED);
    for (const AdjRecord *unit = NULL; (unit = adj_state_next(run->state, unit, ADJ_WHO_UNIT));)
        if (adj_record_has(unit, SNB_DISORDERED_UNTIL) &&
            adj_record_int(unit, SNB_DISORDERED_UNTIL) <= adj_sequence_turn(run->context))
            adj_run_set(run, unit->key, SNB_DISORDERED_UNTIL, ADJ_NONE);
}

void snb_begin_phase(AdjRun *run)
{
    static const guint lasting_a_phase[] = {SNB_BATTERY_ACTED, ADJ_UNIT_BUSY,        SNB_SUPPRESSED,
                                            SNB_OCCUPYING,     ADJ_UNIT_TRIED_RALLY, SNB_JUST_TAKEN};
    if (adj_sequence_phase_is(run->context, "impulse")) {
        finish_columns(run);
        snb_hold_trains(run);
    }
    if (adj_record_int(adj_run_record(run, ADJ_GAME_KEY), ADJ_GAME_TURN) != adj_sequence_turn(run->context))
        end_hour(run);

    for (size_t i = 0; i < G_N_ELEMENTS(lasting_a_phase); i++)
        clear_field(run, ADJ_WHO_UNIT, lasting_a_phase[i]);
    clear_field(run, ADJ_WHO_FORMATION, SNB_BRIGADE_ACTED);
    clear_field(run, ADJ_WHO_GAME, SNB_ACTING);
    snb_forget_casualties(run);
}
