/* The percentage of a volley. */
#include "systems/snb3/volley.h"

#include <string.h>

guint snb_depth_of_fire(const AdjCharts *charts)
{
    const AdjChart *ranks = adj_charts_get(charts, "ranks");
    guint depth = 1;
    for (const AdjHeading *row = NULL; (row = adj_chart_next_row(ranks, row));)
        depth++;
    return MIN(depth, SNB_DEEPEST_RANK);
}

static gboolean is_in_the_fight(const SnbVolley *volley, const SnbCondition *firers, guint i)
{
    gboolean has_broken = firers[i].morale == SNB_BROKEN && volley->units[i].start.morale != SNB_BROKEN;
    gboolean has_halted = firers[i].has_failed && volley->stops_on_failing;
    return firers[i].strength > 0 && !has_broken && !has_halted;
}

/* Of a column, only the first regiment that is still in the fight fires. */
gboolean snb_is_firing(const SnbVolley *volley, const SnbCondition *firers, guint index)
{
    const SnbShooter *shooter = volley->shooters[index];
    for (guint ahead = 1; ahead < volley->units[index].rank; ahead++)
        if (is_in_the_fight(volley, firers, index - ahead))
            return FALSE;
    return shooter && shooter->count > 0 && is_in_the_fight(volley, firers, index);
}

/* The guns of a mixed battery that cannot reach stay silent. When none can, `anyway` fires them all. */
static gboolean takes_part(const SnbShooter *shooter, const SnbArmament *armament)
{
    for (guint i = 0; !armament->band && i < shooter->count; i++)
        if (shooter->armaments[i].band)
            return FALSE;
    return TRUE;
}

static AdjFraction armament_percent(AdjWork *work, const SnbUnit *unit, const SnbArmament *armament,
                                    int castings)
{
    gboolean is_battery = unit->who == ADJ_WHO_ARTILLERY;
    int count = is_battery ? armament->guns : castings;
    AdjFraction percent = adj_fraction_multiply(adj_cell_number(armament->each), ADJ_WHOLE(count));
    adj_work_line(work, ADJ_LINE_FACT,
                  ADJ_SAY(*(is_battery ? &snb_say_battery_firing : &snb_say_castings_firing),
                          adj_key(unit->subject.key), adj_int(count), armament->each->value,
                          is_battery ? armament->weapon->term : ADJ_NONE),
                  adj_number(percent), armament->each);
    if (armament->bore)
        percent = adj_fraction_multiply(
            percent, adj_work_multiply(work, ADJ_SAY(snb_say_bore, armament->weapon->term), armament->bore));
    if (armament->ranging)
        percent = adj_fraction_multiply(
            percent, adj_work_multiply(work, ADJ_SAY(snb_say_ranging, adj_int(armament->corrections)),
                                       armament->ranging));
    return percent;
}

static AdjFraction unit_percent(AdjWork *work, const SnbVolley *volley, const SnbCondition *firers, guint i)
{
    const SnbShooter *shooter = volley->shooters[i];
    AdjFraction percent = ADJ_WHOLE(0);
    for (guint a = 0; a < shooter->count; a++)
        if (takes_part(shooter, &shooter->armaments[a]))
            percent = adj_fraction_add(percent, armament_percent(work, &volley->units[i],
                                                                 &shooter->armaments[a], firers[i].strength));
    return percent;
}

static AdjFraction unit_factor(AdjWork *work, const SnbVolley *volley, const SnbCondition *firers, guint i)
{
    const SnbUnit *unit = &volley->units[i];
    AdjFraction ammunition = volley->shooters[i]->ammunition;
    AdjSubject subject = snb_subject(unit, &firers[i]);
    AdjFraction factor =
        adj_work_multiply(work, ADJ_SAY(adj_say_plain, unit->grade->term), adj_row_cell(unit->grade, "fire"));
    factor = adj_fraction_multiply(
        factor, adj_work_factors(work, adj_charts_get(unit->charts, "firer-factors"), &subject, NULL));
    if (ammunition.num != ammunition.den)
        adj_work_line(work, ADJ_LINE_FACTOR, ADJ_SAY_ONLY(snb_say_short_of_ammunition),
                      adj_number(ammunition), adj_charts_value(unit->charts, "ammunition", "step"));
    return adj_fraction_multiply(factor, ammunition);
}

static gboolean fire_alike(const SnbVolley *volley, const SnbCondition *firers, guint a, guint b)
{
    AdjSubject one = snb_subject(&volley->units[a], &firers[a]);
    AdjSubject other = snb_subject(&volley->units[b], &firers[b]);
    return volley->units[a].grade == volley->units[b].grade &&
           memcmp(&one.tags, &other.tags, sizeof one.tags) == 0 &&
           adj_fraction_compare(volley->shooters[a]->ammunition, volley->shooters[b]->ammunition) == 0;
}

static guint next_firing(const SnbVolley *volley, const SnbCondition *firers, guint from)
{
    while (from < volley->count && !snb_is_firing(volley, firers, from))
        from++;
    return from;
}

/* Neighbours that have the same multipliers are added first, so that the working shows those once. */
static AdjFraction all_percent(AdjWork *work, const SnbVolley *volley, const SnbCondition *firers)
{
    AdjFraction total = ADJ_WHOLE(0);
    guint start = next_firing(volley, firers, 0);
    for (guint first = start, next = start; first < volley->count; first = next) {
        AdjFraction group = ADJ_WHOLE(0);
        for (; next < volley->count && fire_alike(volley, firers, first, next);
             next = next_firing(volley, firers, next + 1))
            group = adj_fraction_add(group, unit_percent(work, volley, firers, next));
        AdjFraction factor = unit_factor(work, volley, firers, first);
        group = adj_fraction_multiply(group, factor);
        if (factor.num != factor.den && (first != start || next < volley->count))
            adj_work_fact(work, ADJ_LINE_FACT, ADJ_SAY_ONLY(snb_say_subtotal), adj_number(group));
        total = adj_fraction_add(total, group);
    }
    return total;
}

static void show_range_and_ammunition(AdjWork *work, const SnbVolley *volley, guint first)
{
    const AdjCharts *charts = volley->units[0].charts;
    const SnbShooter *shooter = volley->shooters[first];
    const SnbArmament *armament = shooter->armaments;
    while (!takes_part(shooter, armament))
        armament++;
    const AdjChart *bands = adj_charts_get(charts, armament->ranges->chart->bands);
    const AdjHeading *band = armament->band ? armament->band : adj_chart_last_row(bands);
    const AdjCell *limit = shooter->is_last_shot ? adj_charts_value(charts, "distances", "last-canister")
                                                 : adj_row_cell(armament->ranges, band->name);
    adj_work_line(work, ADJ_LINE_FACT,
                  volley->is_range_assumed ? ADJ_SAY_ONLY(adj_say_band_assumed)
                                           : ADJ_SAY(adj_say_band_limit, armament->ranges->term,
                                                     adj_distance(adj_cell_distance(limit, charts))),
                  band->term, limit);
    adj_work_row(work, &adj_band, ADJ_NO_KEY, bands, armament->band);

    if (shooter->is_last_shot)
        adj_work_quantity(work, &snb_last_canister, ADJ_NO_KEY, adj_flag(TRUE));
    if (volley->units[first].who != ADJ_WHO_ARTILLERY && adj_charts_is_on(charts, "brigade-ammunition"))
        adj_work_quantity(work, &snb_ammo, ADJ_NO_KEY, adj_number(shooter->ammunition));
}

void snb_aim_clear(SnbAim *aim)
{
    g_free(aim->shares);
}

gboolean snb_is_aimed_at(const SnbUnit *target)
{
    return target->rank <= 1;
}

static const SnbUnit *strongest_firer(const SnbVolley *volley, const SnbCondition *firers)
{
    const SnbUnit *strongest = NULL;
    for (guint i = 0; i < volley->count; i++) {
        if (snb_is_firing(volley, firers, i) && (!strongest || snb_is_stronger(&volley->units[i], strongest)))
            strongest = &volley->units[i];
    }
    return strongest;
}

static void show_own_factors(AdjWork *work, const AdjChart *factors, const AdjSubject *firer,
                             const AdjSubject *target)
{
    for (const AdjHeading *row = NULL; (row = adj_chart_next_row(factors, row));) {
        const AdjCell *cell = adj_row_cell(row, "value");
        if (adj_subject_meets(&row->condition, firer, target))
            adj_work_line(work, ADJ_LINE_FACT, ADJ_SAY(adj_say_about, row->term, adj_key(target->key)),
                          cell->value, cell);
    }
}

/* The fire is spread evenly over the targets, and each part has its own target's multipliers. So the whole is
 * multiplied by their mean, and the more exposed take a larger share. */
static AdjFraction weigh_targets(AdjWork *work, const SnbVolley *volley, const AdjSubject *firer,
                                 const SnbCondition *targets, AdjFraction *shares)
{
    const AdjChart *factors = adj_charts_get(volley->units[0].charts, "target-factors");
    AdjFraction sum = ADJ_WHOLE(0);
    int count = 0;
    gboolean are_alike = TRUE;
    for (guint i = 0; i < volley->n_targets; i++) {
        if (!snb_is_aimed_at(&volley->targets[i]))
            continue;
        AdjSubject target = snb_subject(&volley->targets[i], &targets[i]);
        shares[i] = adj_work_factors(NULL, factors, firer, &target);
        are_alike &= adj_fraction_compare(shares[i], shares[0]) == 0;
        sum = adj_fraction_add(sum, shares[i]);
        count++;
    }

    for (guint i = 0; i < volley->n_targets; i++) {
        if (!snb_is_aimed_at(&volley->targets[i]))
            continue;
        shares[i] = are_alike ? adj_fraction(1, count) : adj_fraction_divide(shares[i], sum);
        if (!are_alike) {
            AdjSubject target = snb_subject(&volley->targets[i], &targets[i]);
            show_own_factors(work, factors, firer, &target);
        }
    }
    if (are_alike) {
        AdjSubject target = snb_subject(&volley->targets[0], &targets[0]);
        if (count > 1) /* What holds for them all is not put down to the first. */
            target.seen = (AdjTags){0};
        return adj_work_factors(work, factors, firer, &target);
    }
    AdjFraction mean = adj_fraction_divide(sum, ADJ_WHOLE(count));
    adj_work_fact(work, ADJ_LINE_FACTOR, ADJ_SAY(snb_say_mean_of_targets, adj_int(count)), adj_number(mean));
    return mean;
}

const AdjCell *snb_reach_of(const SnbUnit *target)
{
    const AdjChart *ranks = adj_charts_get(target->charts, "ranks");
    const AdjHeading *row = adj_chart_next_row(ranks, NULL);
    for (guint rank = 2; row && rank < target->rank; rank++)
        row = adj_chart_next_row(ranks, row);
    return row && target->rank <= SNB_DEEPEST_RANK ? adj_row_cell(row, "value") : NULL;
}

/* Rule 10: fire at the front of a column may reach those behind. */
static void reach_the_ranks(const SnbVolley *volley, AdjFraction *shares)
{
    for (guint i = 0; i < volley->n_targets; i++) {
        const SnbUnit *target = &volley->targets[i];
        if (snb_is_aimed_at(target))
            continue;
        const AdjCell *reach = snb_reach_of(target);
        AdjFraction at_front = shares[i + 1 - target->rank];
        shares[i] = reach ? adj_fraction_multiply(at_front, adj_cell_number(reach)) : ADJ_WHOLE(0);
    }
}

SnbAim snb_aim(AdjWork *work, const SnbVolley *volley, const SnbCondition *firers,
               const SnbCondition *targets)
{
    guint first = next_firing(volley, firers, 0);
    if (first == volley->count)
        return (SnbAim){.percent = ADJ_WHOLE(-1)};
    gboolean is_the_order = volley->quantity == &snb_percent;
    adj_work_heading(work, volley->title, ADJ_NO_KEY);
    if (is_the_order)
        show_range_and_ammunition(work, volley, first);

    AdjFraction *shares = g_new(AdjFraction, volley->n_targets);
    AdjFraction percent = all_percent(work, volley, firers);
    const AdjSubject *firer = &strongest_firer(volley, firers)->subject;
    percent = adj_fraction_multiply(percent, weigh_targets(work, volley, firer, targets, shares));
    reach_the_ranks(volley, shares);
    if (is_the_order)
        percent = adj_fraction_add(percent, ADJ_WHOLE(adj_work_own_modifier(work)));
    if (percent.num < 0)
        percent = ADJ_WHOLE(0);
    return (SnbAim){adj_work_quantity(work, volley->quantity, ADJ_NO_KEY, adj_number(percent)).number,
                    shares};
}
