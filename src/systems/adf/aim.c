/* The firepower, dice and modifier of a volley.
 *
 * Combined fire is rolled as its worst placed firer would roll, so a poor firer can spoil it. Each placing is
 * therefore tried as the worst, with those placed below it left out, and the volley likeliest to cause a loss
 * is the one fired. Another firer adds to those choices and weakens none of them, so it never lowers that
 * chance. */
#include "systems/adf/stragglers.h"
#include "systems/adf/volley.h"

/* A regiment, or those sections of a battery that have one kind of gun. */
typedef struct {
    const AdfUnit *unit;
    const AdfCondition *condition;
    const AdfArmament *armament;
    int dice;
    int drm;
} Firer;

typedef struct {
    const AdfVolley *volley;
    const AdfCondition *conditions; /* of its units */
    const AdjCharts *charts;
    const Firer *firers;
    guint count;
} Aim;

/* The guns of a mixed battery that cannot reach stay silent. When none can, `anyway` fires them all. */
static gboolean takes_part(const AdfShooter *shooter, const AdfArmament *armament)
{
    for (guint i = 0; !armament->band && i < shooter->count; i++)
        if (shooter->armaments[i].band)
            return FALSE;
    return TRUE;
}

static const AdjHeading *band_fired(const Firer *firer)
{
    return adf_band_fired(firer->unit->charts, firer->armament);
}

/* A modifier may test the firer's band, as `unit.long`. */
static int modifiers(AdjWork *work, const Firer *firer, const char *chart, const AdfTarget *target)
{
    AdjSubject subject = adf_subject(firer->unit, firer->condition);
    adj_subject_tag(&subject, firer->unit->charts, band_fired(firer)->name, TRUE);
    return adf_modifiers_against(work, adj_charts_get(firer->unit->charts, chart), &subject, target);
}

static int dice_of(AdjWork *work, const Firer *firer, const AdfTarget *target)
{
    const AdjCell *for_range = adj_row_cell(band_fired(firer), "dice");
    adj_work_line(work, ADJ_LINE_FACT, ADJ_SAY_ONLY(adf_say_band_dice), for_range->value, for_range);
    int dice = adj_cell_int(for_range) + modifiers(work, firer, "fire-dice", target);
    return CLAMP(dice, 0, ADJ_MAX_DICE);
}

static int drm_of(AdjWork *work, const Firer *firer, const AdfTarget *target)
{
    int drm = adj_work_add_row(work, firer->unit->grade, "fire");
    drm += adj_work_add_row(work, firer->armament->weapon, "fire");
    return drm + modifiers(work, firer, "fire-modifiers", target);
}

static int unless_overruled(AdjWork *work, const AdjQuantity *quantity, int worked_out)
{
    AdjValue given = adj_work_overrule(work, quantity, ADJ_NO_KEY);
    return given.type == ADJ_VALUE_NONE ? worked_out : adj_value_int(given);
}

static GArray *list_firers(AdjWork *work, const AdfVolley *volley, const AdfCondition *conditions)
{
    const AdfTarget *target = volley->target;
    GArray *firers = g_array_sized_new(FALSE, FALSE, sizeof(Firer), volley->count);
    for (guint i = 0; i < volley->count; i++) {
        const AdfShooter *shooter = volley->shooters[i];
        for (guint a = 0; adf_is_firing(volley, conditions, i) && a < shooter->count; a++) {
            if (!takes_part(shooter, &shooter->armaments[a]))
                continue;
            Firer firer = {&volley->units[i], &conditions[i], .armament = &shooter->armaments[a]};
            firer.dice = unless_overruled(work, &adf_dice, dice_of(NULL, &firer, target));
            firer.drm = unless_overruled(work, &adf_drm, drm_of(NULL, &firer, target));
            g_array_append_val(firers, firer);
        }
    }
    return firers;
}

/* Below zero when `a` is the worse placed: it has no dice, or the lower average roll, or else fewer dice. */
static int compare_placing(const Firer *a, const Firer *b)
{
    int more_dice = a->dice - b->dice;
    if (more_dice == 0)
        return a->drm - b->drm;
    if (a->dice == 0 || b->dice == 0)
        return more_dice;
    AdjDice each = adj_charts_value(a->unit->charts, "dice", "fire")->dice;
    int twice_the_lead = more_dice * each.count * (each.sides + 1) + 2 * (a->drm - b->drm);
    return twice_the_lead != 0 ? twice_the_lead : more_dice;
}

static gboolean is_counted(const Firer *firer, const Firer *worst)
{
    return compare_placing(firer, worst) >= 0;
}

static AdjFraction firer_points(AdjWork *work, const Firer *firer)
{
    const AdjHeading *weapon = firer->armament->weapon;
    const AdjCell *power = adj_row_cell(weapon, "power");
    gboolean is_battery = firer->unit->arm == ADJ_ARTILLERY;
    int count = is_battery ? firer->armament->count : firer->condition->strength;
    AdjFraction points = adj_fraction_multiply(adj_cell_number(power), ADJ_WHOLE(count));
    const AdjPhrase *firing = is_battery ? &adf_say_sections_firing : &adf_say_figures_firing;
    AdjMessage label = ADJ_SAY(*firing, adj_key(firer->unit->subject.key), adj_int(count), weapon->term);
    adj_work_line(work, ADJ_LINE_FACT, label, adj_number(points), power);
    return adf_fire_without_stragglers(work, firer->unit, firer->condition, points);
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
static int firepower(AdjWork *work, const Aim *aim, const Firer *worst)
{
    const AdjChart *caps = adj_charts_get(aim->charts, "fire-caps");
    const AdjHeading *highest = NULL;
    AdjFraction total = ADJ_WHOLE(0);
    for (AdjArm arm = ADJ_INFANTRY; arm <= ADJ_ARTILLERY; arm++) {
        AdjFraction points = ADJ_WHOLE(0);
        for (guint i = 0; i < aim->count; i++)
            if (aim->firers[i].unit->arm == arm && is_counted(&aim->firers[i], worst))
                points = adj_fraction_add(points, firer_points(work, &aim->firers[i]));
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

/* The best attached leader helps a whole combined fire. A bad one hinders it only if every unit has one. */
static int leader_benefit(AdjWork *work, const Aim *aim, const Firer *worst)
{
    const AdfUnit *led = worst->unit;
    for (guint i = 0; i < aim->count; i++)
        if (is_counted(&aim->firers[i], worst) && aim->firers[i].unit->fire_benefit > led->fire_benefit)
            led = aim->firers[i].unit;
    if (led->fire_benefit != 0)
        adj_work_fact(work, ADJ_LINE_MODIFIER,
                      ADJ_SAY(adj_say_leader_attached, adj_key(led->leaders.attached.key)),
                      adj_int(led->fire_benefit));
    return led->fire_benefit;
}

/* Who fires in a volley that is rolled as for `worst`. */
static AdfShot shot_of(const Aim *aim, const Firer *worst)
{
    guint index = (guint) (worst->unit - aim->volley->units);
    AdfShot shot = {.firer = index,
                    .armament = (guint) (worst->armament - aim->volley->shooters[index]->armaments)};
    for (guint i = 0; i < aim->count; i++) {
        const Firer *firer = &aim->firers[i];
        if (!is_counted(firer, worst))
            continue;
        gboolean is_battery = firer->unit->arm == ADJ_ARTILLERY;
        shot.strength +=
            is_battery ? firer->armament->count : firer->condition->strength - firer->condition->stragglers;
        shot.stands += is_battery ? firer->armament->count : adf_stands_left(firer->unit, firer->condition);
    }
    return shot;
}

/* What makes one shot better than another, with the weightiest first. */
enum { IS_A_SHOT, CHANCE_OF_LOSS, AVERAGE_LOSS, CHANCE_OF_EFFECT, FIREPOWER, N_MERITS };

typedef struct {
    double merits[N_MERITS];
} Worth;

static Worth worth_of(AdjWork *work, const Aim *aim, const Firer *worst)
{
    int drm = worst->drm + leader_benefit(NULL, aim, worst);
    if (aim->volley->is_modified)
        drm += adj_work_peek_own_modifier(work);
    AdfShot shot = shot_of(aim, worst);
    shot.points = unless_overruled(work, &adf_fire_points, firepower(NULL, aim, worst));
    shot.dice = worst->dice;
    shot.drm = unless_overruled(work, &adf_drm, drm);
    if (!adf_is_a_shot(&shot))
        return (Worth){0};

    AdfProspect prospect = adf_shot_prospect(work, aim->volley, aim->conditions, &shot);
    return (Worth){.merits = {[IS_A_SHOT] = 1,
                              [CHANCE_OF_LOSS] = prospect.chance_of_loss,
                              [AVERAGE_LOSS] = prospect.average_loss,
                              [CHANCE_OF_EFFECT] = prospect.chance_of_effect,
                              [FIREPOWER] = shot.points}};
}

static int compare_worth(const Worth *a, const Worth *b)
{
    const double rounding = 1e-12;
    for (guint i = 0; i < N_MERITS; i++)
        if (!G_APPROX_VALUE(a->merits[i], b->merits[i], rounding))
            return a->merits[i] > b->merits[i] ? 1 : -1;
    return 0;
}

/* The worst placed of those that are better placed than `last`, which may be NULL. Of equals it is the first
 * mustered, so that the order of naming decides nothing. */
static const Firer *next_placed(const Aim *aim, const Firer *last)
{
    const Firer *next = NULL;
    for (guint i = 0; i < aim->count; i++) {
        const Firer *firer = &aim->firers[i];
        if (last && compare_placing(firer, last) <= 0)
            continue;
        int order = next ? compare_placing(firer, next) : -1;
        if (order < 0 || (order == 0 && firer->unit->subject.key < next->unit->subject.key))
            next = firer;
    }
    return next;
}

/* The worst placed firer that is worth counting. */
static const Firer *choose_worst(AdjWork *work, const Aim *aim)
{
    const Firer *chosen = next_placed(aim, NULL);
    if (!next_placed(aim, chosen))
        return chosen;
    Worth best = worth_of(work, aim, chosen);
    for (const Firer *firer = next_placed(aim, chosen); firer; firer = next_placed(aim, firer)) {
        Worth worth = worth_of(work, aim, firer);
        if (compare_worth(&worth, &best) > 0) {
            best = worth;
            chosen = firer;
        }
    }
    return chosen;
}

static void show_choice(AdjWork *work, const Aim *aim, const Firer *worst)
{
    gboolean some_are_better = FALSE;
    for (guint i = 0; i < aim->count; i++) {
        const Firer *firer = &aim->firers[i];
        some_are_better |= compare_placing(firer, worst) > 0;
        if (!is_counted(firer, worst))
            adj_work_fact(work, ADJ_LINE_FACT, ADJ_SAY(adf_say_firer_left_out, firer->armament->weapon->term),
                          adj_key(firer->unit->subject.key));
    }
    if (some_are_better)
        adj_work_fact(work, ADJ_LINE_FACT, ADJ_SAY_ONLY(adf_say_worst_firer),
                      adj_key(worst->unit->subject.key));
}

static void show_band(AdjWork *work, const Aim *aim, const Firer *worst)
{
    const AdjHeading *weapon = worst->armament->weapon;
    const AdjHeading *band = band_fired(worst);
    const AdjCell *limit = adj_row_cell(weapon, band->name);
    AdjMessage label = ADJ_SAY_ONLY(adj_say_band_assumed);
    if (!aim->volley->is_range_assumed)
        label =
            ADJ_SAY(adj_say_band_limit, weapon->term, adj_distance(adj_cell_distance(limit, aim->charts)));
    adj_work_line(work, ADJ_LINE_FACT, label, band->term, limit);
    adj_work_row(work, &adj_band, ADJ_NO_KEY, band->chart, worst->armament->band);
}

AdfShot adf_aim(AdjWork *work, const AdfVolley *volley, const AdfCondition *firers)
{
    g_autoptr(GArray) listed = list_firers(work, volley, firers);
    if (listed->len == 0)
        return (AdfShot){0};
    Aim aim = {volley, firers, volley->units[0].charts, &g_array_index(listed, Firer, 0), listed->len};
    const Firer *worst = choose_worst(work, &aim);
    AdfShot shot = shot_of(&aim, worst);

    adj_work_heading(work, volley->title, ADJ_NO_KEY);
    show_band(work, &aim, worst);
    show_choice(work, &aim, worst);
    shot.points = adj_work_total(work, &adf_fire_points, ADJ_NO_KEY, firepower(work, &aim, worst));
    shot.dice = adj_work_total(work, &adf_dice, ADJ_NO_KEY, dice_of(work, worst, volley->target));

    int drm = drm_of(work, worst, volley->target);
    drm += leader_benefit(work, &aim, worst);
    if (volley->is_modified)
        drm += adj_work_own_modifier(work);
    shot.drm = adj_work_total(work, &adf_drm, ADJ_NO_KEY, drm);
    return shot;
}
