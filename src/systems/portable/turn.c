#include "systems/portable/turn.h"

#include "systems/portable/unit.h"

/* The rows of the chart `phases`, in order. Each side keeps its own two whoever has the initiative, so that
 * the log goes on naming the right one. */
typedef enum {
    ARTILLERY,
    INITIATIVE,
    FIRST_RALLY,
    FIRST_ACTION,
    SECOND_RALLY,
    SECOND_ACTION,
    EXHAUSTION
} Phase;

static const AdjHeading *phase_row(const AdjCharts *charts, Phase phase)
{
    return g_ptr_array_index(adj_charts_get(charts, "phases")->rows, phase);
}

AdjKey portable_initiative(const AdjState *state)
{
    const AdjRecord *game = adj_state_game(state);
    return adj_record_key(game,
                          adj_record_has(game, PORTABLE_INITIATIVE) ? PORTABLE_INITIATIVE : ADJ_GAME_FIRST);
}

const AdjHeading *portable_phase_after(const AdjContext *context, const AdjHeading *phase)
{
    static const Phase reversed[] = {
        [ARTILLERY] = INITIATIVE,      [INITIATIVE] = SECOND_RALLY,  [SECOND_RALLY] = SECOND_ACTION,
        [SECOND_ACTION] = FIRST_RALLY, [FIRST_RALLY] = FIRST_ACTION, [FIRST_ACTION] = EXHAUSTION,
    };
    AdjKey first = adj_record_key(adj_state_game(context->state), ADJ_GAME_FIRST);
    return phase->index == EXHAUSTION || portable_initiative(context->state) == first
               ? adj_chart_next_row(phase->chart, phase)
               : phase_row(context->charts, reversed[phase->index]);
}

static const AdjHeading *phase_for(const AdjContext *context, const AdjRecord *unit, PortablePart part)
{
    static const Phase phases[][2] = {[PORTABLE_ARTILLERY] = {ARTILLERY, ARTILLERY},
                                      [PORTABLE_RALLY] = {FIRST_RALLY, SECOND_RALLY},
                                      [PORTABLE_ACTION] = {FIRST_ACTION, SECOND_ACTION}};
    AdjKey first = adj_record_key(adj_state_game(context->state), ADJ_GAME_FIRST);
    return phase_row(context->charts, phases[part][adj_army_side(context->state, unit)->key != first]);
}

gboolean portable_is_time_for(const AdjContext *context, const AdjRecord *unit, PortablePart part)
{
    return adj_sequence_phase(context) == phase_for(context, unit, part);
}

AdjPart portable_part_in_phase(const AdjContext *context, const AdjRecord *side)
{
    if (portable_is_time_for(context, side, PORTABLE_ARTILLERY))
        return (AdjPart){.arms = ADJ_WHO_ARTILLERY};
    return (AdjPart){.arms = portable_is_time_for(context, side, PORTABLE_ACTION) ? ADJ_WHO_TROOPS : 0};
}

void portable_advise_phase(AdjRun *run, const AdjRecord *unit, PortablePart part)
{
    if (!portable_is_time_for(run->context, unit, part))
        adj_run_warn(run, ADJ_SAY(portable_say_out_of_phase, phase_for(run->context, unit, part)->term));
}

void portable_spend(AdjRun *run, const AdjRecord *unit, AdjDeed deed, const AdjPhrase *again)
{
    if (adj_did_this_turn(unit, deed))
        adj_run_warn(run, ADJ_SAY(*again, adj_key(unit->key)));
    adj_run_remember(run, unit->key, deed);
    adj_run_set(run, unit->key, PORTABLE_MAY_RETREAT, ADJ_NONE);
}

gboolean portable_owes_rally(const AdjContext *context, const AdjRecord *unit)
{
    return adj_unit_is_present(context->state, unit) &&
           adj_morale_of(context->charts, unit) == PORTABLE_DISORDERED &&
           (adj_record_flag(unit, PORTABLE_OWES_RALLY) ||
            (portable_is_time_for(context, unit, PORTABLE_RALLY) &&
             !adj_did_this_turn(unit, ADJ_DEED_TRIED_RALLY)));
}

static gboolean is_lost_by(const AdjState *state, const AdjRecord *record, const AdjRecord *side)
{
    return record && (record->who & ADJ_WHO_TROOPS) && adj_record_flag(record, ADJ_UNIT_REMOVED) &&
           adj_army_is_under(state, record, side);
}

/* `run` may be NULL. Commanders and trains are not counted, and units still to come are. */
static PortableLosses count_losses(const AdjContext *context, const AdjRun *run, const AdjRecord *side)
{
    const AdjState *state = context->state;
    PortableLosses losses = {.limit = adj_record_int(side, PORTABLE_EXHAUSTION)};
    for (const AdjRecord *unit = NULL;
         (unit = adj_state_next_with(state, unit, ADJ_WHO_TROOPS, ADJ_UNIT_REMOVED));)
        losses.lost += is_lost_by(state, unit, side);
    for (guint i = 0; run && i < run->drafts->len; i++) {
        const AdjRecord *draft = adj_records_get(run->drafts, i);
        const AdjRecord *before = adj_state_get(state, draft->key);
        if (before)
            losses.lost += is_lost_by(state, draft, side) - is_lost_by(state, before, side);
    }

    int n_units = (int) adj_state_count_under(state, side->key, ADJ_WHO_TROOPS);
    AdjFraction share = adj_cell_number(adj_charts_value(context->charts, "exhaustion", "share"));
    if (losses.limit == 0)
        losses.limit = MAX(adj_fraction_ceiling(adj_fraction_multiply(share, ADJ_WHOLE(n_units))), 1);
    losses.is_exhausted = losses.lost >= losses.limit;
    return losses;
}

PortableLosses portable_losses(const AdjContext *context, const AdjRecord *side)
{
    return count_losses(context, NULL, side);
}

void portable_say_losses(AdjRun *run, const AdjRecord *side)
{
    PortableLosses losses = count_losses(run->context, run, side);
    AdjValue name = adj_key(side->key);
    if (!adj_record_has(side, PORTABLE_EXHAUSTION))
        adj_work_line(run->work, ADJ_LINE_FACT, ADJ_SAY(portable_say_exhaustion_line, name),
                      adj_int(losses.limit), adj_charts_value(run->charts, "exhaustion", "share"));
    adj_run_say(run, losses.is_exhausted ? ADJ_SAY(portable_say_exhausted, name, adj_int(losses.lost))
                                         : ADJ_SAY(portable_say_units_lost, name, adj_int(losses.lost),
                                                   adj_int(losses.limit)));
}

static void carry_over(AdjRun *run)
{
    for (const AdjRecord *unit = NULL;
         (unit = adj_state_next_with(run->state, unit, ADJ_WHO_TROOPS, ADJ_UNIT_MORALE));) {
        if (portable_owes_rally(run->context, unit))
            adj_run_set(run, unit->key, PORTABLE_OWES_RALLY, adj_flag(TRUE));
    }
    for (const AdjRecord *unit = NULL;
         (unit = adj_state_next_with(run->state, unit, ADJ_WHO_TROOPS, PORTABLE_MAY_RETREAT));) {
        if (portable_is_time_for(run->context, unit, PORTABLE_ACTION))
            adj_run_set(run, unit->key, PORTABLE_MAY_RETREAT, ADJ_NONE);
    }
}

void portable_begin_phase(AdjRun *run)
{
    const AdjRecord *game = adj_run_record(run, ADJ_GAME_KEY);
    carry_over(run);
    if (adj_record_is(game, ADJ_GAME_PHASE, phase_row(run->charts, EXHAUSTION)->name))
        for (const AdjRecord *side = NULL; (side = adj_state_next(run->state, side, ADJ_WHO_SIDE));)
            portable_say_losses(run, side);
}
