#include "engine/army/tally.h"

#include "charts/ladder.h"
#include "engine/army/view.h"
#include "engine/log/preparation.h"
#include "engine/system.h"

/* A share of the roster's own number of men where it gave one; otherwise so many to each point. */
static gint64 men_at(const AdjContext *context, const AdjRecord *unit, int strength)
{
    int full = adj_record_int(unit, ADJ_UNIT_FULL_STRENGTH);
    int men = adj_record_int(unit, ADJ_UNIT_MEN);
    if (men > 0 && full > 0)
        return adj_fraction_round_half_up(adj_fraction((gint64) men * strength, full));
    return (gint64) strength *
           adj_cell_int(adj_charts_cell(context->charts, "arms", adj_record_text(unit, ADJ_UNIT_ARM), "men"));
}

static gboolean is_fighting(const AdjContext *context, const AdjRecord *unit)
{
    guint rung = adj_rung_named(context->charts, adj_record_text(unit, ADJ_UNIT_MORALE));
    return !adj_record_flag(unit, ADJ_UNIT_REMOVED) && !adj_rung_is_broken(context->charts, rung);
}

static void count_guns(const AdjContext *context, const AdjRecord *battery, AdjTally *tally)
{
    g_autoptr(AdjView) view = adj_view_new(context, battery);
    int guns = (int) adj_list_length(adj_record_get(battery, ADJ_UNIT_GUNS));
    tally->guns += guns;
    tally->guns_lost += guns - view->guns;
}

static void count_unit(const AdjContext *context, const AdjRecord *unit, AdjTally *tally)
{
    int full = adj_record_int(unit, ADJ_UNIT_FULL_STRENGTH);
    int strength = full - adj_unit_losses(unit);
    int stragglers = adj_record_int(unit, ADJ_UNIT_STRAGGLERS);
    gint64 men = men_at(context, unit, full);
    gint64 living = men_at(context, unit, strength);
    tally->units++;
    tally->fighting += is_fighting(context, unit);
    if (!adj_system_has_strengths(context->system))
        return;
    tally->men += men;
    tally->men_lost += men - living;
    tally->men_straggling += living - men_at(context, unit, strength - stragglers);
    if (unit->who == ADJ_WHO_ARTILLERY) {
        count_guns(context, unit, tally);
        return;
    }
    tally->figures += full;
    tally->figures_lost += full - strength;
    tally->figures_straggling += stragglers;
}

AdjTally adj_tally(const AdjContext *context, const AdjRecord *record)
{
    AdjTally tally = {0};
    g_autoptr(GPtrArray) units = adj_army_members(context->state, record, ADJ_WHO_TROOPS);
    if (record->who & ADJ_WHO_TROOPS)
        adj_records_add(units, record);
    for (guint i = 0; i < units->len; i++)
        count_unit(context, adj_records_get(units, i), &tally);
    return tally;
}

AdjCounting adj_tally_counting(const AdjContext *context)
{
    return adj_system_has_strengths(context->system) ? ADJ_IN_MEN : ADJ_IN_UNITS;
}

AdjCount adj_tally_count(const AdjTally *tally, AdjCounting counting)
{
    const AdjCount counts[ADJ_N_COUNTINGS] = {
        [ADJ_IN_MEN] = {tally->men, tally->men_lost, .straggling = tally->men_straggling},
        [ADJ_IN_FIGURES] = {tally->figures, tally->figures_lost, .straggling = tally->figures_straggling},
        [ADJ_IN_GUNS] = {tally->guns, .lost = tally->guns_lost},
        [ADJ_IN_UNITS] = {tally->units, .lost = tally->units - tally->fighting},
    };
    AdjCount count = counts[counting];
    count.left = count.full - count.lost - count.straggling;
    count.percent_lost = count.full > 0 ? (int) ((100 * count.lost + count.full / 2) / count.full) : 0;
    return count;
}

GPtrArray *adj_tally_parts(const AdjState *state, const AdjRecord *record)
{
    return adj_state_referrers(state, record->key, ADJ_WHO_TROOPS | ADJ_WHO_FORMATION, ADJ_PARENT);
}

static gboolean any_is_fighting(const AdjContext *context, const AdjRecord *record)
{
    if (record->who & ADJ_WHO_TROOPS)
        return is_fighting(context, record);
    g_autoptr(GPtrArray) parts = adj_tally_parts(context->state, record);
    for (guint i = 0; i < parts->len; i++)
        if (any_is_fighting(context, adj_records_get(parts, i)))
            return TRUE;
    return FALSE;
}

gboolean adj_tally_is_beaten(const AdjContext *context, const AdjRecord *formation)
{
    if (any_is_fighting(context, formation))
        return FALSE;
    g_autoptr(GPtrArray) units = adj_army_members(context->state, formation, ADJ_WHO_TROOPS);
    return units->len > 0;
}

int adj_tally_points(const AdjState *state, const AdjRecord *side)
{
    g_autoptr(GPtrArray) won = adj_state_referrers(state, side->key, ADJ_WHO_OBJECTIVE, ADJ_OBJECTIVE_SIDE);
    int points = 0;
    for (guint i = 0; i < won->len; i++)
        points += adj_record_int(adj_records_get(won, i), ADJ_OBJECTIVE_POINTS);
    return points;
}

static gint64 gained(const AdjContext *context, const AdjRecord *formation, const AdjChange *change)
{
    const AdjRecord *unit = adj_state_get(context->state, change->key);
    gboolean in_units = adj_tally_counting(context) == ADJ_IN_UNITS;
    gboolean is_counted = in_units ? change->field == ADJ_UNIT_REMOVED
                                   : change->field == ADJ_UNIT_STRENGTH || change->field == ADJ_UNIT_DETACHED;
    if (change->type != ADJ_CHANGE_SET || !is_counted || !unit || !(unit->who & ADJ_WHO_TROOPS) ||
        !adj_army_is_under(context->state, unit, formation))
        return 0;
    if (in_units)
        return adj_value_int(change->from) - adj_value_int(change->to);
    return men_at(context, unit, adj_value_int(change->to)) -
           men_at(context, unit, adj_value_int(change->from));
}

GArray *adj_tally_by_turn(const AdjContext *context, const AdjRecord *formation)
{
    AdjTally now = adj_tally(context, formation);
    AdjCount count = adj_tally_count(&now, adj_tally_counting(context));
    gint64 left = count.full - count.lost;
    guint turn = (guint) MAX(adj_record_int(adj_state_game(context->state), ADJ_GAME_TURN), 1);
    GArray *by_turn = g_array_new(FALSE, TRUE, sizeof(gint64));
    g_array_set_size(by_turn, turn + 1);
    g_array_index(by_turn, gint64, turn) = left;

    guint preparation =
        adj_history_preparation(context->history); /* the army that it left is the one that starts */
    for (guint i = adj_history_cursor(context->history); turn > 0; turn--) {
        for (; i > preparation && adj_history_entry(context->history, i - 1)->turn >= (int) turn; i--) {
            const GArray *changes = adj_history_entry(context->history, i - 1)->changes;
            for (guint c = 0; adj_history_stands(context->history, i - 1) && c < changes->len; c++)
                left -= gained(context, formation, &g_array_index(changes, AdjChange, c));
        }
        g_array_index(by_turn, gint64, turn - 1) = left;
    }
    return by_turn;
}
