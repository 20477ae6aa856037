#include "systems/adf/volley.h"

#include "engine/fields.h"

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

static gboolean is_firing(const AdfVolley *volley, const AdfCondition *firers, guint i)
{
    return volley->shooters[i] && volley->shooters[i]->count > 0 &&
           (firers[i].morale != ADF_ROUTED || volley->units[i].start.morale == ADF_ROUTED);
}

/* The guns of a mixed battery that cannot reach stay silent. When none can, `anyway` fires them all. */
static gboolean takes_part(const AdfShooter *shooter, const AdfArmament *armament)
{
    for (guint i = 0; !armament->band && i < shooter->count; i++)
        if (shooter->armaments[i].band)
            return FALSE;
    return TRUE;
}

static const AdjHeading *band_fired(const AdjCharts *charts, const AdfArmament *armament)
{
    return armament->band ? armament->band
                          : adj_chart_last_row(adj_charts_get(charts, armament->weapon->chart->bands));
}

/* A volley throws the dice of whichever of its weapons throws fewest. */
static const AdfArmament *farthest(const AdfVolley *volley, const AdfCondition *firers)
{
    const AdjCharts *charts = volley->units[0].charts;
    const AdfArmament *worst = NULL;
    for (guint i = 0; i < volley->count; i++)
        for (guint a = 0; is_firing(volley, firers, i) && a < volley->shooters[i]->count; a++) {
            const AdfArmament *armament = &volley->shooters[i]->armaments[a];
            if (takes_part(volley->shooters[i], armament) &&
                (!worst || !armament->band ||
                 adj_cell_int(adj_row_cell(armament->band, "dice")) <
                     adj_cell_int(adj_row_cell(band_fired(charts, worst), "dice"))))
                worst = armament;
        }
    return worst;
}

static AdjFraction unit_firepower(AdjWork *work, const AdfUnit *unit, const AdfShooter *shooter,
                                  const AdfCondition *condition)
{
    AdjValue name = adj_key(unit->subject.key);
    AdjFraction points = ADJ_WHOLE(0);
    for (guint a = 0; a < shooter->count; a++) {
        const AdfArmament *armament = &shooter->armaments[a];
        if (!takes_part(shooter, armament))
            continue;
        const AdjCell *power = adj_row_cell(armament->weapon, "power");
        gboolean is_battery = unit->arm == ADJ_ARTILLERY;
        int count = is_battery ? armament->count : condition->strength;
        AdjFraction part = adj_fraction_multiply(adj_cell_number(power), ADJ_WHOLE(count));
        adj_work_line(work, ADJ_LINE_FACT,
                      ADJ_SAY(*(is_battery ? &adf_say_sections_firing : &adf_say_figures_firing), name,
                              adj_int(count), armament->weapon->term),
                      adj_number(part), power);
        points = adj_fraction_add(points, part);
    }
    int penalty =
        adj_work_add(work, ADJ_SAY(adf_say_stragglers_firing, adj_int(condition->stragglers)),
                     adj_charts_value(unit->charts, "stragglers", "firepower"), -condition->stragglers);
    /* Its stragglers never take from the fire of the units beside it. */
    points = adj_fraction_add(points, ADJ_WHOLE(penalty));
    return points.num > 0 ? points : ADJ_WHOLE(0);
}

static AdjFraction capped(AdjWork *work, const AdjHeading *arm, AdjFraction points)
{
    const AdjCell *cap = adj_row_cell(arm, "value");
    if (adj_fraction_compare(points, adj_cell_number(cap)) <= 0)
        return points;
    adj_work_line(work, ADJ_LINE_MODIFIER, ADJ_SAY(adf_say_fire_cap, arm->term, cap->value),
                  adj_number(adj_fraction_subtract(adj_cell_number(cap), points)), cap);
    return adj_cell_number(cap);
}

/* Each arm is held to its own cap, and arms together to the highest of theirs. A half point rounds up. */
static int firepower(AdjWork *work, const AdfVolley *volley, const AdfCondition *firers)
{
    const AdjChart *caps = adj_charts_get(volley->units[0].charts, "fire-caps");
    const AdjHeading *highest = NULL;
    AdjFraction total = ADJ_WHOLE(0);
    for (AdjArm arm = ADJ_INFANTRY; arm <= ADJ_ARTILLERY; arm++) {
        AdjFraction points = ADJ_WHOLE(0);
        for (guint i = 0; i < volley->count; i++)
            if (volley->units[i].arm == arm && is_firing(volley, firers, i))
                points = adj_fraction_add(
                    points, unit_firepower(work, &volley->units[i], volley->shooters[i], &firers[i]));
        const AdjHeading *cap = adj_chart_row(caps, adj_unit_fields[ADJ_UNIT_ARM].choices[arm].id);
        if (points.num <= 0)
            continue;
        total = adj_fraction_add(total, capped(work, cap, points));
        if (!highest ||
            adj_cell_int(adj_row_cell(cap, "value")) > adj_cell_int(adj_row_cell(highest, "value")))
            highest = cap;
    }
    return highest ? adj_fraction_round_half_up(capped(work, highest, total)) : 0;
}

static int unit_modifiers(AdjWork *work, const AdfVolley *volley, const AdfCondition *firers, guint i,
                          const AdfTarget *target)
{
    const AdfUnit *unit = &volley->units[i];
    AdjSubject subject = adf_subject(unit, &firers[i]);
    int drm = adj_work_add_row(work, unit->grade, "fire");
    drm += adj_work_add_row(work, volley->shooters[i]->armaments[0].weapon, "fire");
    return drm +
           adf_modifiers_against(work, adj_charts_get(unit->charts, "fire-modifiers"), &subject, target);
}

static int unit_dice(AdjWork *work, const AdfVolley *volley, const AdfCondition *firers, guint i,
                     const AdfTarget *target)
{
    AdjSubject subject = adf_subject(&volley->units[i], &firers[i]);
    return adf_modifiers_against(work, adj_charts_get(volley->units[i].charts, "fire-dice"), &subject,
                                 target);
}

typedef int (*Score)(AdjWork *work, const AdfVolley *volley, const AdfCondition *firers, guint i,
                     const AdfTarget *target);

/* Combined fire takes the score of its worst placed unit. */
static int worst_score(AdjWork *work, const AdfVolley *volley, const AdfCondition *firers,
                       const AdfTarget *target, Score score)
{
    guint worst = 0;
    int lowest = G_MAXINT;
    int highest = G_MININT;
    for (guint i = 0; i < volley->count; i++) {
        if (!is_firing(volley, firers, i))
            continue;
        int own = score(NULL, volley, firers, i, target);
        worst = own < lowest ? i : worst;
        lowest = MIN(lowest, own);
        highest = MAX(highest, own);
    }
    if (lowest < highest)
        adj_work_fact(work, ADJ_LINE_FACT, ADJ_SAY_ONLY(adf_say_worst_firer),
                      adj_key(volley->units[worst].subject.key));
    return score(work, volley, firers, worst, target);
}

/* One attached leader helps a whole combined fire. */
static int leader_benefit(AdjWork *work, const AdfVolley *volley, const AdfCondition *firers)
{
    const AdfUnit *led = NULL;
    for (guint i = 0; i < volley->count; i++)
        if (is_firing(volley, firers, i) && volley->units[i].fire_benefit != 0 &&
            (!led || volley->units[i].fire_benefit > led->fire_benefit))
            led = &volley->units[i];
    if (!led)
        return 0;
    adj_work_fact(work, ADJ_LINE_MODIFIER,
                  ADJ_SAY(adj_say_leader_attached, adj_key(led->leaders.attached.key)),
                  adj_int(led->fire_benefit));
    return led->fire_benefit;
}

AdfShot adf_aim(AdjWork *work, const AdfVolley *volley, const AdfCondition *firers, const AdfTarget *target)
{
    AdfShot shot = {.charts = volley->units[0].charts};
    const AdfArmament *worst = farthest(volley, firers);
    if (!worst)
        return shot;

    const AdjHeading *band = band_fired(shot.charts, worst);
    const AdjCell *limit = adj_row_cell(worst->weapon, band->name);
    adj_work_heading(work, volley->title, ADJ_NO_KEY);
    adj_work_line(work, ADJ_LINE_FACT,
                  volley->is_range_assumed ? ADJ_SAY_ONLY(adj_say_band_assumed)
                                           : ADJ_SAY(adj_say_band_limit, worst->weapon->term,
                                                     adj_distance(adj_cell_distance(limit, shot.charts))),
                  band->term, limit);
    adj_work_row(work, &adj_band, ADJ_NO_KEY, band->chart, worst->band);

    shot.points = adj_work_total(work, &adf_fire_points, ADJ_NO_KEY, firepower(work, volley, firers));

    const AdjCell *dice = adj_row_cell(band, "dice");
    adj_work_line(work, ADJ_LINE_FACT, ADJ_SAY_ONLY(adf_say_band_dice), dice->value, dice);
    shot.dice = adj_cell_int(dice) + worst_score(work, volley, firers, target, unit_dice);
    shot.dice = adj_work_total(work, &adf_dice, ADJ_NO_KEY, CLAMP(shot.dice, 0, ADJ_MAX_DICE));

    shot.drm = worst_score(work, volley, firers, target, unit_modifiers);
    shot.drm += leader_benefit(work, volley, firers);
    shot.drm += volley->is_modified ? adj_work_own_modifier(work) : 0;
    shot.drm = adj_work_total(work, &adf_drm, ADJ_NO_KEY, shot.drm);
    return shot;
}

typedef struct {
    const AdfShot *shot;
    const AdjHeading *column;
    AdfPurpose purpose;
    int runs_low_on;
} Firing;

static const AdjCell *result_for(const Firing *firing, int total)
{
    const AdjHeading *row = adj_chart_row_for(firing->column->chart, ADJ_WHOLE(total + firing->shot->drm));
    return &row->cells[firing->column->index];
}

static AdfEffect effect_of(const Firing *firing, int total)
{
    AdfEffect effect = {.spends_ammunition =
                            (firing->purpose & ADF_FOR_AMMUNITION) && total >= firing->runs_low_on};
    if (firing->purpose & ADF_FOR_HITS) {
        effect.hits = adj_cell_int(result_for(firing, total));
        effect.calls_for_check = !adj_cell_is(result_for(firing, total), "-");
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
    AdjDice dice = {ADJ_DICE_SUM, MIN(shot->dice * die->dice.count, ADJ_MAX_DICE), die->dice.sides};
    const AdjCell *margin = adj_row_cell(
        adj_chart_row_for(adj_charts_get(shot->charts, "ammunition"), ADJ_WHOLE(dice.count)), "value");
    Firing firing = {
        shot, adj_chart_column_for(adj_charts_get(shot->charts, "fire-results"), ADJ_WHOLE(shot->points)),
        purpose, adj_dice_highest(dice) - adj_cell_int(margin)};
    AdjMessage question = purpose & ADF_FOR_HITS
                              ? volley->title
                              : ADJ_SAY(adf_say_ask_ammunition, adj_key(volley->units[0].subject.key));
    int total = 0;
    if (!adj_work_roll(work, &(AdjThrow){question, dice, die, read_shot, describe_shot, .data = &firing},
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
            adj_int(effect->hits), result_for(&firing, total));
    return TRUE;
}
