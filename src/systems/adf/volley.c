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
    return (AdjDice){ADJ_DICE_SUM, MIN(shot->dice * each.count, ADJ_MAX_DICE), each.sides};
}

const AdjCell *adf_shot_result(const AdfShot *shot, int total)
{
    const AdjChart *results = adj_charts_get(shot->charts, "fire-results");
    const AdjHeading *column = adj_chart_column_for(results, ADJ_WHOLE(shot->points));
    return &adj_chart_row_for(results, ADJ_WHOLE(total + shot->drm))->cells[column->index];
}

typedef struct {
    const AdfShot *shot;
    AdfPurpose purpose;
    int runs_low_on;
} Firing;

static AdfEffect effect_of(const Firing *firing, int total)
{
    AdfEffect effect = {.spends_ammunition =
                            (firing->purpose & ADF_FOR_AMMUNITION) && total >= firing->runs_low_on};
    if (firing->purpose & ADF_FOR_HITS) {
        effect.hits = adj_cell_int(adf_shot_result(firing->shot, total));
        effect.calls_for_check = !adj_cell_is(adf_shot_result(firing->shot, total), "-");
    }
    return effect;
}

enum { SPENDS = 1, CHECKS = 2, EACH_HIT = 4 };

static int read_shot(int total, gconstpointer data)
{
    AdfEffect effect = effect_of(data, total);
    return effect.hits * EACH_HIT + (effect.calls_for_check ? CHECKS : 0) +
           (effect.spends_ammunition ? SPENDS : 0);
}

static AdjMessage describe_shot(int outcome, gconstpointer data)
{
    if (!(((const Firing *) data)->purpose & ADF_FOR_HITS))
        return ADJ_SAY_ONLY(*(outcome & SPENDS ? &adf_say_need_ammunition : &adf_say_need_plenty));
    if (outcome >= EACH_HIT)
        return ADJ_SAY(adf_say_need_hits, adj_int(outcome / EACH_HIT));
    return ADJ_SAY_ONLY(*(outcome & CHECKS ? &adf_say_need_check : &adf_say_need_nothing));
}

gboolean adf_shoot(AdjWork *work, const AdfVolley *volley, const AdfShot *shot, AdfPurpose purpose,
                   AdfEffect *effect)
{
    *effect = (AdfEffect){0};
    if (purpose == 0 || shot->dice <= 0 || shot->points <= 0)
        return TRUE;

    const AdjCell *die = adj_charts_value(shot->charts, "dice", "fire");
    AdjDice dice = adf_shot_dice(shot);
    const AdjCell *margin = adj_row_cell(
        adj_chart_row_for(adj_charts_get(shot->charts, "ammunition"), ADJ_WHOLE(dice.count)), "value");
    Firing firing = {shot, purpose, adj_dice_highest(dice) - adj_cell_int(margin)};
    AdjMessage question = purpose & ADF_FOR_HITS
                              ? volley->title
                              : ADJ_SAY(adf_say_ask_ammunition, adj_key(volley->units[0].subject.key));
    int total = 0;
    if (!adj_work_throw(work, &(AdjThrow){question, dice, die, read_shot, describe_shot, .data = &firing},
                        &total))
        return FALSE;

    *effect = effect_of(&firing, total);
    if (effect->spends_ammunition)
        adj_work_line(work, ADJ_LINE_FACT, ADJ_SAY_ONLY(adf_say_runs_low_on), adj_int(firing.runs_low_on),
                      margin);
    const AdjPhrase *harmless =
        effect->calls_for_check ? &adf_say_fire_result_check : &adf_say_fire_result_nothing;
    if (purpose & ADF_FOR_HITS)
        adj_work_line(
            work, ADJ_LINE_FACT,
            ADJ_SAY(*(effect->hits > 0 ? &adf_say_fire_result : harmless), adj_int(total + shot->drm)),
            adj_int(effect->hits), adf_shot_result(shot, total));
    return TRUE;
}
