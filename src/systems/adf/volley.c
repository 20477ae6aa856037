#include "systems/adf/volley.h"

#include "engine/order/fields.h"

static const AdjHeading *weapon_row(const AdjRun *run, AdjValue word)
{
    return adj_field_row(run->charts, &adj_unit_fields[ADJ_UNIT_WEAPON], adj_value_word(word));
}

/* A section has the kind of its first gun, and a battery keeps its first sections longest. */
static const AdjHeading *weapon_of(const AdjRun *run, const AdjRecord *unit, int section)
{
    int guns_a_section = adj_cell_int(adj_charts_value(run->charts, "basing", "section"));
    const AdjHeading *gun = weapon_row(
        run, adj_list_item(adj_record_get(unit, ADJ_UNIT_GUNS), (guint) (section * guns_a_section)));
    return gun ? gun : weapon_row(run, adj_record_get(unit, ADJ_UNIT_WEAPON));
}

static int count_pieces(const AdjRecord *unit)
{
    return unit->who == ADJ_WHO_ARTILLERY ? adj_record_int(unit, ADJ_UNIT_STRENGTH) : 1;
}

const AdjHeading *adf_longest_weapon(const AdjRun *run, const AdjRecord *unit, AdjFraction *reach)
{
    const AdjHeading *longest = NULL;
    *reach = ADJ_WHOLE(0);
    for (int piece = 0; piece < count_pieces(unit); piece++) {
        const AdjHeading *weapon = weapon_of(run, unit, piece);
        if (weapon && (!longest || adj_fraction_compare(adj_weapon_reach(run->charts, weapon), *reach) > 0)) {
            longest = weapon;
            *reach = adj_weapon_reach(run->charts, weapon);
        }
    }
    return longest;
}

AdfShooter *adf_shooter(const AdjRun *run, AdjPlan *plan, const AdjRecord *unit, AdjValue distance)
{
    AdfShooter *shooter =
        adj_plan_alloc(plan, sizeof *shooter + (gsize) count_pieces(unit) * sizeof(AdfArmament));
    for (int piece = 0; piece < count_pieces(unit); piece++) {
        const AdjHeading *weapon = weapon_of(run, unit, piece);
        if (!weapon)
            continue;
        if (shooter->count == 0 || shooter->armaments[shooter->count - 1].weapon != weapon)
            shooter->armaments[shooter->count++] =
                (AdfArmament){weapon, adj_run_band(run, weapon, distance, "normal"), 0};
        shooter->armaments[shooter->count - 1].count++;
    }
    return shooter;
}

AdjMessage adf_cannot_fire(const AdjRun *run, const AdjRecord *unit)
{
    if (adj_morale_of(run->charts, unit) == ADF_ROUTED)
        return ADJ_SAY(adf_say_routed_cannot, adj_key(unit->key));
    if (adj_record_is(unit, ADJ_UNIT_FORMATION, "limbered"))
        return ADJ_SAY(adj_say_limbered_cannot_fire, adj_key(unit->key));
    if (adj_run_is_on(run, "ammunition") && adj_record_choice(unit, ADF_AMMO) == ADF_AMMO_OUT)
        return ADJ_SAY(adf_say_empty_cannot_fire, adj_key(unit->key));
    return ADJ_NO_MESSAGE;
}

AdjDice adf_shot_dice(const AdfShot *shot)
{
    AdjDice each = adj_charts_value(shot->charts, "dice", "fire")->dice;
    return (AdjDice){ADJ_DICE_SUM, .count = MIN(shot->dice * each.count, ADJ_MAX_DICE), .sides = each.sides};
}

const AdjCell *adf_shot_result(const AdfShot *shot, int total)
{
    const AdjChart *results = adj_charts_get(shot->charts, "fire-results");
    const AdjHeading *column = adj_chart_column_for(results, ADJ_WHOLE(shot->points));
    return &adj_chart_row_for(results, ADJ_WHOLE(total + shot->drm))->cells[column->index];
}

gboolean adf_is_a_shot(const AdfShot *shot)
{
    return shot->dice > 0 && shot->points > 0;
}

/* A cell of the fire table is a dash for nothing, M for a morale check, or figures lost and a check. */
static AdjRollResult fire_result(const AdjReading *reading, gconstpointer data)
{
    const AdjCell *cell = reading->cell;
    if (adj_cell_int(cell) > 0)
        return (AdjRollResult){cell->value,
                               .meaning = ADJ_SAY(adf_say_need_hits, adj_int(adj_cell_int(cell)))};
    if (adj_cell_is(cell, "-"))
        return (AdjRollResult){cell->value, .meaning = ADJ_SAY_ONLY(adf_say_need_nothing)};
    return (AdjRollResult){cell->value, .meaning = ADJ_SAY_ONLY(adf_say_need_check)};
}

static void read_effect(AdjWork *work, const AdjReading *reading, AdfEffect *effect)
{
    effect->hits = adj_cell_int(reading->cell);
    effect->calls_for_check = !adj_cell_is(reading->cell, "-");
    const AdjPhrase *label = &adf_say_fire_result_nothing;
    if (effect->hits > 0)
        label = &adf_say_fire_result;
    else if (effect->calls_for_check)
        label = &adf_say_fire_result_check;
    adj_work_line(work, ADJ_LINE_FACT, ADJ_SAY(*label, adj_int(reading->total)), adj_int(effect->hits),
                  reading->cell);
}

gboolean adf_shoot(AdjWork *work, const AdfVolley *volley, const AdfShot *shot, gboolean losses_are_given,
                   AdfEffect *effect)
{
    *effect = (AdfEffect){0};
    if (!adf_is_a_shot(shot))
        return TRUE;

    const AdjChart *results = adj_charts_get(shot->charts, "fire-results");
    AdjRollTable table = {volley->title,
                          adj_charts_value(shot->charts, "dice", "fire"),
                          .times = shot->dice,
                          .modifier = shot->drm,
                          .chart = results,
                          .column = adj_chart_column_for(results, ADJ_WHOLE(shot->points)),
                          .result_of = fire_result,
                          .is_given = losses_are_given,
                          .roller = volley->units[0].subject.key};

    /* A natural roll at or near the top uses up ammunition. */
    AdjDice dice = adf_shot_dice(shot);
    const AdjChart *margins = adj_charts_get(shot->charts, "ammunition");
    const AdjCell *margin = adj_row_cell(adj_chart_row_for(margins, ADJ_WHOLE(dice.count)), "value");
    int runs_low_on = adj_dice_highest(dice) - adj_cell_int(margin);
    AdjRollNatural runs_low = {
        {ADJ_SHOWS_TOTAL, runs_low_on, ADJ_OR_MORE}, ADJ_SAY_ONLY(adf_say_need_ammunition), .is_apart = TRUE};
    table.naturals = &runs_low;
    table.n_naturals = volley->counts_ammunition ? 1 : 0;
    table.apart = (AdjRollApart){ADJ_SAY(adf_say_ask_ammunition, adj_key(volley->units[0].subject.key)),
                                 ADJ_SAY_ONLY(adf_say_need_plenty), margin->source == ADJ_STAND_IN};

    const AdjRolled *rolled = adj_work_roll(work, &table);
    if (!rolled)
        return FALSE;
    effect->spends_ammunition = rolled->reading.met != 0;
    if (effect->spends_ammunition)
        adj_work_line(work, ADJ_LINE_FACT, ADJ_SAY_ONLY(adf_say_runs_low_on), adj_int(runs_low_on), margin);
    if (!rolled->is_given)
        read_effect(work, &rolled->reading, effect);
    return TRUE;
}
