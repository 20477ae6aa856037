#include "systems/snb3/volley.h"

#include <string.h>

enum { BITS = 32 };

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
static gboolean is_firing(const SnbVolley *volley, const SnbCondition *firers, guint i)
{
    for (guint ahead = 0; i < volley->n_ranks && ahead < i; ahead++)
        if (is_in_the_fight(volley, firers, ahead))
            return FALSE;
    return volley->shooters[i] && volley->shooters[i]->count > 0 && is_in_the_fight(volley, firers, i);
}

gboolean snb_did_fire(const SnbVolley *volley, const SnbEffect *effect, guint index)
{
    return index < BITS ? (effect->fired >> index & 1) != 0 : volley->shooters[index] != NULL;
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
                  ADJ_SAY(*(is_battery ? &snb_say_guns_firing : &snb_say_castings_firing),
                          is_battery ? armament->weapon->term : adj_key(unit->subject.key), adj_int(count),
                          armament->each->value),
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
    while (from < volley->count && !is_firing(volley, firers, from))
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
        adj_work_figure(work, &snb_last_canister, ADJ_NO_KEY, adj_flag(TRUE));
    if (volley->units[first].who != ADJ_WHO_ARTILLERY && adj_charts_is_on(charts, "brigade-ammunition"))
        adj_work_figure(work, &snb_ammo, ADJ_NO_KEY, adj_number(shooter->ammunition));
}

AdjFraction snb_aim(AdjWork *work, const SnbVolley *volley, const SnbCondition *firers,
                    const AdjSubject *target)
{
    guint first = next_firing(volley, firers, 0);
    if (first == volley->count)
        return ADJ_WHOLE(-1);
    gboolean is_the_order = volley->figure == &snb_percent;
    adj_work_heading(work, volley->title, ADJ_NO_KEY);
    if (is_the_order)
        show_range_and_ammunition(work, volley, first);

    AdjFraction percent = all_percent(work, volley, firers);
    percent = adj_fraction_multiply(
        percent, adj_work_factors(work, adj_charts_get(volley->units[0].charts, "target-factors"),
                                  &volley->units[first].subject, target));
    percent = adj_fraction_add(percent, ADJ_WHOLE(is_the_order ? adj_work_own_modifier(work) : 0));
    return adj_work_figure(work, volley->figure, ADJ_NO_KEY,
                           adj_number(percent.num > 0 ? percent : ADJ_WHOLE(0)))
        .number;
}

/* Each whole hundred of a percentage is a casualty, and a roll within the rest is one more. */
typedef struct {
    int sure;
    int one_more_on;
} Toll;

typedef struct {
    guint n_ranks; /* 0 when the hits are known */
    Toll tolls[SNB_DEEPEST_RANK];
    const SnbVolley *volley;
    const SnbEffect *effect;
} Firing;

static Toll toll_of(AdjFraction percent, AdjDice dice)
{
    int points = adj_fraction_floor(percent);
    return (Toll){points / SNB_CERTAIN, snb_roll_within(dice, points % SNB_CERTAIN)};
}

static int hits_for(Toll toll, int total)
{
    return toll.sure + (total <= toll.one_more_on);
}

static int count_running_low(const Firing *firing, int total)
{
    int count = 0;
    for (guint i = 0; i < firing->volley->count; i++)
        if (snb_did_fire(firing->volley, firing->effect, i)) {
            int threshold = firing->volley->shooters[i]->runs_low_on;
            count += threshold > 0 && total >= threshold;
        }
    return count;
}

/* Hits only fall and shortages only rise with the roll, so the two counts tell every outcome apart. */
static int read_shot(int total, gconstpointer data)
{
    const Firing *firing = data;
    int hits = 0;
    for (guint rank = 0; rank < firing->n_ranks; rank++)
        hits += hits_for(firing->tolls[rank], total);
    return hits * ((int) firing->volley->count + 1) + count_running_low(firing, total);
}

static AdjMessage describe_shot(int outcome, gconstpointer data)
{
    const Firing *firing = data;
    int each_hit = (int) firing->volley->count + 1;
    gboolean runs_low = outcome % each_hit > 0;
    if (firing->n_ranks == 0)
        return ADJ_SAY_ONLY(*(runs_low ? &snb_say_need_low : &snb_say_need_plenty));
    return ADJ_SAY(*(runs_low ? &snb_say_need_casualties_low : &snb_say_need_casualties),
                   adj_int(outcome / each_hit));
}

static void reach_the_ranks(AdjWork *work, const SnbVolley *volley, AdjFraction percent, AdjDice dice,
                            Firing *firing)
{
    const AdjChart *ranks = adj_charts_get(volley->units[0].charts, "ranks");
    firing->tolls[firing->n_ranks++] = toll_of(percent, dice);
    for (const AdjHeading *row = NULL;
         firing->n_ranks < volley->depth && (row = adj_chart_next_row(ranks, row));) {
        const AdjCell *share = adj_row_cell(row, "value");
        AdjFraction part = adj_fraction_multiply(percent, adj_cell_number(share));
        adj_work_line(work, ADJ_LINE_FACT,
                      ADJ_SAY(snb_say_reaches_rank, adj_key(volley->targets[firing->n_ranks].subject.key)),
                      adj_number(part), share);
        firing->tolls[firing->n_ranks++] = toll_of(part, dice);
    }
}

gboolean snb_shoot(AdjWork *work, const SnbVolley *volley, const SnbCondition *firers, AdjFraction percent,
                   gboolean hits_are_known, SnbEffect *effect)
{
    *effect = (SnbEffect){0};
    Firing firing = {.volley = volley, .effect = effect};
    for (guint i = 0; i < MIN(volley->count, BITS); i++)
        effect->fired |= (guint32) is_firing(volley, firers, i) << i;
    if (percent.num < 0 || (hits_are_known && count_running_low(&firing, G_MAXINT) == 0))
        return TRUE;
    const AdjCell *dice = adj_charts_value(volley->units[0].charts, "dice", "fire");
    if (!hits_are_known)
        reach_the_ranks(work, volley, percent, dice->dice, &firing);

    if (!adj_work_roll(
            work, &(AdjThrow){volley->title, dice->dice, dice, read_shot, describe_shot, .data = &firing},
            &effect->roll))
        return FALSE;
    for (guint rank = 0; rank < firing.n_ranks; rank++)
        effect->hits[rank] = hits_for(firing.tolls[rank], effect->roll);

    const SnbShooter *first = volley->shooters[next_firing(volley, firers, 0)];
    if (first->runs_low_on > 0 && effect->roll >= first->runs_low_on)
        adj_work_line(work, ADJ_LINE_FACT, ADJ_SAY(snb_say_runs_low_on, adj_key(first->holder)),
                      adj_int(first->runs_low_on), first->threshold);
    return TRUE;
}

int snb_hits_on(const SnbVolley *volley, const SnbEffect *effect, guint target, guint n_targets)
{
    if (volley->depth > 0)
        return target < volley->depth ? effect->hits[target] : 0;
    return adj_share(effect->hits[0], target, n_targets);
}
